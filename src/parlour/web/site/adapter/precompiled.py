"""What the build makes, on Pyodide, so that no visitor waits for it."""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from jinja2 import FileSystemBytecodeCache
from msgspec import Struct

from parlour import registry
from parlour.club.db.opening import open_database
from parlour.web.render.templates import TEMPLATES, template_names

FOLDER = Path(__file__).with_name("made")
_EMPTY = FOLDER / "empty.db"


def use_templates() -> None:
    TEMPLATES.bytecode_cache = FileSystemBytecodeCache(str(FOLDER))


def copy_empty_database(file: Path) -> None:
    """With that, only an upgrade needs Alembic."""
    with file.open("wb", buffering=0) as copy:
        try:
            copy.write(_EMPTY.read_bytes())
            os.fsync(copy.fileno())
        except OSError:
            copy.truncate(0)  # SQLite will meet the same trouble, and put it into words.


class Findings(Struct, frozen=True):
    failed: dict[str, str]
    """The games that cannot run here, each with the reason."""
    modules: set[str]
    """All that a tab imports on the way to any game's first move."""


def make() -> Findings:
    import_module("parlour.web.site.adapter.tab")
    import_module("sqlalchemy.dialects.sqlite")
    failed = {}
    for name in registry.names():
        try:
            registry.load(name)
            for each in registry.family(name):
                registry.load(each)
                registry.part(each, "web.routes", "ROUTES")
                registry.part(each, "web.screen", "context")
        except registry.MissingGame as error:
            failed[name] = _in_short(error.__cause__ or error)
    FOLDER.mkdir()
    use_templates()
    for template in template_names():
        TEMPLATES.get_template(template)
    findings = Findings(failed, set(sys.modules))
    with tempfile.TemporaryDirectory() as folder:
        open_database(f"sqlite:///{folder}/new.db").close()
        _EMPTY.write_bytes(Path(folder, "new.db").read_bytes())
    return findings


def _in_short(error: BaseException) -> str:
    if isinstance(error, ImportError) and error.name:
        return f"it imports {error.name}"
    return registry.told(error)
