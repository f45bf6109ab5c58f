"""One cell's text: tidied, and what is wrong with it on its own."""

import re
import unicodedata
from contextlib import suppress

from parlour.engine.text import quoted
from parlour.games.aclusl.rules.letters import key_of
from parlour.games.aclusl.store.spreadsheets import limits
from parlour.games.aclusl.store.spreadsheets.draft import Level

Fault = tuple[Level, str]

_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff]")
# Tabs and line breaks only lay a cell out, so they count as spaces. Other controls are errors.
_SPACES = re.compile(r"[^\S\x0b\x0c\x1c-\x1f\x85]+")
_CONTROL = re.compile(
    "[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]",
)
_MISREAD_UTF8 = re.compile("[ÂÃÄÅÎÏÐÑ][^\x00-\x7f]|â€")
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_CONVERTED = re.compile(
    rf"""(?P<error>\#(?:N/A|(?:DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR)!|NAME\?|\#{{3,}})
        | Err:\d{{3}})
    | (?P<date>(?:\d{{4}}-\d\d-\d\d | \d\d?[./]\d\d?[./]\d{{2,4}})(?:\ [\d:.]+)?
        | \d\d?-{_MONTH}(?:-\d+)? | {_MONTH}-\d\d | \d+:\d\d:\d\d(?:\.\d+)?)
    | (?P<number>-?\d+\.\d+ | -?\d(?:[.,]\d+)?[Ee][+-]\d+)""",
    re.VERBOSE,
)
_RETYPE = "If you typed something else, format the cell as text and type it again."
_CONVERSIONS = {
    "error": "is a spreadsheet's error, not text. Type what the cell should say.",
    "date": f"looks like a date or a time that the spreadsheet made. {_RETYPE}",
    "number": f"looks like a fraction or a number that the spreadsheet made. {_RETYPE}",
}


def tidy(cell: str) -> str:
    """The text composed, with single spaces between its words and none around them."""
    if cell.isascii() and cell.isprintable():
        return " ".join(cell.split())
    text = _SPACES.sub(" ", _INVISIBLE.sub("", cell)).strip(" ")
    # Composing a long run of accents takes quadratic time, and could not make this short enough.
    return text if len(text) > 4 * limits.CELL_CHARACTERS else unicodedata.normalize("NFC", text)


def words_of(text: str) -> str:
    """The words as they are guessed, so that letter case, accents and punctuation do not count."""
    if not text.isascii():
        text = "".join(key_of(character) or character for character in text)
    return " ".join(re.findall(r"[^\W_]+", text.upper()))


def text_fault(text: str) -> Fault | None:
    """What would be wrong with this tidy text anywhere in a pack."""
    if len(text) > limits.CELL_CHARACTERS:
        most = limits.CELL_CHARACTERS
        return "error", f"This has {len(text):,} characters. Shorten it to {most} or fewer."
    if control := _CONTROL.search(text):
        code = f"U+{ord(control[0]):04X}"
        return "error", f"This has an invisible control character ({code}). Type the cell again."
    if "\ufffd" in text:
        return "error", (
            "A character here was lost in saving the file. "
            'Type it again, or save the spreadsheet as .xlsx or "CSV UTF-8".'
        )
    return None


def cell_fault(cell: str, text: str, is_spelt: bool) -> Fault | None:
    """What is wrong with a solution or a clue. `text` is the `cell`, tidied.

    A clue that is only shown may well have several lines, with commas in them.
    """
    if fault := text_fault(text):
        return fault
    if "\n" in cell and (max(map(cell.count, "\t,;|")) >= 4 if is_spelt else "\t" in cell.strip()):
        return "error" if is_spelt else "warning", (
            "This cell runs on into the next row, as happens when a quotation mark is not "
            "closed. Close it, or put the cell on one line."
        )
    if not text.isascii() and _MISREAD_UTF8.search(text):
        with suppress(UnicodeError):
            meant = quoted(text.encode("cp1252").decode(), 120)
            return "warning", f"This looks garbled by a wrong encoding. Should it be {meant}?"
    if converted := _CONVERTED.fullmatch(text):
        return "warning", f"{quoted(text)} {_CONVERSIONS[converted.lastgroup or '']}"
    return None
