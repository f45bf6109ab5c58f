"""How large a pack may be."""

MEGABYTE = 2**20

FILE_BYTES = 10 * MEGABYTE
UNPACKED_BYTES = 100 * MEGABYTE
PUZZLES = 20_000
CELL_CHARACTERS = 500
TITLE_CHARACTERS = 120
"""Of a title that is taken from a line by itself, or from a file's name."""
CHOICES = 8

ROWS, COLUMNS = 100_000, 16_384
"""With those that hold no part of a puzzle. Rows that are quite empty do not count."""

HEADER_LINES = 200
"""The header is looked for among this many rows, not counting empty ones."""

LINK_CHARACTERS = 8_000
"""A common limit of proxies, and of the programs that links are pasted into."""
LINK_UNPACKED_BYTES = MEGABYTE // 4

GUESTS_DRAFTS = 20
GUESTS_DRAFT_BYTES = 20 * MEGABYTE
"""For each guest, in all."""
ALL_DRAFT_BYTES = 500 * MEGABYTE
"""Beyond this, only the host's drafts may grow."""

WORKBOOK_MEMORY = 1024 * MEGABYTE
WORKBOOK_SECONDS = 20

TOO_MANY_PUZZLES = f"A pack holds at most {PUZZLES:,} puzzles, and this has more. Split it up."
TOO_SPRAWLING = (
    f"That has over {ROWS:,} rows or {COLUMNS:,} columns. Copy just the puzzles into a new sheet."
)
TOO_LARGE = (
    f"That file is over {FILE_BYTES // MEGABYTE} MB, the most that a pack may be. "
    "Take out any pictures and other sheets, or split it up."
)
