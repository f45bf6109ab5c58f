"""A whole pack as a word that fits in a link.

The word is `1.`, and then base64url of zlib of lines of cells with tabs between. The first line has
the details, and each other a solution, its clues, and after an empty cell any wrong answers. Links
are passed on and printed, so another layout must get another number.
"""

import base64
import zlib

from parlour.engine.errors import InvalidOption
from parlour.games.aclusl.rules.pack import Pack
from parlour.games.aclusl.rules.rows import CLUES
from parlour.games.aclusl.store.spreadsheets import limits
from parlour.games.aclusl.store.spreadsheets.checking import check
from parlour.games.aclusl.store.spreadsheets.draft import DETAILS, Detail, Draft, Row
from parlour.games.aclusl.store.spreadsheets.drafting import draft_of

_LAYOUT = "1"


def word_for(pack: Pack) -> str | None:
    """None if the pack is too large to unpack."""
    draft = draft_of(pack)
    lines = [[getattr(draft, name).text for name in DETAILS]]
    for puzzle in pack.puzzles:
        lines.append(
            [puzzle.solution, *puzzle.clues, *[""] * bool(puzzle.choices), *puzzle.choices]
        )
    data = "\n".join(map("\t".join, lines)).encode()
    if len(data) > limits.LINK_UNPACKED_BYTES:
        return None
    return f"{_LAYOUT}.{base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip('=')}"


def pack_in(word: str) -> Pack:
    """It is checked as any file is, since anybody can write a link."""
    layout, _, packed = word.partition(".")
    if layout.isdigit() and layout != _LAYOUT:
        raise InvalidOption("That link was made by a newer Parlour. Upgrade this one to open it.")
    try:
        unpacker = zlib.decompressobj()
        data = unpacker.decompress(
            base64.urlsafe_b64decode(packed + "=="), limits.LINK_UNPACKED_BYTES
        )
        first, *lines = [line.split("\t") for line in data.decode().split("\n")]
        title, description, mode, clues, alphabet, language = map(Detail, first)
    except (ValueError, zlib.error):
        raise _broken() from None
    if not unpacker.eof:
        raise _broken()
    rows = tuple(_row(number, cells) for number, cells in enumerate(lines, start=1))
    draft = Draft(title, description, mode, rows, clues=clues, alphabet=alphabet, language=language)
    return check(draft).sound_pack()


def _row(number: int, cells: list[str]) -> Row:
    end = [*cells, ""].index("")
    solution, a, b, c, d = (*cells[:end], *[""] * (CLUES + 1))[: CLUES + 1]
    return Row(number, (solution, a, b, c, d), choices=tuple(cells[end + 1 :]))


def _broken() -> InvalidOption:
    return InvalidOption(
        "That link to a pack is cut short or damaged. Ask for it again, and copy all of it."
    )
