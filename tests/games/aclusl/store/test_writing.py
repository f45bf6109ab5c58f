import csv
import io
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from parlour.engine.errors import ParlourError
from parlour.games.aclusl.rules.pack import Pack, Puzzle
from parlour.games.aclusl.store.spreadsheets import limits
from parlour.games.aclusl.store.spreadsheets.checking import check
from parlour.games.aclusl.store.spreadsheets.draft import Detail, Draft, Row
from parlour.games.aclusl.store.spreadsheets.drafting import draft_of
from parlour.games.aclusl.store.spreadsheets.reading import read_bytes
from parlour.games.aclusl.store.spreadsheets.template import TEMPLATE
from parlour.games.aclusl.store.spreadsheets.writing import MEDIA_TYPES, spreadsheet, write_file
from tests.games.aclusl.store.sheets import HEADER, report_on

AWKWARD = Pack(
    "sum-a1",
    "=SUM(A1)",
    '@home, "quoted"; a|b',
    "all-clues",
    (
        Puzzle("=A1+B2", ("+44 for Britain", "-40 degrees", "@noon", "'Tis")),
        Puzzle("Bond", ("007", "'=shielded", "''-twice", '="text"')),
        Puzzle("TRUE", ("#N/A", "1/2", "1.50", "_x0041_ _x005F_")),
        Puzzle("title", ('"All quoted"', '"Half', "sep=;", "<b>Zürich</b> & 🎉")),
        Puzzle("solution", ("clue 1", "'", "'99", "2024-03-04")),
    ),
)


@pytest.mark.parametrize("kind", MEDIA_TYPES)
def test_export_then_import_loses_nothing(kind):
    assert report_on(spreadsheet(draft_of(AWKWARD), kind), f"other.{kind}").pack == AWKWARD


_CELLS = st.text("ab é=+-@'\",;|\t\n#0_x", min_size=1, max_size=8).map(lambda text: text + "z")


@settings(derandomize=True, max_examples=150)
@given(_CELLS, _CELLS, st.tuples(*[_CELLS] * 5), st.sampled_from(["csv", "tsv"]))
def test_any_sound_pack_survives_export_as_text(title, description, cells, kind):
    report = check(Draft(Detail(title), Detail(description), Detail(), (Row(5, cells),)))
    assume(not report.errors)
    assert report_on(spreadsheet(draft_of(report.pack), kind)).pack == report.pack


@pytest.mark.parametrize("kind", MEDIA_TYPES)
def test_a_rows_left_over_cells_are_exported_and_are_still_left_over(kind):
    draft = read_bytes(f"{HEADER}Zurich,a,Banks, trams,c,Swiss,=city\nOslo,a,b,c,d".encode(), "a")
    again = read_bytes(spreadsheet(draft, kind), f"a.{kind}")
    assert [row.left_over for row in again.rows] == ["Swiss\t=city", ""]


def test_no_exported_cell_is_a_formula():
    book = load_workbook(io.BytesIO(spreadsheet(draft_of(AWKWARD), "xlsx")))
    assert {cell.data_type for row in book.active for cell in row if cell.value} == {"s"}
    rows = csv.reader(spreadsheet(draft_of(AWKWARD), "csv").decode("utf-8-sig").splitlines())
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]


@pytest.mark.parametrize("kind", MEDIA_TYPES)
def test_the_template_imports_cleanly(kind):
    report = report_on(spreadsheet(draft_of(TEMPLATE), kind))
    assert (report.pack, report.problems) == (TEMPLATE, ())


def test_a_file_that_could_not_be_read_back_is_not_written(monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 100)
    with pytest.raises(ParlourError, match=r"Choose \.xlsx"):
        spreadsheet(draft_of(TEMPLATE), "csv")


def test_a_file_that_exists_is_left_alone(tmp_path):
    (tmp_path / "mine.csv").write_text("precious")
    with pytest.raises(ParlourError, match="exists already"):
        write_file(draft_of(TEMPLATE), tmp_path / "mine.csv")
    assert (tmp_path / "mine.csv").read_text() == "precious"


def test_a_full_disk_leaves_no_half_file(tmp_path, monkeypatch):
    class Full(io.FileIO):
        def write(self, data):
            super().write(data[:10])
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "open", lambda path, mode: Full(path, mode))
    with pytest.raises(ParlourError, match="No space left"):
        write_file(draft_of(TEMPLATE), tmp_path / "new.csv")
    assert not (tmp_path / "new.csv").exists()
