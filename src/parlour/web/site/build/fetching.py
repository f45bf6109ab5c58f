"""Fetching the pinned files through pip and npm, so that each uses the user's own mirror."""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from parlour.web.site.build.pins import PINS, CannotBuild, Pin

Tell = Callable[[str], object]

_NO_NETWORK = re.compile(
    "connection broken by|ConnectionError|ProxyError|Could not fetch URL|timed out"
    "|ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT|ENETUNREACH|EHOSTUNREACH|ENOTCACHED"
)


def node_program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise CannotBuild(f"Making a site needs Node.js, with npm, and there is no {name} here.")


def fetch_all(folder: Path, tell: Tell) -> None:
    """Afterwards, `folder` has every pinned file, and each has been checked."""
    folder.mkdir(parents=True, exist_ok=True)
    pins = [PINS.pyodide, *PINS.wheels]
    missing = [pin for pin in pins if not _is_right(folder / pin.file, pin)]
    for number, pin in enumerate(missing, start=1):
        tell(f"Fetching {pin.name} {pin.version} ({number} of {len(missing)})")
        with TemporaryDirectory(dir=folder) as scratch:
            fetcher, command = ("npm", _npm(pin)) if pin == PINS.pyodide else ("pip", _pip(pin))
            _run(fetcher, [*command, scratch], pin)
            if not _is_right(Path(scratch, pin.file), pin):
                raise CannotBuild(
                    f"What {fetcher} gave for {pin.name} {pin.version} is not the file that "
                    "Parlour was tested with, so it was not used. If you use a mirror, check it."
                )
            Path(scratch, pin.file).replace(folder / pin.file)


def _is_right(file: Path, pin: Pin) -> bool:
    return file.is_file() and sha256(file.read_bytes()).hexdigest() == pin.sha256


def _npm(pin: Pin) -> list[str]:
    return [
        *(node_program("npm"), "pack", f"{pin.name}@{pin.version}"),
        *("--ignore-scripts", "--fetch-retries=0", "--pack-destination"),
    ]


def _pip(pin: Pin) -> list[str]:
    """An environment that uv made has no pip of its own."""
    other = shutil.which("pip3") or shutil.which("pip")
    if not (find_spec("pip") or other):
        raise CannotBuild("Making a site needs pip, and there is none here.")
    platform = next((each for each in PINS.platforms if each in pin.file), PINS.platforms[0])
    return [
        *([sys.executable, "-P", "-m", "pip"] if find_spec("pip") else [str(other)]),
        *("download", f"{pin.name}=={pin.version}", "--no-deps", "--only-binary=:all:"),
        *(f"--python-version={PINS.python}", f"--platform={platform}"),
        *("--disable-pip-version-check", "--no-input", "--retries=2", "--dest"),
    ]


def _run(fetcher: str, command: list[str], pin: Pin) -> None:
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace"
    )
    if not done.returncode:
        return
    failure = f"{pin.name} {pin.version} could not be fetched"
    if _NO_NETWORK.search(done.stderr):
        raise CannotBuild(
            f"{failure}: {fetcher} cannot reach its registry. The first build needs the network. "
            "Connect to it, then try again."
        )
    errors = [line for line in done.stderr.splitlines() if "error" in line.lower()]
    raise CannotBuild(f"{failure}. {fetcher} said: {' '.join(errors[:2]) or done.stderr}")
