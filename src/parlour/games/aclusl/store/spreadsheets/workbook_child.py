"""The program that opens a workbook, in a process of its own because a small one can exhaust it.

The file comes on standard input. Each visible sheet goes out as a line of JSON, or a word that
says why not. It imports nothing of Parlour's, so that it starts quickly.
"""

import io
import json
import re
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from html import escape, unescape

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

MOST_CELLS = 20_000_000

# calamine reads a cell that holds an error, such as #N/A, as empty. These make it text instead.
_XLSX_ERROR = re.compile(rb"""(<(?:\w+:)?c\s[^<>]{0,200}?\bt=)["']e["']""")
_ODS_ERROR = re.compile(rb'(?:office:string-value="" )?calcext:value-type="error"')
# An .xls has no room for text there, so in a second copy the error becomes TRUE or FALSE:
# first in a BOOLERR record, then in the result of a FORMULA record.
_XLS_ERROR = re.compile(rb"(?<=\x05\x02\x08\x00.{7})\x01", re.DOTALL)
_XLS_FORMULA_ERROR = re.compile(rb"(?<=\x06\x00.{8})\x02(?=.{5}\xff\xff)", re.DOTALL)

# calamine gives a number without its format. Where that is part of the meaning, as in 100%, 007 or
# £5, these make the cell the text that it shows.
_XLSX_NUMBER = re.compile(
    rb'<c((?: [\w:]+="[^"<>]*")*+)>(?:<f\b[^<>]*+>(?:[^<]*+</f>)?)?<v>([-+.0-9Ee]{1,40})</v>'
)
_FORMAT = re.compile(
    r'((?:"[^"]*"|[^"0#?@a-zA-Z/])*)([#,0]*[0#])(?:\.(0*)#*)?((?:"[^"]*"|[^"0#?a-zA-Z/])*)'
)
_ODS_NUMBER = re.compile(
    rb'office:value-type="(?:percentage|currency|float(?="[^<>]*>\s*<text:p>0[0-9]))"'
    rb'(?: office:currency="[^"]*")? office:value="[^"]*"'
)
# In an .xls they are only noticed: the formats of its cells, and those that it defines.
_XLS_CELL_FORMAT = re.compile(rb"\xe0\x00\x14\x00..(..)[\x00-\x03\x08-\x0b]", re.DOTALL)
_XLS_FORMAT = re.compile(rb"\x1e\x04.\x00(..)(.)\x00([\x00\x01])(?=(.{0,200}))", re.DOTALL)

# The stream of an encrypted .xlsx, the record of an .xls, and the element of an .ods.
_LOCKED = re.compile(
    "EncryptedPackage".encode("utf-16-le")
    + rb"|\x09\x08\x10\x00.{16}(?:\x86\x00\x00\x00)?\x2f\x00|<manifest:encryption-data",
    re.DOTALL,
)


def main(memory: int, unpacked: int, only: str) -> None:
    if sys.platform not in ("win32", "emscripten"):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # A lower cap may be in force already.
            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    try:
        for sheet in _sheets(sys.stdin.buffer.read(), unpacked, only):
            line = json.dumps(sheet)
            print(line if len(line) <= unpacked else '"unpacked"', flush=True)
    except PasswordError:
        print('"password"')
    except MemoryError:
        print('"sprawling"')
    except Exception as error:
        print('"sprawling"' if "limit" in str(error) else '"damaged"')


def _sheets(data: bytes, unpacked: int, only: str) -> Iterator[object]:
    twin, is_zip = None, data.startswith(b"PK")
    if is_zip:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > unpacked:
            yield "unpacked"
            return
        data = _with_cells_as_shown(archive)
    elif (marked := _XLS_FORMULA_ERROR.sub(b"\x01", _XLS_ERROR.sub(b"\x00", data))) != data:
        with suppress(CalamineError):
            twin = CalamineWorkbook.from_filelike(io.BytesIO(marked))
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except CalamineError:
        if _LOCKED.search(data):
            raise PasswordError from None
        raise
    visible = {
        about.name: index
        for index, about in enumerate(workbook.sheets_metadata)
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible
    }
    wanted = [name for name in visible if only.casefold() in ("", name.casefold())]
    if not wanted:
        yield "no such sheet" if visible else "hidden"
    about = {"names": [*visible], "hides_formats": not is_zip and _has_telling_formats(data)}
    for name in wanted:
        sheet = workbook.get_sheet_by_index(visible[name])
        lines = _lines(sheet, twin and twin.get_sheet_by_index(visible[name]))
        yield lines if isinstance(lines, str) else {"name": name, "lines": lines, **about}


def _with_cells_as_shown(archive: zipfile.ZipFile) -> bytes:
    """Unpacking here also holds each part to the size that it declares."""
    packed, names = io.BytesIO(), dict.fromkeys(archive.namelist())
    formats = _formats(archive.read("xl/styles.xml")) if "xl/styles.xml" in names else {}

    def as_text(cell: re.Match[bytes]) -> bytes:
        attributes = dict(re.findall(rb' (\w+)="([^"]*)"', cell[1]))
        code = formats.get(attributes.get(b"s", b"0"))
        if code is None or attributes.get(b"t", b"n") != b"n":
            return cell[0]
        text = escape(_shown(float(cell[2]), code)).encode()
        return b'<c%s t="str"><v>%s</v>' % (cell[1].replace(b' t="n"', b""), text)

    with zipfile.ZipFile(packed, "w") as copy:
        for name in names:
            part = archive.read(name)
            if name == "content.xml":
                part = _ODS_NUMBER.sub(b'office:value-type="string"', _ODS_ERROR.sub(b"", part))
            elif b't="e"' in part or b"t='e'" in part:
                part = _XLSX_ERROR.sub(rb'\1"str"', part)
            if formats and name.startswith("xl/worksheets/"):
                part = _XLSX_NUMBER.sub(as_text, part)
            copy.writestr(name, part)
    return packed.getvalue()


def _formats(styles: bytes) -> dict[bytes, re.Match[str]]:
    """Those of an .xlsx that add to a number's meaning, by the number of their style."""
    text, codes = styles.decode(errors="replace"), {"9": "0%", "10": "0.00%"}
    for element in re.findall(r"<numFmt [^<>]*+>", text.partition("<dxfs")[0]):
        attributes = dict(re.findall(r'(\w+)="([^"]*)"', element))
        codes[attributes.get("numFmtId", "")] = unescape(attributes.get("formatCode", ""))
    cells = text.partition("<cellXfs")[2].partition("</cellXfs>")[0]
    ids = re.findall(r'<xf\b(?:[^<>]*?numFmtId="([0-9]+)")?', cells)
    found = ((b"%d" % style, _telling(codes.get(each, ""))) for style, each in enumerate(ids))
    return {style: code for style, code in found if code}


def _telling(code: str) -> re.Match[str] | None:
    """The parts of a format, if it has a sign or a word, or leading zeros."""
    code = re.sub(r"\[\$([^\]-]*)[^\]]*\]|\\(.)", r'"\1\2"', code[:100].split(";")[0])
    parts = _FORMAT.fullmatch(re.sub(r"\[[^\]]*\]|[_*].", "", code))
    return parts if parts and ((parts[1] + parts[4]).strip('" ') or "00" in parts[2]) else None


def _shown(number: float, parts: re.Match[str]) -> str:
    before, whole, places, after = parts.groups("")
    number *= 100 if "%" in re.sub('"[^"]*"', "", before + after) else 1
    width = whole.count("0") + bool(places) + len(places)
    digits = f"{abs(number):0{width}{',' * (',' in whole)}.{len(places)}f}"
    return ("-" * (number < 0) + before + digits + after).replace('"', "")


def _has_telling_formats(xls: bytes) -> bool:
    telling = {b"\x09\x00", b"\x0a\x00"} | {
        key
        for key, length, is_wide, text in _XLS_FORMAT.findall(xls)
        if _telling(text.decode("utf-16-le" if is_wide[0] else "latin-1", "replace")[: length[0]])
    }
    return not telling.isdisjoint(_XLS_CELL_FORMAT.findall(xls))


def _lines(sheet: CalamineSheet, twin: CalamineSheet | None) -> object:
    if sheet.end is None:
        return []
    if (sheet.end[0] + 1) * (sheet.end[1] + 1) > MOST_CELLS:
        return "sprawling"
    rows = sheet.to_python(skip_empty_area=False)
    for row, marks in zip(
        rows, twin.to_python(skip_empty_area=False) if twin else (), strict=False
    ):
        for column, (value, mark) in enumerate(zip(row, marks, strict=False)):
            if value == "" and isinstance(mark, bool):
                row[column] = "#ERROR!"
    return [
        (number, [_text(value) for value in row])
        for number, row in enumerate(rows, start=1)
        if row.count("") < len(row)
    ]


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return str(value)


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), json.loads(sys.argv[3]))
