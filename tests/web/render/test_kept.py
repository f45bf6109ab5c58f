from functools import partial
from types import SimpleNamespace as Thing

import pytest
from jinja2 import DictLoader, TemplateSyntaxError

from parlour.web.render.changes import lines_of
from parlour.web.render.pieces import Pieces
from parlour.web.render.templates import TEMPLATES

OTHERS = {
    "hand": "{{ view.card }}",
    "macros": "{% macro hand() %}{{ view.card }}{% endmacro %}",
}


class View(Thing):
    def told(self):
        return self.card


def template(source):
    return TEMPLATES.overlay(loader=DictLoader(OTHERS)).from_string(source)


def shown(source, *contexts):
    """What one screen shows, page after page. Each must be what a reload would give."""
    screen, pages = Pieces(), [partial(template(source).render, contexts[0])]
    pages += [partial(pages[0].func, context) for context in contexts[1:]]
    drawn = [screen.draw(page) for page in pages]
    assert drawn == [lines_of(page()) for page in pages]
    return [" ".join(lines) for lines in drawn]


def test_a_block_is_drawn_again_only_when_what_it_reads_has_changed():
    drawn, screen = [], Pieces()
    page = template("{% kept %}{{ note(view.card) }}{% endkept %}{{ view.turn }}")
    context = {"note": drawn.append}
    for card, turn in ("A1", "A2", "B3", "B4"):
        assert (
            screen.draw(partial(page.render, context, view=View(card=card, turn=turn)))[1] == turn
        )
    assert drawn == ["A", "B"]


def test_each_turn_of_a_loop_is_kept_apart():
    drawn, screen = [], Pieces()
    page = template(
        "{% for card in cards %}{% kept loop.index %}{{ note(card) }}{% endkept %}{% endfor %}"
    )
    context = {"note": drawn.append}
    for cards in ("ABC", "AXC"):
        screen.draw(partial(page.render, context, cards=cards))
    assert drawn == list("ABCX")


@pytest.mark.parametrize(
    "source",
    [
        "{% kept %}{{ view.card }}{% endkept %}",
        "{% kept %}{{ view['card'] }}{% endkept %}",
        "{% kept %}{{ view.told() }}{% endkept %}",
        "{% kept %}{{ view|attr('card') }}{% endkept %}",
        "{% kept %}{{ table.card }}{% endkept %}",
        "{% kept %}{% set own = view %}{{ own.card }}{% endkept %}",
        "{% kept %}{% set view = view.card %}{{ view }}{% endkept %}",
        "{% kept %}{% kept %}{{ view.card }}{% endkept %}{% endkept %}",
        "{% kept %}{% include 'hand' %}{% endkept %}",
        "{% kept %}{{ view.lost.card if view.card == '' else view.card }}{% endkept %}",
        "{% kept %}{{ absent.card if absent is defined else view.card }}{% endkept %}",
        "{% set range = view.card %}{% kept %}{{ range }}{% endkept %}",
        "{% set hand %}{% kept %}{{ view.card }}{% endkept %}{% endset %}"
        "{% kept %}{{ hand }}{% endkept %}",
        "{% import 'macros' as m with context %}{% kept %}{{ m.hand() }}{% endkept %}",
        "{% macro hand() %}{{ view.card }}{% endmacro %}{% kept %}{{ hand() }}{% endkept %}",
        "{% for card in [view.card] %}{% kept %}{{ card }}{% endkept %}{% endfor %}",
    ],
)
def test_a_screen_that_passes_to_another_seat_shows_nothing_of_the_last(source):
    seats = [{"view": View(card=card), "table": {"card": card}} for card in ("<A>", "B")]
    assert shown(source, *seats) == ["&lt;A&gt;", "B"]


def test_equal_values_of_two_types_are_told_apart():
    assert shown("{% kept %}{{ n }}{% endkept %}", {"n": 1}, {"n": True}) == ["1", "True"]


@pytest.mark.parametrize(
    "body", ["{% include name %}", "{% import 'macros' as m with context %}{{ m.hand() }}"]
)
def test_a_block_whose_reading_cannot_be_followed_is_refused(body):
    with pytest.raises(TemplateSyntaxError, match="Move it out"):
        template("{% kept %}" + body + "{% endkept %}")
