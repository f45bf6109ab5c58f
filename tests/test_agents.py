import pytest
from pettingzoo.test import api_test, seed_test

import parlour
from parlour import registry
from parlour.agents import env
from tests.support.auction import Auction

# Its advice is for spaces of numbers, and ours are text.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")

TABLES = [(name, {}) for name in registry.shelf()]
TABLES += [("detective", {"seats": 3}), ("aclusl", {"seats": 2, "bots": 1}), (Auction, {})]


@pytest.mark.parametrize(("game", "options"), TABLES)
def test_pettingzoos_own_tests_pass(game, options):
    api_test(env(game, **options), num_cycles=60)
    seed_test(lambda: env(game, **options), num_cycles=30)


def test_a_seed_deals_what_it_deals_anywhere_else():
    table = env("detective", level=2)
    table.reset(seed=7)
    assert table.infos["player_0"]["view"] == parlour.new_match("detective", "7", level=2).view()


def test_an_agent_reads_its_own_secrets_alone_and_is_paid_at_the_end():
    table = env(Auction)
    table.reset(seed=1)
    table.step("bid 2")
    assert "Player 1 bids 2." in table.observe("player_0")
    assert "bids" not in table.observe("player_1")
    assert "bid, then the coins (0 to 6)" in table.last()[0]
    for line in ("bid 0", "bid 2") * 2 + ("bid 0",):
        table.step(line)
    assert all(table.terminations.values())
    assert table.rewards == {"player_0": 1, "player_1": -1}


@pytest.mark.parametrize(("line", "code"), [("bid 7", "illegal"), ("x", "invalid"), (3, "invalid")])
def test_a_refused_line_is_explained_and_the_agent_is_asked_again(line, code):
    table = env(Auction)
    table.reset()
    table.step(line)
    observation, reward, *_, info = table.last()
    assert (table.agent_selection, reward, info["error"]["code"]) == ("player_0", 0, code)
    assert info["error"]["message"] in observation


def test_an_agent_that_gets_nowhere_is_cut_short():
    table = env(Auction, max_steps=3)
    table.reset()
    for _ in range(3):
        table.step("hint")
    assert all(table.truncations.values())
    assert not any(table.terminations.values())
