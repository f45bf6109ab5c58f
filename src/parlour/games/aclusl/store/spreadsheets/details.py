"""What the rows above the puzzles say of the pack as a whole."""

from collections.abc import Sequence

from parlour.engine.text import quoted
from parlour.games.aclusl.rules.pack import Mode
from parlour.games.aclusl.store.spreadsheets import limits
from parlour.games.aclusl.store.spreadsheets.cells import tidy
from parlour.games.aclusl.store.spreadsheets.draft import (
    DETAILS,
    Detail,
    Line,
    Problem,
    column_name,
)
from parlour.games.aclusl.store.spreadsheets.headings import plain_word
from parlour.games.aclusl.store.spreadsheets.lettering import language_of

MODES: dict[str, Mode] = {
    "": "solution-only",
    "solution": "solution-only",
    "solutiononly": "solution-only",
    "all": "all-clues",
    "allclues": "all-clues",
}
SHOWN = {"shown": True, "show": True, "whole": True, "spelt": False, "spelled": False}


def is_detail(line: Line) -> bool:
    """A list with no header may begin with the word "mode", so the value has to fit as well."""
    name, detail = _detail(*line)
    match name:
        case "mode" | "clues":
            return plain_word(detail.text) in (MODES if name == "mode" else SHOWN)
        case "language":
            return language_of(detail.text) is not None
        case "alphabet":
            letters = [each for each in detail.text if each.isalpha()]
            return len(set(letters)) == len(letters)
    # "Title, Description" heads a list of films.
    return bool(name) and plain_word(detail.text) not in ("description", "title", "word", "term")


def details_in(above: Sequence[Line]) -> tuple[dict[str, Detail], list[Problem], list[Line]]:
    """The details by name, any doubts about them, and the lines that are none."""
    details: dict[str, Detail] = {}
    notes, others = [], []
    for line in above:
        name, detail = _detail(*line)
        if name in details:
            message = f"The {name} is given twice. The one in {details[name].cell} is used."
            notes.append(Problem(detail.cell, "warning", message))
        elif name == "clues" and plain_word(detail.text) not in SHOWN:
            message = f'Clues are "shown" or "spelt", so {quoted(detail.text)} is passed over.'
            notes.append(Problem(detail.cell, "warning", message))
        elif name:
            details[name] = detail
        else:
            others.append(line)
    if "title" not in details and (banner := _banner(others)):
        details["title"] = banner
    return details, notes, others


def _detail(number: int, cells: Sequence[str]) -> tuple[str, Detail]:
    """A name and its value, in two cells or as "name: value". The name is empty if it is none."""
    filled = [(column, cell) for column, cell in enumerate(cells) if tidy(cell)]
    if filled:
        label, _, value = filled[0][1].partition(":")
        values = [(filled[0][0], value), *filled[1:]] if tidy(value) else filled[1:]
        if values and (name := plain_word(label)) in DETAILS:
            # A description typed with bare commas arrives in several cells.
            text = ", ".join(cell.strip(" ") for _, cell in values)
            return name, Detail(text, f"{column_name(values[0][0])}{number}")
    return "", Detail()


def _banner(above: Sequence[Line]) -> Detail | None:
    """The first line that stands alone, as people write a title. A template's own is none."""
    for number, cells in above:
        filled = [(column, text) for column, text in enumerate(map(tidy, cells)) if text]
        if filled and plain_word(filled[0][1]) in ("quiztemplate", "blooketimporttemplate"):
            return None
        if len(filled) == 1:
            column, text = filled[0]
            is_label = plain_word(text.partition(":")[0]) in DETAILS
            if len(text) <= limits.TITLE_CHARACTERS and not (is_label or text.startswith("#")):
                return Detail(text, f"{column_name(column)}{number}")
    return None
