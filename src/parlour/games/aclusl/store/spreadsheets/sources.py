"""How a file was read, in words."""

from parlour.engine.text import quoted
from parlour.engine.words import listed
from parlour.games.aclusl.store.spreadsheets import encodings
from parlour.games.aclusl.store.spreadsheets.draft import Draft, Source


def encoding_of(source: Source) -> str:
    return encodings.NAMES.get(source.encoding, source.encoding)


def origin_of(source: Source) -> list[str]:
    if source.sheet:
        return [f"The sheet is {quoted(source.sheet, 60)}."]
    return [f"The encoding is {encoding_of(source)}."] if source.encoding else []


def account_of(draft: Draft) -> list[str]:
    """All that was chosen for the reader: nothing, for Unicode text in Parlour's own form."""
    source, (solution, *clues) = draft.source, draft.columns
    said = origin_of(source)
    if source.is_list:
        where = listed(clues[: source.clues])
        said.append(f"Solutions are from column {solution}, and clues from {where}.")
    if draft.rows and (source.is_list or not source.is_headed):
        why = "below the header" if source.is_headed else "with no header"
        said.append(f"The puzzles begin in row {draft.rows[0].number}, {why}.")
    if source.is_list and any(row.choices for row in draft.rows):
        said.append(
            "In turns, players spell the right answer. Together, they choose among them all."
        )
    return said
