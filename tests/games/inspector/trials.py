"""Trying a line many times over, and trying one that must be refused."""

import pytest

from parlour.engine.errors import ParlourError
from parlour.games.inspector.rules.events import Noticed
from tests.games.inspector.staging import fork, played, put


def outcomes(match, *lines, trials=1500):
    """The states that these lines lead to, with other dice each time."""
    return [played(fork(match, luck), *lines).state for luck in range(trials)]


def assert_chance(hits, chance):
    """The share of true values is within three and a half standard errors of `chance`."""
    hits = list(map(bool, hits))
    error = (chance * (1 - chance) / len(hits)) ** 0.5
    assert sum(hits) / len(hits) == pytest.approx(chance, abs=3.5 * error)


def refusal(match, line):
    """Why a line is refused, once it is sure that nothing has changed."""
    before = match.state, dict(match.dice.counters), match.move
    with pytest.raises(ParlourError) as caught:
        match.play(line)
    assert (match.state, match.dice.counters, match.move) == before
    return caught.value.message


def notices(state):
    return [event.what for event in state.last if isinstance(event, Noticed)]


def one_west(match):
    """Stand back, so that a step east passes the corner that the match is on."""
    return put(match, match.state.position.toward("west"))
