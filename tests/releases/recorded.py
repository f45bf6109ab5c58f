"""What users have from each release: its data folder, its export, and their scripts' output.

Each folder here was recorded from that release. None may be recorded again.
"""

import lzma
from pathlib import Path

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))


def restore(release, home):
    home.mkdir()
    (home / "parlour.db").write_bytes(lzma.decompress((release / "parlour.db.xz").read_bytes()))
