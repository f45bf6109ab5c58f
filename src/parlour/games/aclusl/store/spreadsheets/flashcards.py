"""What flashcard programs put in an export: Anki's `#` lines, HTML, sounds and gaps."""

import html
import re
from collections.abc import Sequence

from msgspec import Struct

from parlour.games.aclusl.store.spreadsheets.draft import Line

SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}

_KEYS = "separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column|if matches"
_SETTING = re.compile(rf"#({_KEYS}) *:(.*)", re.IGNORECASE | re.DOTALL)
_DECLARED = re.compile(r"^#separator:([a-z]+|[^\w\n])", re.IGNORECASE | re.MULTILINE)
LINE_BREAK = re.compile(r"<br */?>", re.IGNORECASE)
_UNSEEN = re.compile(r"<(style|script)\b[^<>]*+>[^<]*+</\1>|<!--[^<>]*-->", re.IGNORECASE)
_BLOCK = re.compile(r"</?(?:br|div|p|li|[uo]l|t[rdh]|h[r1-6])\b[^<>]*+>", re.IGNORECASE)
_TAG = re.compile(r"</?[A-Za-z][^<>]*+>")
_SOUND = re.compile(r"\[sound:[^\[\]]*+\]")
_GAP = re.compile(r"\{\{c([0-9]+)::([^{}]*+)\}\}")


class Settings(Struct, frozen=True):
    are_cards: bool = False
    is_html: bool | None = None
    """None if the file does not say."""
    deck: str = ""
    skipped: frozenset[int] = frozenset()
    """Columns that hold no field of a card."""

    def fields(self, line: Line) -> Line:
        number, cells = line
        if not self.skipped:
            return line
        return number, ["" if n in self.skipped else cell for n, cell in enumerate(cells)]


def declared_separator(start: str) -> str:
    found = _DECLARED.search(start)
    return SEPARATORS.get(found[1].lower(), found[1] * (len(found[1]) == 1)) if found else ""


def take_settings(lines: Sequence[Line]) -> tuple[Settings, list[Line]]:
    """What the `#` lines above the cards say, and the other lines. `#columns` becomes a header."""
    said: dict[str, str] = {}
    rest: list[Line] = []
    for place, (number, cells) in enumerate(lines):
        first, *others = [cell for cell in cells if cell.strip()] or [""]
        if setting := _SETTING.fullmatch(first.strip()):
            said[setting[1].lower()] = setting[2].strip()
            if setting[1].lower() == "columns":
                rest.append((number, [setting[2], *cells[1:]]))
        elif not others:
            rest.append((number, cells))
        else:
            rest += lines[place:]
            break
    skipped = [value for key, value in said.items() if key.endswith(" column")]
    settings = Settings(
        bool(said),
        {"true": True, "false": False}.get(said.get("html", "").lower()),
        said.get("deck", "").rpartition("::")[2],
        frozenset(int(value) - 1 for value in skipped if re.fullmatch("[0-9]{1,5}", value)),
    )
    return settings, [settings.fields(line) for line in rest]


def as_text(cell: str, is_html: bool) -> str:
    cell = _SOUND.sub("", cell)
    return html.unescape(_TAG.sub("", _BLOCK.sub(" ", _UNSEEN.sub("", cell)))) if is_html else cell


def first_gap(cell: str) -> tuple[str, str] | None:
    """The word that a cloze card hides first, and its sentence with a gap for it."""
    first = _GAP.search(cell)
    if first is None:
        return None
    clue = _GAP.sub(lambda gap: "___" if gap[1] == first[1] else gap[2].split("::")[0], cell)
    return first[2].split("::")[0], clue
