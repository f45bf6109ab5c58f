"""The help that a result was made with. It is stored as counts, and worded when it is shown."""

from collections.abc import Mapping
from typing import Annotated

import msgspec

from parlour.engine.words import counted

_COUNTS = msgspec.json.Decoder(dict[Annotated[str, msgspec.Meta(pattern=r"^[\w -]+\Z")], int])


def stored(aids: Mapping[str, int]) -> str:
    used = {noun: count for noun, count in aids.items() if count}
    return msgspec.json.encode(used).decode() if used else ""


def worded(remark: str | None) -> str:
    """As "2 hints, 1 redo", which is how format 1 stored it."""
    if not remark:
        return ""
    try:
        return ", ".join(counted(count, noun) for noun, count in _COUNTS.decode(remark).items())
    except msgspec.DecodeError:
        return remark
