"""Records to and from a file, one line at a time: JSON Lines in gzip, sealed by a checksum."""

import gzip
import re
import zlib
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from hashlib import sha256
from operator import or_
from typing import IO

import msgspec

from parlour import registry
from parlour.club.transfer.errors import Damaged, Foreign, Newer, Oversized
from parlour.club.transfer.game_part import transfer_of
from parlour.club.transfer.records import (
    FILE_FORMAT,
    Bundle,
    End,
    Header,
    Player,
    Record,
    SavedItem,
    Step,
    Table,
)
from parlour.engine.errors import ParlourError

FILE_BYTES = 16 * 2**30
UNPACKED_BYTES = 4 * FILE_BYTES
LINE_BYTES = 64 * 2**20
"""Room for the largest pack."""

_HEADER_BYTES = 4096
_GZIP = b"\x1f\x8b"
_PLAIN = bytes(range(0x7F))

# What a terminal would obey, or what reorders the text around it: as it is, and as JSON spells it.
_CONTROL = re.compile("[\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_SPELT_CONTROL = re.compile(r"\\(?:[bfnrt]|u(?i:00[0189].|007f|202[a-e]|206[6-9]))")


def write(file: IO[bytes], records: Iterable[Record]) -> None:
    digest, size = sha256(), 0
    with gzip.GzipFile("", "wb", 1, file, mtime=0) as packed:

        def put(record: Header | Record | End) -> None:
            nonlocal size
            line = msgspec.json.encode(record) + b"\n"
            if (size := size + len(line)) > UNPACKED_BYTES or file.tell() > FILE_BYTES:
                raise ParlourError("This parlour is too large for one file. Copy its database.")
            digest.update(line)
            packed.write(line)

        put(Header(FILE_FORMAT))
        for record in records:
            put(record)
        put(End(digest.hexdigest()))


def read(file: IO[bytes]) -> Iterator[Record]:
    """The records from the start of the file. Only once the last is taken is it known whole."""
    file.seek(0)
    is_packed = file.read(len(_GZIP)) == _GZIP
    file.seek(0)
    try:
        yield from _records(gzip.GzipFile(mode="rb", fileobj=file) if is_packed else file)
    except (gzip.BadGzipFile, zlib.error, EOFError):
        raise Damaged from None


def as_read(record: Record) -> Record:
    """The record as an import will find it, if it will take it at all."""
    found = _decode(msgspec.json.encode(record) + b"\n")
    assert not isinstance(found, End)
    return found


def check_printable(json: bytes) -> None:
    """Those below a space are left to the JSON parser, which refuses them in a string."""
    if json.isascii() and b"\\" not in json and b"\x7f" not in json:
        return
    text, unusual = json.decode(), json.translate(None, _PLAIN).decode()
    if _CONTROL.search(unusual) or _SPELT_CONTROL.search(text.replace("\\\\", "")):
        raise ValueError("a control character")


def _records(lines: IO[bytes] | gzip.GzipFile) -> Iterator[Record]:
    first = lines.readline(_HEADER_BYTES)
    _check_header(first)
    digest, size = sha256(first), len(first)
    while line := lines.readline(LINE_BYTES + 1):
        if (size := size + len(line)) > UNPACKED_BYTES:
            raise Oversized
        record = _decode(line)
        if isinstance(record, End):
            if record.sha256 != digest.hexdigest() or lines.read(1):
                break
            return
        digest.update(line)
        yield record
    raise Damaged


def _check_header(line: bytes) -> None:
    try:
        header = msgspec.json.decode(line, type=Header | End)
    except (ValueError, RecursionError):
        is_ours = b'"type":"parlour"' in line[:40]
        raise Damaged() if is_ours else Foreign() from None
    if not isinstance(header, Header):
        raise Foreign
    if not 1 <= header.format <= FILE_FORMAT:
        raise Newer("that file") if header.format > FILE_FORMAT else Damaged()


def _decode(line: bytes) -> Record | End:
    if len(line) > LINE_BYTES:
        raise Oversized
    try:
        check_printable(line)
        return _decoder().decode(line)
    except (ValueError, RecursionError):
        raise Damaged from None


@cache
def _decoder() -> msgspec.json.Decoder[Record | End]:
    own = filter(None, (transfer_of(game).line_type for game in registry.shelf()))
    return msgspec.json.Decoder(reduce(or_, own, Player | SavedItem | Table | Bundle | Step | End))
