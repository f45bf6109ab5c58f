"""The program that opens a workbook, in a process of its own because a small one can exhaust it.

The file comes on standard input. Each sheet goes out as a line of JSON: its rows, or a word that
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

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
)

MOST_CELLS = 20_000_000

# calamine reads a cell that holds an error, such as #N/A, as empty. These make it text instead.
_XLSX_ERROR = re.compile(rb"""(<(?:\w+:)?c\s[^<>]{0,200}?\bt=)["']e["']""")
_ODS_ERROR = re.compile(rb'(?:office:string-value="" )?calcext:value-type="error"')
# An .xls has no room for text there, so in a second copy the error becomes TRUE or FALSE:
# first in a BOOLERR record, then in the result of a FORMULA record.
_XLS_ERROR = re.compile(rb"(?<=\x05\x02\x08\x00.{7})\x01", re.DOTALL)
_XLS_FORMULA_ERROR = re.compile(rb"(?<=\x06\x00.{8})\x02(?=.{5}\xff\xff)", re.DOTALL)


def main(memory: int, unpacked: int) -> None:
    if sys.platform not in ("win32", "emscripten"):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # A lower cap may be in force already.
            resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    try:
        for sheet in _sheets(sys.stdin.buffer.read(), unpacked):
            line = json.dumps(sheet)
            print(line if len(line) <= unpacked else '"unpacked"', flush=True)
    except PasswordError:
        print('"password"')
    except MemoryError:
        print('"sprawling"')
    except Exception as error:
        print('"sprawling"' if "limit" in str(error) else '"damaged"')


def _sheets(data: bytes, unpacked: int) -> Iterator[object]:
    twin = None
    if data.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > unpacked:
            yield "unpacked"
            return
        data = _with_errors_as_text(archive)
    elif (marked := _XLS_FORMULA_ERROR.sub(b"\x01", _XLS_ERROR.sub(b"\x00", data))) != data:
        with suppress(CalamineError):
            twin = CalamineWorkbook.from_filelike(io.BytesIO(marked))
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for index, about in enumerate(workbook.sheets_metadata):
        if about.typ == SheetTypeEnum.WorkSheet:
            yield _lines(
                workbook.get_sheet_by_index(index), twin and twin.get_sheet_by_index(index)
            )


def _with_errors_as_text(archive: zipfile.ZipFile) -> bytes:
    """Unpacking here also holds each part to the size that it declares."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            part = archive.read(name)
            if name == "content.xml":
                part = _ODS_ERROR.sub(b"", part)
            elif b't="e"' in part or b"t='e'" in part:
                part = _XLSX_ERROR.sub(rb'\1"str"', part)
            copy.writestr(name, part)
    return packed.getvalue()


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
    main(*map(int, sys.argv[1:]))
