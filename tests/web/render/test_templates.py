from parlour.web.render.templates import TEMPLATES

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
