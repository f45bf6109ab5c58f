"""The templates. Everything is escaped unless it is marked otherwise."""

from functools import lru_cache
from typing import Any

import segno
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from parlour.club.seating import DEFAULT_STRENGTH, STRENGTH_NAMES
from parlour.engine.text import MAX_NAME
from parlour.engine.words import counted, listed


@lru_cache(maxsize=2048)
def qr_code(link: str) -> Markup:
    code = segno.make(link, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, border=3, light="#fff", svgclass="qr"))


TEMPLATES = Environment(
    loader=PackageLoader("parlour.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
TEMPLATES.filters.update(listed=listed, counted=counted, qr_code=qr_code)
TEMPLATES.globals.update(
    MAX_NAME=MAX_NAME, STRENGTH_NAMES=STRENGTH_NAMES, DEFAULT_STRENGTH=DEFAULT_STRENGTH
)


def render(template: str, **context: Any) -> str:
    return TEMPLATES.get_template(template).render(context)
