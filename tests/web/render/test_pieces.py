from parlour.web.render.pieces import RecentPieces, cached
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


def test_a_screen_keeps_its_pieces_while_other_tables_fill_the_shared_cache():
    drawn, recent = [], RecentPieces()

    def piece(value):
        drawn.append(value)
        return f"<b>{value}</b>"

    for page in range(8):
        with recent.drawing():
            assert (cached(piece, 1), cached(piece, True)) == ("<b>1</b>", "<b>True</b>")
        for other in range(5_000 * (page == 0)):
            cached(str, other)
    assert drawn == [1, True]
