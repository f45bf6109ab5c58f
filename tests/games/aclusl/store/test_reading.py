import csv
import unicodedata
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.engine.errors import ParlourError
from parlour.games.aclusl.rules.bundled import NAMES, bundled
from parlour.games.aclusl.store.spreadsheets import limits
from parlour.games.aclusl.store.spreadsheets.checking import check
from parlour.games.aclusl.store.spreadsheets.choosing import Wishes
from parlour.games.aclusl.store.spreadsheets.draft import Unreadable
from parlour.games.aclusl.store.spreadsheets.reading import read_bytes, read_file, read_path
from tests.games.aclusl.store.sheets import (
    CLEAN,
    CLEAN_ROWS,
    CLEAN_TEXT,
    HEADER,
    SAMPLES,
    delimited,
    marks,
    report_on,
)


def test_the_clean_sample_has_one_warning():
    report = check(read_path(SAMPLES / "clean.csv"))
    assert (report.pack.puzzles, marks(report)) == (CLEAN, [("D4", "warning")])


@pytest.mark.parametrize("path", sorted((SAMPLES / "same").iterdir()), ids=lambda path: path.name)
def test_every_sample_of_the_same_pack_reads_the_same(path):
    report = check(read_path(path))
    assert report.pack.puzzles == CLEAN
    assert marks(report) == [("D7" if path.name.startswith("title") else "D4", "warning")]


def test_the_faulty_sample_has_all_five_problems_at_once():
    assert marks(check(read_path(SAMPLES / "faulty.csv"))) == [
        ("B3", "error"),
        ("A4", "error"),
        ("A5", "error"),
        ("A6", "warning"),
        ("E7", "warning"),
    ]


def test_a_file_with_errors_is_refused_in_one_line():
    with pytest.raises(ParlourError, match=r'^"faulty.csv" has 3 errors.* B3: .*\Z'):
        read_file(SAMPLES / "faulty.csv")


@pytest.mark.parametrize("name", NAMES)
def test_the_bundled_packs_are_faultless_and_read_as_the_game_reads_them(name):
    data = files("parlour.games.aclusl").joinpath("packs", f"{name}.csv").read_bytes()
    report = report_on(data, f"{name}.csv")
    assert (report.pack, report.problems) == (bundled(name), ())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize(
    ("separator", "end"), [(",", "\r"), (";", "\r\n"), ("\t", "\n"), ("|", "\n")]
)
def test_separators_encodings_and_line_ends_make_no_difference(encoding, separator, end):
    report = report_on(delimited(CLEAN_ROWS, separator, lineterminator=end).encode(encoding))
    assert (report.pack.puzzles, marks(report)) == (CLEAN, [("D4", "warning")])


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\r\n" + delimited(CLEAN_ROWS, ";"),
        "sep=~\n" + delimited(CLEAN_ROWS, "~"),
        delimited(CLEAN_ROWS, quoting=csv.QUOTE_ALL).replace('","', '", "'),
        unicodedata.normalize("NFD", CLEAN_TEXT).replace("the ", "the\xa0\u200b "),
        CLEAN_TEXT.replace("Served cold", '"Served\ncold"').replace("1984", '="1984"'),
        CLEAN_TEXT + HEADER + "\x1a",
    ],
)
def test_the_habits_of_spreadsheets_change_neither_puzzles_nor_cell_names(text):
    report = report_on(text)
    assert (report.pack.puzzles, marks(report)) == (CLEAN, [("D4", "warning")])


def test_a_markdown_table_can_be_pasted():
    header, *rows = (f"| {' | '.join(row)} |" for row in CLEAN_ROWS)
    pack = report_on("\n".join(["```md", header, "|---" * 5 + "|", *rows, "```"]), "").sound_pack()
    assert (pack.title, pack.puzzles) == ("My pack", CLEAN)


@pytest.mark.parametrize(
    ("encoding", "text"),
    [("mac-roman", "Crème brûlée"), ("cp1251", "Москва"), ("cp1253", "Θάλασσα της Ελλάδας")],
)
def test_a_guessed_encoding_is_owned_up_to(encoding, text):
    report = report_on(f"{HEADER}{text},a,b,c,d".encode(encoding))
    assert report.pack.puzzles[0].solution == text
    assert marks(report) == [("A2", "warning")]


@pytest.mark.parametrize(
    ("encoding", "text"), [("cp850", "Zürich café"), ("Windows-1250", "Lech Wałęsa")]
)
def test_an_encoding_that_is_not_guessed_can_be_chosen(encoding, text):
    data = f"{HEADER}{text},a,b,c,d".encode(encoding)
    assert read_bytes(data, "a.csv").source.encoding
    report = check(read_bytes(data, "a.csv", Wishes(encoding)))
    assert (report.pack.puzzles[0].solution, report.problems) == (text, ())


def test_text_that_was_garbled_before_it_was_saved_is_warned_of():
    assert 'be "Zürich"?' in report_on(f"{HEADER}ZÃ¼rich,a,b,c,d").problems[0].message


def test_a_stray_byte_in_utf8_is_pointed_out_and_spoils_only_its_own_cell_once_that_is_chosen():
    data = CLEAN_TEXT.encode().replace(b"cold", b"c\xf6ld")
    assert "wrong encoding" in report_on(data).problems[0].message
    report = check(read_bytes(data, "a.csv", Wishes("utf-8")))
    assert marks(report) == [("B3", "error"), ("D4", "warning")]


def test_quotation_marks_that_are_part_of_a_clue_stay():
    typed = report_on(HEADER + 'Caesar,"Et tu" he said,"Veni,5\'2" tall,d\n')
    assert typed.pack.puzzles[0].clues[0] == '"Et tu" he said'
    pasted = report_on(HEADER.replace(",", "\t") + 'Caesar\t"Et tu"\t"b\nb"\tc\td', "")
    assert pasted.pack.puzzles[0].clues[:2] == ('"Et tu"', "b b")


def test_an_open_quotation_mark_does_not_swallow_rows_in_silence():
    assert report_on(HEADER + 'Oslo,"a,b,c,d\nLima,a,b,c,d').pack.puzzles[1].solution == "Lima"
    [error] = report_on(HEADER + 'Oslo,"a,b,c,d\nLima,12",b,c,d').errors
    assert (error.cell, "quotation mark" in error.message) == ("B2", True)


def test_a_bare_comma_that_shifts_the_cells_is_an_error():
    [error] = report_on(HEADER + "Zurich,a,Banks, trams,c,Swiss city\nOslo,a,b,c,d,,").problems
    assert (error.cell, '"Swiss city" is left over' in error.message) == ("E2", True)


def test_the_rows_above_the_header_describe_the_pack():
    above = "Made in 2024\nTitle:,Year 7: Café\ndescription,Near, far\nMODE: All-Clues\n"
    pack = report_on(above + CLEAN_TEXT).pack
    assert (pack.name, pack.title) == ("year-7-cafe", "Year 7: Café")
    assert (pack.description, pack.mode) == ("Near, far", "all-clues")


def test_with_no_title_row_a_heading_or_the_file_names_the_pack():
    assert report_on("# exported\nBig quiz,,\n" + CLEAN_TEXT).pack.name == "big-quiz"
    assert report_on(CLEAN_TEXT, "Miss O'Neil_7B.csv").pack.name == "miss-oneil-7b"


def test_a_puzzle_sorted_above_the_header_is_pointed_out():
    assert marks(report_on(f"Oslo,a,b,c,d\n{HEADER}Zug,a,b,c,d")) == [("A1", "warning")]


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (CLEAN_TEXT.encode(), "MOVIES.PZL", "1993"),
        (b" \n,,\n", "a.csv", "nothing in that"),
        (b"%PDF-1.7 ...", "a.pdf", "not a spreadsheet"),
        (b"Oslo,a,b,c,d", "a.csv", "which column is which"),
        (b"solution;clue 1;clue 2;clue 2", "a.csv", 'could both be "clue 2"'),
        (b"answer," + HEADER.encode(), "a.csv", "Columns A and B"),
    ],
)
def test_a_refusal_names_its_cause(data, name, cause):
    with pytest.raises(Unreadable, match=cause):
        read_bytes(data, name)


def test_a_pack_may_have_20000_puzzles_and_no_more():
    text = HEADER + "".join(f"Word {n},a,b,c,d\n\n" for n in range(limits.PUZZLES))
    assert len(report_on(text).sound_pack().puzzles) == 20_000
    with pytest.raises(Unreadable, match="at most 20,000"):
        report_on(text + "More,a,b,c,d")


@pytest.mark.parametrize("filler", ["a" + "," * 16_384, '""\n' * 100_001], ids=["wide", "long"])
def test_a_sheet_that_sprawls_without_puzzles_is_refused(filler):
    with pytest.raises(Unreadable, match="Copy just the puzzles"):
        report_on(HEADER + filler)


def test_a_file_may_be_10_mb_and_no_more():
    data = CLEAN_TEXT.encode().ljust(limits.FILE_BYTES, b"\n")
    assert report_on(data).pack.puzzles == CLEAN
    with pytest.raises(Unreadable, match="over 10 MB"):
        report_on(data + b"\n")


_PIECES = [
    HEADER.encode(),
    b"\xff\xfe",
    b"sep=",
    b"title,",
    b"Oslo",
    *(bytes([c]) for c in b',;\t\n"'),
]


@settings(derandomize=True, max_examples=400)
@given(st.lists(st.binary(max_size=20) | st.sampled_from(_PIECES), max_size=40), st.booleans())
def test_any_bytes_give_a_result_or_a_clear_refusal(pieces, is_pasted):
    try:
        report = report_on(b"".join(pieces), "" if is_pasted else "any.csv")
        messages = [problem.message for problem in report.problems]
        assert report.errors or report.pack.puzzles
    except Unreadable as refusal:
        messages = [refusal.message]
    assert all(message.isprintable() and message[-1] in ".?" for message in messages)
