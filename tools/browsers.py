"""Finds Firefox and WebKitGTK. Run as `python -m tools.browsers`, it installs what is missing."""

import os
import shutil
import sys

from tools import debian

NO_FIREFOX = "NO FIREFOX: the games are not played in it. Install one, or set PARLOUR_FIREFOX."
NO_WEBKIT = "NO WEBKIT: the games are not played in it. Install webkit2gtk-driver and xvfb."


def find_firefox() -> str | None:
    chosen = os.environ.get("PARLOUR_FIREFOX")
    names = [chosen] if chosen else ["firefox-esr", "firefox"]
    return next(filter(None, map(shutil.which, names)), None)


def find_webkit() -> str | None:
    """WebKitGTK has no headless mode, so it needs a virtual screen too."""
    return shutil.which("Xvfb") and shutil.which("WebKitWebDriver")


def install_firefox() -> None:
    if not (find_firefox() or os.environ.get("PARLOUR_FIREFOX")):
        debian.install("firefox-esr", "fonts-dejavu-core")


def main() -> int:
    install_firefox()
    if not find_webkit():
        debian.install("webkit2gtk-driver", "xvfb", "fonts-dejavu-core")
    found = {NO_FIREFOX: find_firefox(), NO_WEBKIT: find_webkit()}
    missing = [message for message, program in found.items() if not program]
    for message in missing:
        print(message, file=sys.stderr)
    return len(missing)


if __name__ == "__main__":
    sys.exit(main())
