import io
import sys
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from parlour.games.aclusl.store.spreadsheets import limits
from parlour.games.aclusl.store.spreadsheets.choosing import Wishes
from parlour.games.aclusl.store.spreadsheets.draft import Unreadable
from parlour.games.aclusl.store.spreadsheets.reading import read_bytes
from tests.games.aclusl.store.sheets import (
    CLEAN,
    CLEAN_ROWS,
    SAMPLES,
    archive,
    marks,
    ods,
    report_on,
    xlsx,
)

HEADINGS = CLEAN_ROWS[0]
FAR_OFF = {"A1": "near", "XFD1048576": "far"}


def test_an_opendocument_sheet_reads_the_same_whatever_it_is_called():
    assert report_on(ods(CLEAN_ROWS), "misnamed.csv").pack.puzzles == CLEAN


def test_the_first_sheet_with_a_header_is_read_and_no_later_one_is_opened():
    assert report_on(xlsx([], [["Read me"]], CLEAN_ROWS, FAR_OFF)).pack.puzzles == CLEAN


def test_cells_keep_their_names_after_empty_rows_and_columns():
    report = report_on(xlsx([[], [], *([None, *row] for row in CLEAN_ROWS)]))
    assert marks(report) == [("E6", "warning")]


def test_columns_can_be_chosen_for_a_sheet_without_a_header():
    data = xlsx([["Read me"]], [row[::-1] for row in CLEAN_ROWS[1:]])
    draft = read_bytes(data, "a.xlsx", Wishes(solution="E", clues=tuple("DCBA")))
    assert [list(row.cells) for row in draft.rows] == CLEAN_ROWS[1:]


@pytest.mark.parametrize(
    "data",
    [
        xlsx([HEADINGS, ["Oslo", date(2024, 3, 4), 0.5, "#N/A", "#DIV/0!"]]),
        ods([HEADINGS, ["Oslo", "2024-03-04", "0.5", "#N/A", "#DIV/0!"]]),
        (SAMPLES / "converted.xls").read_bytes(),
    ],
    ids=["xlsx", "ods", "xls"],
)
def test_dates_fractions_and_errors_are_warned_of(data):
    report = report_on(data)
    assert marks(report) == [(cell, "warning") for cell in ("B2", "C2", "D2", "E2")]
    for problem, word in zip(report.problems, ["date", "fraction", "error", "error"], strict=True):
        assert word in problem.message


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap on memory.")
@pytest.mark.parametrize("cell", ["XFD1048576", "CV1000000"])
def test_one_far_off_cell_is_refused_and_ends_only_the_child(cell):
    with pytest.raises(Unreadable, match="stray cell"):
        report_on(xlsx({"A1": "near", cell: "far"}))


def test_a_workbook_may_not_unpack_to_over_100_mb():
    with pytest.raises(Unreadable, match="over 100 MB"):
        report_on(archive({"xl/workbook.xml": bytes(limits.UNPACKED_BYTES + 1)}))


def test_a_workbook_that_outlasts_its_time_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "WORKBOOK_SECONDS", 0)
    with pytest.raises(Unreadable, match="too long"):
        report_on(xlsx(CLEAN_ROWS))


def test_another_kind_of_archive_is_refused():
    with pytest.raises(Unreadable, match="not a spreadsheet"):
        report_on(archive({"word/document.xml": "<p/>"}), "a.docx")


@settings(derandomize=True, max_examples=20, deadline=None)
@given(st.sampled_from(["number-cell.xlsx", "excel-97.xls"]), st.integers(8, 2400), st.binary())
def test_a_damaged_workbook_gives_a_result_or_a_clear_refusal(name, at, noise):
    data = (SAMPLES / "same" / name).read_bytes()
    try:
        messages = map(str, report_on(data[:at] + noise + data[at + len(noise) :]).problems)
    except Unreadable as refusal:
        messages = [refusal.message]
    assert all(message.isprintable() for message in messages)


def changed(data, change):
    book, saved = load_workbook(io.BytesIO(data)), io.BytesIO()
    change(book)
    book.save(saved)
    return saved.getvalue()


def test_only_a_visible_sheet_is_read_and_another_can_be_chosen():
    sheets = CLEAN_ROWS, [["Owl", "A bird"]], [["Emu", "A tall bird"]]
    data = changed(xlsx(*sheets), lambda book: setattr(book["Sheet"], "sheet_state", "hidden"))
    source = read_bytes(data, "a.xlsx").source
    assert (source.sheet, source.sheets) == ("Sheet1", ("Sheet1", "Sheet2"))
    assert read_bytes(data, "a.xlsx", Wishes(sheet="sheet2")).rows[0].cells[0] == "Emu"
    with pytest.raises(Unreadable, match="no visible sheet"):
        read_bytes(data, "a.xlsx", Wishes(sheet="Sheet"))


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_a_workbook_with_a_password_is_called_locked(kind):
    with pytest.raises(Unreadable, match="locked with a password"):
        report_on((SAMPLES / f"locked.{kind}").read_bytes())


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_number_reads_as_it_is_shown(kind):
    report = report_on((SAMPLES / f"shown.{kind}").read_bytes())
    solutions = [puzzle.solution for puzzle in report.pack.puzzles]
    assert solutions == ["100%", "12.5%", "007", "£1,200.00", "1066"]


def test_an_xls_that_may_show_a_number_otherwise_is_warned_of():
    report = report_on((SAMPLES / "shown.xls").read_bytes())
    assert {each.cell for each in report.problems if "007" in each.message} >= {"A2", "A4"}
