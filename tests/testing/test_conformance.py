"""The conformance tests pass a sound game from another package, and catch an unsound one."""

import pytest

from parlour import registry
from parlour.kit import conformance
from tests.support.auction import disguise
from tests.support.plugins import AUCTION


@pytest.mark.usefixtures("auction")
class TestAGameWithNothingButRules(conformance("auction", disguise)):
    test_the_recorded_playthrough_still_plays_the_same = None
    test_stored_games_of_every_format_open_whole_and_go_on = None


@pytest.mark.parametrize(
    ("sound", "unsound", "test", "message"),
    [
        ("View(worth, state.points, s", "View(worth, state.purses, s", "cannot_know", "secret"),
        (", coins, audience=seat)", ", purses[seat])", "outright", r"Bid.coins tells state.purses"),
        ("kit.Step(state)\n", "kit.Step(state, (Sold(worths[2]),))\n", "outright", r"setup\[2\]"),
        ("action.advice, audience=seat", "state.purses[seat]", "cannot_know", "asides"),
        ("    lot: int", "    lot: str", "of_the_types", r"got `int` - at `\$.lot`"),
        ("Bid | Sold | Noted", "Bid | Noted", "of_the_types", "Invalid value 'sold'"),
        (", has_hands=True", "", "have_hands", "set has_hands=True"),
        ("    kit.Hints,\n", "", "what_it_has", "unless the game inherits Hints"),
    ],
    ids=["view", "move", "deal", "hint", "annotation", "union", "no hands", "no protocol"],
)
def test_a_fault_is_named(plugins, database, sound, unsound, test, message):
    assert sound in AUCTION
    plugins.install(source=AUCTION.replace(sound, unsound))
    suite = conformance("auction", disguise)()
    run = next(getattr(suite, name) for name in dir(suite) if test in name)
    with pytest.raises(AssertionError, match=message):
        run(registry.load("auction"), *[database] * (test == "cannot_know"))
