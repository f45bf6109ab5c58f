from parlour.games.kruze.rules.ledger import place_of
from parlour.games.kruze.rules.player import Point, Swing

LEDGER = [Point(0, 1, 1_000), Point(1, 4, 950), Point(2, 2, 950), Point(3, 4, 1_550)]


def test_a_day_that_was_visited_twice_is_marked_at_the_visit_that_paid():
    assert place_of(Swing(4, "Trivia Day", 600, True), LEDGER) == 3
    assert place_of(Swing(4, "Trivia Day", -50, True), LEDGER) == 1


def test_a_day_that_has_been_thinned_out_is_not_marked():
    assert place_of(Swing(9, "Expenses", -75, False), LEDGER) is None
    assert place_of(None, LEDGER) is None
