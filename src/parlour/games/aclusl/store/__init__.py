"""ACluSl's pack maker: from a spreadsheet to a draft, to a checked pack, to the shelf, and back."""

from parlour.club.packs.reading import read_file
from parlour.club.packs.shelf import covers, lend

__all__ = ["covers", "lend", "read_file"]
