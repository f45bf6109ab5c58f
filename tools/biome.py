"""`python -m tools.biome check --write` formats the JavaScript and CSS, and lints it.

Biome comes from npm, into `.venv`. The files that biome.json leaves out are older than this check.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tools import debian

VERSION = "2.6.12"
FOLDER = Path(sys.prefix, f"biome-{VERSION}")
MISSING = "NO BIOME: the JavaScript and CSS cannot be checked. Install npm."


def find() -> str | None:
    return shutil.which("biome", path=FOLDER / "node_modules" / ".bin")


def install() -> None:
    if not shutil.which("npm"):
        debian.install("npm")
    if npm := shutil.which("npm"):
        command = [npm, "install", "--silent", "--prefix", str(FOLDER)]
        subprocess.call([*command, f"@biomejs/biome@{VERSION}"], stdout=sys.stderr)


def main() -> int:
    if not find():
        install()
    if program := find():
        return subprocess.call([program, *sys.argv[1:]])
    print(MISSING, file=sys.stderr)
    return 1 if os.environ.get("CI") else 0


if __name__ == "__main__":
    sys.exit(main())
