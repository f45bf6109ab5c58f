import json

from hypothesis import given
from hypothesis import strategies as st

from parlour.web.render.changes import changes
from tests.support.serving import with_html

pages = st.lists(st.sampled_from("abcdef"), min_size=1, max_size=30)


@given(pages, pages)
def test_the_changes_make_the_new_page_of_the_old(old, new):
    frame = json.dumps({"lines": changes(old, new)})
    assert with_html(frame, "\n".join(old))["html"] == "\n".join(new)


def test_a_move_sends_a_small_part_of_the_page(server):
    client = server.client()
    screen = client.sit(client.open_table("diamond"))
    screen.play("ask witch 14")
    screen.play("mark witch 14 lie")
    assert len(json.dumps(screen.received[-2]["lines"])) < len(screen.html) / 5
