"""Lines from standard input, whatever it holds."""

import sys
from collections.abc import Iterator

LONGEST = 16 * 1024
"""The bytes of a line that are kept. That is more than any line may have, so it is refused."""


def lines() -> Iterator[str]:
    """Bytes that are not UTF-8 become surrogates here, which the engine refuses in words."""
    if sys.stdin is None:
        return
    stream = sys.stdin.buffer
    while line := stream.readline(LONGEST):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST) if len(rest) == LONGEST else b""
        yield line.decode("utf-8-sig", "surrogateescape")
