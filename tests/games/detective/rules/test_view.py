from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.engine.dice import Dice
from parlour.games.detective.game import GAME
from tests.games.detective.disguise import disguise
from tests.games.detective.replaying import positions, replayed
from tests.games.detective.staging import after_random_moves, staged, turn


@settings(derandomize=True, max_examples=60, deadline=None)
@given(positions(), st.data())
def test_another_deal_that_fits_gives_the_same_view_and_the_same_events(match, data):
    seat = data.draw(st.sampled_from([None, *range(len(match.names))]))
    setup, state = disguise(match.setup, match.state, seat, Dice("other").stream("deal"))
    assert GAME.view(setup, state, seat) == match.view(seat)
    assert replayed(setup, state, seat) == replayed(match.setup, match.state, seat)


def test_a_disguise_changes_every_secret_and_none_of_the_seats_own():
    match = after_random_moves(12, "secrets", 3, 2)
    setup, state = disguise(match.setup, match.state, 0, Dice("other").stream("deal"))
    assert all(map(int.__ne__, setup.solution.numbers, match.setup.solution.numbers))
    assert setup.characters != match.setup.characters
    for real, false in ((match.setup.cards, setup.cards), (match.state.notes, state.notes)):
        assert [a == b for a, b in zip(real, false, strict=True)] == [True, False, False]


def test_a_disguise_keeps_the_ending():
    match = staged(2)
    turn(match, "woods", "call sam dagger money")
    setup, state = disguise(match.setup, match.state, 1, Dice("other").stream("deal"))
    assert GAME.view(setup, state, 1) == match.view(1)


def test_an_onlooker_has_no_secrets_unless_they_are_revealed():
    match = staged(2)
    assert (match.view(None).private, match.view(None).ending) == (None, None)
    revealed = GAME.reveal(match.setup, match.state)
    assert (revealed.ending.cards, revealed.to_act) == (match.setup.cards, 0)
