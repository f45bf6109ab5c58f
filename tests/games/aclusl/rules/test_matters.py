import pytest

from parlour import IllegalAction
from parlour.engine.effects import Newcomer, Pause, Reseat
from parlour.games.aclusl.game import GAME
from parlour.games.aclusl.rules.scoring import Tally
from tests.games.aclusl.tables import OWL, Library, Table, numbered


@pytest.fixture
def library():
    return Library(numbered(6), numbered(2, "owls"))


def test_the_defaults_are_the_originals():
    settings = Table().view.settings
    assert (settings.skill, settings.scoring, settings.order) == ("beginner", "points", "in-order")
    assert (settings.noise, settings.mouse, settings.puzzles) == (True, True, 0)


def test_only_the_host_changes_the_game():
    hosts = ["next", "pack movies", "packs", "set noise off", "players 2", "restore", "end"]
    anyones = ["save", "pause", "resume", "hint", "go", "e"]
    assert [line for line in hosts + anyones if GAME.is_hosts(GAME.parse(line))] == hosts
    assert [line for line in hosts + anyones if GAME.confirmation(GAME.parse(line))] == ["end"]


def test_next_gives_no_bonus_and_tells_the_solution(library):
    table = Table(library=library, mode="all-clues")
    table.spell()
    table.spell()
    solution = table.solution
    assert f"The solution was {solution}." in table.play("next")
    assert (table.each("points"), table.view.number, table.each("puzzles")) == ([4], 2, [1])
    assert table.each("fewest_misses") == [None]


def test_giving_up_the_last_puzzle_ends_the_game(library):
    table = Table(library=library, puzzles=1)
    table.play("next")
    assert table.match.outcome().winners == ()


def test_an_expert_can_step_down_for_a_vowel_and_back():
    table = Table(skill="expert")
    table.play("set skill beginner")
    assert table.view.deadline is None
    table.now = 7_000
    table.play("e", "set skill expert")
    assert (table.mark("e"), table.mark("i"), table.view.deadline) == ("right", "barred", 67_000)


def test_the_scoring_can_change_in_the_middle_of_a_clue():
    table = Table()
    table.spell()
    table.play("pass", "set scoring dollars")
    table.stop_on(500)
    table.play("h")
    assert (table.view.scores, table.each("at_risk")) == ((0,), [1_000])
    table.play("set scoring points")
    assert (table.view.phase, table.view.wheel, table.view.scores) == ("guessing", None, (1,))
    assert table.each("at_risk") == [0]


def test_a_change_of_order_moves_only_the_clues_not_yet_opened():
    orders = set()
    for seed in range(10):
        table = Table(seed=str(seed))
        table.play("b", "set order random")
        orders.add(table.match.state.board.texts)
        table.play("set order in-order")
        assert table.match.state.board.texts[:4] == OWL.clues
    assert len(orders) > 1
    assert {texts[0] for texts in orders} == {OWL.clues[0]}


def test_a_solved_puzzle_ends_when_its_clues_are_no_longer_needed():
    table = Table(mode="all-clues")
    table.spell()
    table.spell()
    table.play("set mode solution only")
    assert (table.view.phase, table.view.bonus) == ("between", 10)


def test_statistics_start_again_only_when_the_number_of_players_changes():
    table = Table(3)
    table.play("z", "q")
    table.spell()
    table.play("players Ann, Bob, bot 3")
    assert table.effects == (Reseat((Newcomer("Ann"), Newcomer("Bob"), Newcomer(bot=3))),)
    assert table.each("points") == [0, 0, 1]
    table.play("players 2")
    assert (table.view.players, table.view.turn) == ((Tally(), Tally()), 0)
    assert (table.row(0), table.view.rows[0].by) == ("Big eyes", None)
    assert "Player 3 completes the clue" in table.said()


def test_a_slot_brings_back_the_place_in_a_pack_in_a_later_game(library):
    first, done = Table(library=library, fresh=False), []
    for _ in range(2):
        done.append(first.solution)
        first.finish()
        first.play("go")
    first.play("z", "save")
    later = Table(library=library, seed="later", fresh=False)
    later.play("restore d with-stats")
    assert (later.view.number, later.each("points"), later.each("misses")) == (3, [28], [0])
    while later.view.phase != "choosing":
        done.append(later.solution)
        later.play("next")
    assert sorted(done) == [f"Owl {n}" for n in range(6)]


def test_statistics_are_restored_only_on_request_and_for_as_many_players(library):
    first = Table(2, library=library)
    first.finish()
    first.play("save 1")
    later = Table(library=library)
    with pytest.raises(IllegalAction, match="statistics for 2 players, not 1"):
        later.play("restore 1 with-stats")
    later.play("restore 1 without-stats")
    assert (later.view.number, later.view.scores) == (2, (0,))


def test_an_empty_slot_changes_nothing_and_slots_belong_to_their_pack(library):
    table = Table(library=library)
    table.play("save", "pack owls")
    before = table.match.state
    with pytest.raises(IllegalAction, match="Nothing is saved in slot D of Owls"):
        table.play("restore")
    assert table.match.state is before
    with pytest.raises(IllegalAction, match="Choose a pack first"):
        Table(pack="").play("save")


def test_a_pause_under_a_clock_hides_the_board():
    table = Table(skill="expert")
    table.play("b", "pause")
    assert table.effects == (Pause(True),)
    assert table.view.covered
    assert not any(row.cells for row in table.view.rows)
    assert "right" not in table.view.alphabet
    for line in ("g", "hint", "pause"):
        with pytest.raises(IllegalAction, match="paused"):
            table.play(line)
    table.play("resume")
    assert (table.effects, table.row()) == ((Pause(False),), "B__ ____")


def test_a_pause_with_no_clock_leaves_the_board_in_view():
    table = Table()
    table.play("b", "pause")
    assert table.row() == "B__ ____"


def test_ending_shows_the_board_and_pays_nothing_more():
    table = Table(2)
    table.spell()
    assert "The solution was Owl. Tom wins." in table.play("end", seat=1)
    assert (table.match.outcome().scores, table.row(3)) == ((1, 0), "It hoots")
    assert table.match.choices() == ()
