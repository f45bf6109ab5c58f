"""Packages of games, put in a folder as pip would put them."""

import importlib
import os
import shutil
import sys
from pathlib import Path

from parlour import registry
from parlour.club.history import halls, marks
from parlour.web.render.templates import TEMPLATES

AUCTION = Path(__file__).with_name("auction.py").read_text("utf-8")


class Plugins:
    """They are seen by this process, and by the commands that it starts."""

    def __init__(self, folder, monkeypatch):
        self.folder = folder
        folder.mkdir()
        monkeypatch.syspath_prepend(folder)
        monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(folder), *_python_path()]))

    def install(self, name="auction", source=AUCTION, files=None):
        write_package(self.folder, name, source, files)
        _forget()

    def remove_all(self):
        for each in self.folder.iterdir():
            shutil.rmtree(each)
            for module in [m for m in sys.modules if m.partition(".")[0] == each.name]:
                del sys.modules[module]
        _forget()


def write_package(folder, name, source, files=None):
    package = f"parlour_{name}"
    written = {
        f"{package}-1.dist-info/METADATA": f"Name: {package}\nVersion: 1\n",
        f"{package}-1.dist-info/entry_points.txt": (
            f"[{registry.GROUP}]\n{name} = {package}.game:Auction\n"
        ),
        f"{package}/__init__.py": "",
        f"{package}/game.py": source,
        **{f"{package}/{path}": text for path, text in (files or {}).items()},
    }
    for path, text in written.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, "utf-8")


def _python_path():
    return filter(None, [os.environ.get("PYTHONPATH")])


def _forget():
    importlib.invalidate_caches()
    TEMPLATES.cache.clear()
    for module in (registry, marks, halls):
        for each in vars(module).values():
            if hasattr(each, "cache_clear") and each.__module__ == module.__name__:
                each.cache_clear()
