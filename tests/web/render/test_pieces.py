from functools import partial

import pytest

from parlour import registry
from parlour.club.people.devices import HOST, TERMINAL
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.web.render.changes import lines_of
from parlour.web.render.pieces import Pieces, cached
from parlour.web.render.scene import Viewer, scene_of
from parlour.web.render.screens import Address, render_scene
from parlour.web.render.templates import TEMPLATES

ADDRESS = Address("http://parlour.test", True, False)
PAGE = "{% import pieces as p CONTEXT %}{{ cached(p.card, value) }}"


def draw(macro, context, **given):
    page = TEMPLATES.from_string(PAGE.replace("CONTEXT", context))
    return page.render(pieces=macro, **given)


def test_a_cached_piece_is_escaped_and_tells_equal_values_apart():
    macro = TEMPLATES.from_string("{% macro card(value) %}<b>{{ value }}</b>{% endmacro %}")
    drawn = [draw(macro, "", value=value) for value in (1, True, "<i>", 1)]
    assert drawn == ["<b>1</b>", "<b>True</b>", "<b>&lt;i&gt;</b>", "<b>1</b>"]


def test_a_piece_that_can_see_its_page_is_never_shown_on_another():
    macro = TEMPLATES.from_string("{% macro card(value) %}{{ secret }}{% endmacro %}")
    assert [draw(macro, "with context", value=1, secret=s) for s in "AB"] == ["A", "B"]


def test_screens_share_a_piece():
    drawn = []

    def piece(value):
        drawn.append(value)
        return f"<b>{value}</b>"

    for _ in range(2):
        lines = Pieces().draw(lambda: f"{cached(piece, 1)}\n<p>{cached(piece, True)}</p>")
        assert lines == ["<b>1</b>", "<p><b>True</b></p>"]
    assert drawn == [1, True]


@pytest.mark.parametrize("game", registry.shelf())
def test_a_screens_page_is_the_one_that_a_reload_would_give(database, open_table, game):
    options = {"pack": "potluck"} if game == "aclusl" else {}
    session, screen = Session(database, open_table(game, Seat("Ann", HOST), **options)), Pieces()
    for _ in range(7):
        page = partial(render_scene, scene_of(session.table, Viewer(TERMINAL)), ADDRESS)
        assert screen.draw(page) == lines_of(page())
        session.play(TERMINAL, 0, session.match().choices()[0].example)
