import pytest
from msgspec.structs import replace
from rich.console import Console

from parlour.games.kruze.rules.ledger import MAX_POINTS, place_of, swung
from parlour.games.kruze.rules.player import Player, Point, Swing
from parlour.games.kruze.terminal.ending import chart

LEDGER = [Point(0, 1, 1_000), Point(1, 4, 950), Point(2, 2, 950), Point(3, 4, 1_550)]


def test_a_day_that_was_visited_twice_is_marked_at_the_visit_that_paid():
    assert place_of(Swing(4, "Trivia Day", 600, True), LEDGER) == 3
    assert place_of(Swing(4, "Trivia Day", -50, True), LEDGER) == 1


def test_a_day_that_has_been_thinned_out_is_not_marked():
    assert place_of(Swing(9, "Expenses", -75, False), LEDGER) is None
    assert place_of(None, LEDGER) is None


@pytest.mark.parametrize("lucky", range(20, 24))
def test_a_long_years_chart_keeps_its_peak_and_its_best_and_worst_days(lucky):
    player = Player()
    for day in range(1, 300):
        amount = {lucky: 90_000, lucky + 1: 40, lucky + 2: -9_000, 51: -70_000}.get(day, -1)
        player = replace(player, day=day, rolls=day, cash=player.cash + amount)
        player = swung(player, Swing(day, "A day", amount, True))
        if day == lucky + 1:
            peak = player.ledger[-1]
    ledger = player.ledger
    assert len(ledger) <= MAX_POINTS
    assert max(ledger, key=lambda point: point.worth) == peak
    marked = [ledger[place_of(swing, ledger)].day for swing in (player.luckiest, player.worst)]
    assert marked == [lucky, 51]
    drawn = "".join(segment.text for segment in Console().render(chart(player, 24, 10)))
    assert "█" in drawn.splitlines()[1]
