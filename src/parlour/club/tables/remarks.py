"""The help that a result was made with. It is stored as counts, and worded when it is shown."""

import re
from collections.abc import Mapping
from typing import Annotated

import msgspec

from parlour.engine.words import counted

_COUNTS = msgspec.json.Decoder(dict[Annotated[str, msgspec.Meta(pattern=r"^[\w -]+\Z")], int])
_IN_WORDS = re.compile(r"(\d[\d,]*) (\w+?)s?\b")


def stored(aids: Mapping[str, int]) -> str:
    used = {noun: count for noun, count in aids.items() if count}
    return msgspec.json.encode(used).decode() if used else ""


def counts(remark: str | None) -> dict[str, int]:
    if not remark:
        return {}
    try:
        return _COUNTS.decode(remark)
    except msgspec.DecodeError:
        return {noun: int(count.replace(",", "")) for count, noun in _IN_WORDS.findall(remark)}


def worded(remark: str | None) -> str:
    """As "2 hints, 1 redo", which is how format 1 stored it."""
    return ", ".join(counted(count, noun) for noun, count in counts(remark).items()) or remark or ""
