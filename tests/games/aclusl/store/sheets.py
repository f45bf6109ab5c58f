"""Spreadsheets and packs for the tests to work on."""

import csv
import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

from openpyxl import Workbook

from parlour.games.aclusl.rules.pack import Pack, Puzzle
from parlour.games.aclusl.store.spreadsheets.checking import check
from parlour.games.aclusl.store.spreadsheets.reading import read_bytes

SAMPLES = Path(__file__).with_name("samples")
LISTS = SAMPLES / "lists"
CLEAN_TEXT = (SAMPLES / "clean.csv").read_text("utf-8")
CLEAN_ROWS = list(csv.reader(CLEAN_TEXT.splitlines()))
CLEAN = tuple(Puzzle(solution, tuple(clues)) for solution, *clues in CLEAN_ROWS[1:])
HEADER = "solution,clue 1,clue 2,clue 3,clue 4\n"


def report_on(data, name="quiz.csv"):
    return check(read_bytes(data.encode() if isinstance(data, str) else data, name))


def marks(report):
    return [(problem.cell, problem.level) for problem in report.problems]


def delimited(rows, separator=",", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **dialect).writerows(rows)
    return text.getvalue()


def xlsx(*sheets):
    """Each sheet is a list of rows, or a dictionary by cell."""
    book = Workbook()
    book.remove(book.active)
    for content in sheets:
        sheet = book.create_sheet()
        if isinstance(content, dict):
            for cell, value in content.items():
                sheet[cell] = value
        else:
            for row in content:
                sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def ods(rows):
    """As LibreOffice writes it. A cell that starts with # holds that error."""

    def cell(text):
        error = 'office:string-value="" calcext:value-type="error"' if text[:1] == "#" else ""
        inside = f"<text:p>{escape(text)}</text:p>"
        return f'<table:table-cell office:value-type="string" {error}>{inside}</table:table-cell>'

    table = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    content = (
        '<office:document-content><office:body><office:spreadsheet><table:table table:name="One">'
        f"{table}</table:table></office:spreadsheet></office:body></office:document-content>"
    )
    return archive(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": content,
        }
    )


def archive(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return data.getvalue()


def numbered_pack(size, title="Quiz", word="Answer"):
    puzzles = (Puzzle(f"{word} {n}", ("One", "Two", "Three", "Four")) for n in range(size))
    return Pack(title.lower(), title, "", "solution-only", tuple(puzzles))
