"""The templates. Everything is escaped unless it is marked otherwise."""

from functools import lru_cache
from pathlib import Path
from typing import Any

from jinja2 import FunctionLoader, StrictUndefined
from markupsafe import Markup

from parlour import registry
from parlour.club.tables import codes
from parlour.club.tables.seating import STRENGTH_NAMES
from parlour.engine.game import DEFAULT_STRENGTH
from parlour.engine.text import MAX_NAME
from parlour.engine.words import counted, listed
from parlour.web.render.environment import Environment
from parlour.web.render.kept import KeptExtension
from parlour.web.render.pieces import cached

_UNITS = (("day", 86_400_000), ("hour", 3_600_000), ("minute", 60_000))
_TEMPLATES = Path(__file__).parents[1] / "templates"


def _folders(owner: str) -> list[Path]:
    """GAME/X is that game's own, or else default/X."""
    if owner in registry.RESERVED:
        return [_TEMPLATES / owner]
    return [*registry.folders(owner, "web/templates"), _TEMPLATES / "default"]


def _source(template: str) -> str | None:
    owner, _, name = template.partition("/")
    files = (folder / name for folder in _folders(owner))
    return next((file.read_text("utf-8") for file in files if file.is_file()), None)


def template_names() -> list[str]:
    """Those that have a file of their own."""
    return [
        f"{owner}/{file.relative_to(folder).as_posix()}"
        for owner in (*registry.RESERVED, *registry.playable())
        for folder in _folders(owner)
        if folder.name in (owner, "templates")
        for file in sorted(folder.rglob("*.html"))
    ]


@lru_cache(maxsize=512)
def qr_code(link: str, error: str = "m") -> Markup:
    import segno

    code = segno.make(link, error=error, micro=False)
    return Markup(code.svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr"))


def _ago(milliseconds: int) -> str:
    for unit, size in _UNITS:
        if milliseconds >= size:
            return f"{counted(milliseconds // size, unit)} ago"
    return "just now"


TEMPLATES = Environment(
    loader=FunctionLoader(_source),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    cache_size=-1,
    extensions=[KeptExtension],
)
TEMPLATES.filters.update(ago=_ago, listed=listed, counted=counted, qr_code=qr_code)
TEMPLATES.globals.update(
    cached=cached,
    join_link=codes.link,
    IS_SITE=False,
    MAX_NAME=MAX_NAME,
    STRENGTH_NAMES=STRENGTH_NAMES,
    DEFAULT_STRENGTH=DEFAULT_STRENGTH,
)


def render(template: str, **context: Any) -> str:
    return TEMPLATES.get_template(template).render(context)
