import jinja2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from parlour.web.render.environment import Environment

BOTH = [each(autoescape=True) for each in (Environment, jinja2.Environment)]


class Word(str):
    __slots__ = ()


@given(st.text("a<>&'\"") | st.text().map(Markup) | st.text("<a").map(Word) | st.integers())
def test_a_value_is_escaped_as_jinja_would(value):
    ours, theirs = (each.from_string("{{ value }}{{ [value] }}") for each in BOTH)
    assert ours.render(value=value) == theirs.render(value=value)


@pytest.mark.parametrize(
    "source",
    [
        "{{ word if false }}{{ none }}{{ word|upper }}",
        "{% autoescape false %}{{ word }}{% endautoescape %}",
        "{% macro m(a, b='<') %}{{ a }}{{ b }}{{ caller() }}{% endmacro %}"
        "{% for n in 'ab' %}{% call m(n, b=word) %}<i>{% endcall %}{% endfor %}",
        "{% for n in 'ab' %}{% set word = n %}{{ peek('word') }}{% endfor %}{{ peek('word') }}",
        "{{ step(empty) is defined }}",
    ],
)
def test_a_template_means_what_it_would_in_jinja(source):
    peek = jinja2.pass_context(lambda context, name: context[name])
    context = {"word": "<b>", "peek": peek, "step": next, "empty": iter(())}
    ours, theirs = (each.from_string(source).render(context) for each in BOTH)
    assert ours == theirs
