"""The licences of all that a site hands to its visitors."""

import json
import re
from importlib.metadata import Distribution

from parlour.web.site.build.parts import Files
from parlour.web.site.build.pins import PINS, Pin

_LICENCE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING|NOTICE)", re.IGNORECASE)

_PYODIDE = """\
Pyodide is under the Mozilla Public License, version 2.0 ({licence}). It is unchanged here, except
that its Python files are compiled. Its source, with the text of that licence, is at:
{source}

It contains CPython {python} and its standard library, which are copyright the Python Software
Foundation. Their licence is given in full under typing_extensions, which shares it.

It also contains Emscripten's runtime with musl (MIT), libffi (MIT), zlib (zlib), bzip2 (bzip2),
XZ (0BSD), Zstandard (BSD), mpdecimal (BSD), Expat (MIT) and SQLite (public domain).
"""


def of_runtime(pyodide: Files, wheels: dict[Pin, Files]) -> str:
    about = json.loads(pyodide["package.json"])
    source = about["repository"]["url"].removeprefix("git+")
    notice = _PYODIDE.format(licence=about["license"], source=source, python=PINS.python)
    sections = [_section("Pyodide", about["version"], [notice])]
    for pin, files in wheels.items():
        texts = [each.decode() for path, each in files.items() if _LICENCE.search(path)]
        sections.append(_section(pin.name, pin.version, texts))
    return "".join(sections)


def of_installed(package: Distribution) -> str:
    files = [file for file in package.files or () if _LICENCE.search(file.as_posix())]
    named = package.metadata.get_all("License-Expression") or package.metadata.get_all("License")
    texts = [file.read_text("utf-8") for file in files] or named or ["It names no licence."]
    return _section(package.name, package.version, texts)


def _section(name: str, version: str, texts: list[str]) -> str:
    rule = "=" * 79
    return "".join([f"{rule}\n{name} {version}\n{rule}\n\n", *(f"{t.strip()}\n\n" for t in texts)])
