import re

import pytest

from parlour.games.aclusl.store.spreadsheets.names import name_of
from tests.games.aclusl.store.sheets import HEADER, delimited, marks, report_on


def report_on_rows(*rows):
    return report_on(HEADER + delimited(rows))


@pytest.mark.parametrize("character", ["\x00", "\x07", "\x1b", "\x1f", "\x7f", "\x85", "\u202e"])
def test_a_control_character_is_an_error_that_is_not_repeated(character):
    report = report_on(f"title,T{character}\n{HEADER}Oslo,a{character},b,c,d")
    assert marks(report) == [("B1", "error"), ("B3", "error")]
    assert all(problem.message.isprintable() for problem in report.problems)
    assert report.pack.puzzles == ()


def test_a_cell_may_have_500_characters_and_no_more():
    report = report_on_rows(["Oslo", "e\u0301" * 500, "x" * 501, "\u0301\u0316" * 50_000, "d"])
    assert marks(report) == [("C2", "error"), ("D2", "error")]


def test_accented_letters_and_signs_are_welcome():
    assert marks(report_on_rows(["Łódź", "Straße", "Þór Æsir", "Hawai\u02bbi", "€5 ★ x"])) == []


@pytest.mark.parametrize(
    ("clue", "is_warned"),
    [("SAO-PAULO's centre", True), ("Near São Paulo.", True), ("São Paulopolis", False)],
)
def test_a_clue_gives_the_solution_away_only_in_whole_words(clue, is_warned):
    assert bool(report_on_rows(["São Paulo", clue, "b", "c", "d"]).problems) == is_warned


def test_a_solution_may_be_used_three_times_with_different_clues():
    rows = [["oslo" if n % 2 else "Oslo", f"a{n}", f"b{n}", f"c{n}", f"d{n}"] for n in range(4)]
    assert marks(report_on_rows(*rows)) == [("A5", "warning")]


def test_a_date_that_a_spreadsheet_saved_as_text_is_warned_of():
    assert marks(report_on_rows(["Oslo", "4-Mar", "1.2E+15", "c", "March 4"])) == [
        ("B2", "warning"),
        ("C2", "warning"),
    ]


def test_an_unknown_mode_and_a_pack_with_no_puzzles_are_errors():
    assert marks(report_on(f"mode,hard\n{HEADER}")) == [("B1", "error"), ("A3", "error")]


def test_different_titles_keep_different_names_of_one_word():
    titles = ["Straße", "Столицы", "Реки", "Реки 7", "★", "x" * 50 + "1", "x" * 50 + "2", "-a-"]
    names = [name_of(title) for title in titles]
    assert len(set(names)) == len(names)
    assert all(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", name) and len(name) <= 40 for name in names)
