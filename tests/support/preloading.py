"""Importing this imports all that a command may need. Only `forking`'s own process does."""

import gc
import pkgutil
from importlib import import_module

import parlour
from parlour import registry

LIBRARIES = "alembic.command", "alembic.config", "sqlalchemy.dialects.sqlite", "typer._adapters"
UNNEEDED = {"agents", "testing", "migrations", "web", "__main__"}

for name in [*LIBRARIES, *(m.name for m in pkgutil.walk_packages(parlour.__path__, "parlour."))]:
    if not UNNEEDED & set(name.split(".")):
        import_module(name)
registry._entry_points.cache_clear()  # A test may install a game before its command is forked.
gc.freeze()
