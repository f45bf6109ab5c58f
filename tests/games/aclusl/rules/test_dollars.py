import pytest

from parlour import IllegalAction
from parlour.games.aclusl.rules.wheel import WEDGE_MS, WINDOW_MS, wedge_at
from tests.games.aclusl.tables import Table


@pytest.fixture
def table():
    return Table(2, scoring="dollars")


def earn(table, amount, letter):
    table.stop_on(amount)
    table.play(letter)


def test_the_wheel_has_one_lose_turn_one_bankrupt_and_money(table):
    layout = table.view.wheel.layout
    money = [wedge for wedge in layout if isinstance(wedge, int)]
    assert (len(layout), layout.count("lose-turn"), layout.count("bankrupt")) == (24, 1, 1)
    assert (len(money), min(money), max(money)) == (22, 100, 1_000)


def test_no_letter_is_taken_while_the_wheel_spins(table):
    with pytest.raises(IllegalAction, match="Stop the wheel"):
        table.play("b")


def test_a_consonant_pays_for_each_place_and_a_vowel_pays_nothing(table):
    table.spell()
    table.play("pass")
    earn(table, 300, "t")
    assert (table.each("at_risk"), table.view.phase) == ([0, 900], "spinning")
    earn(table, 1_000, "a")
    assert (table.each("at_risk"), table.each("banked")) == ([0, 900], [0, 0])


def test_the_layout_lasts_for_a_clue(table):
    layout = table.view.wheel.layout
    earn(table, 100, "z")
    earn(table, 100, "b")
    assert table.view.wheel.layout == layout
    table.spell()
    table.play("pass")
    assert table.view.wheel.layout != layout


def test_the_wheel_stops_where_the_device_saw_it(table):
    wheel = table.view.wheel
    assert wedge_at(wheel, 25 * WEDGE_MS) == wedge_at(wheel, WEDGE_MS) == wheel.start + 1
    assert table.stop_on(900) == "Tom stops the wheel on $900, and may guess a letter."
    assert table.view.wheel.stopped == wheel.layout.index(900)


@pytest.mark.parametrize(
    ("now", "moment"), [(2_000, 2_001), (2_000, 1_999 - WINDOW_MS), (0, 0), (9, 10**17)]
)
def test_a_moment_that_cannot_be_believed_is_the_same_as_a_random_stop(now, moment):
    places = set()
    for seed in range(20):
        aimed, blind = (Table(seed=str(seed), scoring="dollars") for _ in range(2))
        aimed.now = blind.now = now
        aimed.play(f"stop {moment}")
        blind.play("stop")
        assert aimed.view == blind.view
        places.add(aimed.view.last[0].place)
    assert len(places) > 8


def test_a_pause_is_no_way_to_aim(table):
    table.now = 1_000
    table.play("pause", "resume", "stop 1000")
    assert not table.view.last[0].aimed


def test_solve_spells_with_no_wheel_and_no_pay_until_a_miss(table):
    earn(table, 500, "b")
    table.play("solve", "g", "s")
    assert (table.view.phase, table.each("at_risk")) == ("spelling", [500, 0])
    table.play("z")
    assert (table.view.phase, table.view.turn, table.each("misses")) == ("spinning", 1, [1, 0])


def test_only_whoever_completes_a_clue_keeps_its_money(table):
    earn(table, 500, "b")
    earn(table, 500, "z")
    earn(table, 200, "g")
    table.spell()
    assert (table.each("banked"), table.each("at_risk")) == ([0, 200], [0, 0])


def test_lose_turn_keeps_the_money_and_is_no_miss(table):
    earn(table, 500, "b")
    table.stop_on("lose-turn")
    assert (table.view.turn, table.each("at_risk"), table.each("misses")) == (1, [500, 0], [0, 0])


def test_bankrupt_takes_only_this_clues_money():
    table = Table(scoring="dollars")
    earn(table, 500, "b")
    table.spell()
    table.play("pass")
    earn(table, 300, "h")
    assert "loses $600 and the turn" in table.stop_on("bankrupt")
    assert (table.each("banked"), table.each("at_risk")) == ([500], [0])


def test_the_solution_needs_no_wheel_and_pays_a_thousand(table):
    table.spell()
    assert table.view.wheel is None
    table.play(*"owl")
    assert (table.view.scores, table.view.bonus) == ((1_000, 0), 0)


def test_a_beginners_repeat_keeps_the_spin(table):
    earn(table, 500, "b")
    earn(table, 700, "b")
    assert (table.view.phase, table.each("at_risk")) == ("guessing", [500, 0])
    table.play("g")
    assert table.each("at_risk") == [1_200, 0]


def test_next_drops_the_clues_money(table):
    earn(table, 500, "b")
    table.play("next")
    assert table.each("at_risk") == table.each("banked") == [0, 0]
