"""The machine's default routes, as its routing table has them. Nothing is sent to find them."""

import re
import subprocess
import sys
from pathlib import Path

_LINUX_TABLE = Path("/proc/net/route")


def default_routes() -> list[str]:
    """The adapter of each, by name or on Windows by address. The one in use comes first."""
    try:
        if sys.platform == "linux":
            return of_linux(_LINUX_TABLE.read_text(errors="replace"))
        if sys.platform == "win32":
            return of_windows(_output_of("route", "print", "-4"))
        return of_bsd(_output_of("netstat", "-rn", "-f", "inet"))
    except (OSError, subprocess.SubprocessError):
        return []


def of_linux(table: str) -> list[str]:
    routes = re.findall(r"^(\S+)\t0{8}(?:\t\w+){4}\t(\d+)\t0{8}\t", table, re.M)
    return [name for name, _ in sorted(routes, key=lambda route: int(route[1]))]


def of_windows(table: str) -> list[str]:
    """Its headings, and its word for "no gateway", are in the user's language."""
    routes = re.findall(r"^ *0\.0\.0\.0 +0\.0\.0\.0 +\S.* ([\d.]+) +(\d+)\s*$", table, re.M)
    return [address for address, _ in sorted(routes, key=lambda route: int(route[1]))]


def of_bsd(table: str) -> list[str]:
    return re.findall(r"^default +\S+ +\S+ [ \d-]*([a-z]\w*)", table, re.M)


def _output_of(*command: str) -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=2)
    return done.stdout.decode(errors="replace")
