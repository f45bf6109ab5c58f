from parlour.engine.bots import play_out
from parlour.engine.game import RandomPlayer
from parlour.engine.match import Match
from parlour.games.detective.about import Options
from parlour.games.detective.game import GAME
from parlour.games.detective.rules.events import Dealt, Threw


class Listener(RandomPlayer):
    def __init__(self):
        super().__init__(GAME)
        self.heard = []

    def observe(self, event):
        self.heard.append(event)


def test_a_bot_hears_the_public_events_and_its_own_in_order():
    match, opening = Match.deal(GAME, Options(), ["Deaf", "Keen"], "x")
    keen = Listener()
    play_out(match, opening.events, [RandomPlayer(GAME), keen])
    assert match.outcome() is not None
    assert {event.audience for event in keen.heard} == {None, 1}
    assert [type(event) for event in keen.heard[1:3]] == [Dealt, Threw]
    own_throws = [e.number for e in keen.heard if isinstance(e, Threw) and e.seat == 1]
    assert own_throws == list(range(1, match.view().taken[1] + 1))
