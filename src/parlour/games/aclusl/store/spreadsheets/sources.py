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
    if not source.is_headed and draft.rows:
        said.append(f"There is no header, so the puzzles begin in row {draft.rows[0].number}.")
    return said
