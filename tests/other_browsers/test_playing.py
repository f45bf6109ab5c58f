"""A whole game of each, by the page's own controls. Any script error fails the test."""

import pytest

from tests.support.pressing import ENTER, aclusl, detective, diamond, inspector, kruze
from tests.support.serving import eventually


@pytest.mark.parametrize(
    ("make_move", "query", "strength"),
    [
        (diamond, "seed=moonlight", 3),
        (detective, "seed=tour&seat-1=bot-1", 3),
        (aclusl, "seed=quiz&option-pack=states&option-puzzles=1&option-scoring=dollars", 3),
        (inspector, "seed=quick-27", 2),  # The fair bot takes no detours.
        (kruze, "seed=year+87", 3),
    ],
    ids=["diamond", "detective", "aclusl", "inspector", "kruze"],
)
def test_a_game_is_played_to_its_end_and_replayed(player, make_move, query, strength):
    table = player.play(make_move.__name__, query, make_move, strength)
    assert player.text_of(".seed code") == table.seed

    if player.sees(".playback"):
        player.click("#cruise")
    player.click('.seed [href$="/replay"]')
    player.click("#replay-forward")
    player.wait_for('#replay-link[href$="step=1"]')
    for path in (f"/table/{table.id}/share", f"/hall/{table.name}", "/records"):
        player.go(path)
        assert player.text_of("h1") != "Sorry"


@pytest.mark.parametrize("path", ["/daily", "/players", "/data", "/kruze"])
def test_the_other_pages_open(player, path):
    player.go(path)
    assert player.text_of("h1") != "Sorry"


def test_the_pack_maker_checks_what_is_typed(player):
    player.go("/packs")
    player.click('[data-start="/packs/template/draft"]', "#cell-E7")
    player.type("#cell-E7", ENTER)
    for column, text in zip("ABCDE", ["Kite", "Flies", "On a string", "Bird", "Tail"], strict=True):
        player.click(f"#cell-{column}8")
        player.type(f"#cell-{column}8", text)
    eventually(lambda: "4 puzzles, ready to play" in player.text_of("#verdict"))


def test_a_script_error_is_noticed(player):
    """The page's own script is led to open a heading as if it were a dialog."""
    player.browser.run(
        "() => { const h = document.querySelector('h1'); h.id = h.dataset.open = 'h' }"
    )
    player.click("h1")
    assert "page.js" in player.take_faults()
