import pytest
from msgspec.structs import replace

from parlour.engine.dice import Dice
from parlour.games.inspector.rules.events import Heard
from parlour.games.inspector.rules.goods import Inventory
from parlour.games.inspector.rules.grid import Layout, draw_layout, keeps_moving, reward, way_to_win
from parlour.games.inspector.rules.state import Arrest, Beggar, Street
from parlour.games.inspector.text.scene_wording import say_grid
from tests.games.inspector.staging import KIT, fork, meeting, played
from tests.games.inspector.trials import assert_chance

UNARMED = Inventory(handcuffs=2)


def chase(you, him, pattern, wraps=False, inventory=KIT, **fields):
    layout = Layout(wraps, you, him, tuple(pattern.split()))
    return meeting(2, inventory=inventory, scene=Arrest(2, layout, you, him, **fields))


def is_caught(match):
    return 2 in match.view().caught


def shots(match, line):
    return played(match, line).view().scene.shots


def test_stepping_onto_the_square_between_you_catches_him():
    assert is_caught(played(chase((2, 1), (4, 1), "west"), "right"))


def test_swapping_squares_is_no_catch():
    match = played(chase((3, 1), (4, 1), "west"), "right")
    assert (match.view().scene.you, match.view().scene.him) == ((4, 1), (3, 1))


def test_meeting_round_a_corner_catches_him():
    assert is_caught(played(chase((1, 2), (2, 1), "west"), "up"))


def test_only_you_fire_when_he_steps_into_your_line():
    assert shots(chase((2, 1), (5, 2), "north"), "right") == ("you",)


def test_only_he_fires_when_you_move_away_along_his_line():
    assert shots(chase((2, 1), (5, 1), "west"), "left") == ("him",)


def test_you_both_fire_when_you_follow_him_along_a_line():
    assert shots(chase((1, 1), (4, 1), "east"), "right") == ("you", "him")


@pytest.mark.parametrize(
    ("you", "him", "way", "line"),
    [
        ((3, 3), (4, 3), "west", "stay"),
        ((2, 1), (3, 1), "north", "east"),
        ((1, 3), (2, 3), "west", "west"),
    ],
)
def test_no_other_way_of_sharing_a_square_is_a_catch_or_a_shot(you, him, way, line):
    scene = played(chase(you, him, way), line).view().scene
    assert (scene.you, scene.shots) == (scene.him, ())


def test_he_repeats_his_pattern_one_move_to_each_of_yours():
    scene = played(chase((1, 1), (5, 5), "north east south"), *["stay"] * 4).view().scene
    assert (scene.him, scene.watched) == ((6, 4), ("north", "east", "south", "north"))
    assert "north, east, south, north" in say_grid(scene)[-1]


def test_a_wall_thumps_and_the_move_still_counts_but_not_for_firing():
    match = chase((1, 1), (9, 1), "east south")
    assert Heard("thump") in match.play("west").events
    scene = match.view().scene
    assert (scene.you, scene.him, scene.shots) == ((1, 1), (9, 1), ())
    assert played(match, "stay").view().scene.him == (9, 2)


def test_a_wrapping_grid_wraps_for_both_of_you():
    scene = played(chase((1, 3), (5, 1), "north", wraps=True), "west").view().scene
    assert (scene.you, scene.him) == ((9, 3), (5, 7))


def test_shots_do_not_wrap():
    assert shots(chase((7, 3), (2, 4), "north", wraps=True), "east") == ()


def test_a_beep_and_words_say_which_edges_the_grid_has():
    kinds = set()
    for luck in range(12):
        match = fork(meeting(2), luck)
        (beep,) = match.play("arrest").events
        scene = match.view().scene
        kinds.add(
            (scene.wraps, beep.sound, "walls" in say_grid(scene)[0], scene.width, scene.height)
        )
    assert kinds == {(True, "low-beep", False, 9, 7), (False, "high-beep", True, 9, 7)}


def test_a_shot_takes_a_phaser_and_spends_a_charge():
    assert played(chase((2, 1), (5, 2), "north"), "east").state.inventory.bullet == KIT.bullet - 1
    for kit in (replace(KIT, phaser=0), replace(KIT, bullet=0)):
        assert shots(chase((2, 1), (5, 2), "north", inventory=kit), "east") == ()


def test_hit_five_times_he_stops_and_you_walk_onto_him():
    match = played(chase((2, 1), (5, 2), "north west", hits=4), "east", "east")
    scene = match.view().scene
    assert (scene.has_stopped, scene.him, scene.hits, scene.shots) == (True, (5, 1), 5, ())
    assert is_caught(played(match, "east"))
    assert match.state.cash == 12_000 + 10_000


@pytest.mark.parametrize("hits", [0, 4])
def test_hit_five_times_you_are_wounded_and_he_escapes_even_if_he_is_too(hits):
    match = played(chase((1, 1), (4, 1), "east", hits=hits, wounds=4), "east")
    assert match.state.scene == Beggar("shots")
    assert match.state.wanted[1] not in (None, match.state.position)


def test_leaving_lets_him_escape_and_forgets_the_hits():
    match = played(chase((1, 1), (4, 4), "east", hits=3, wounds=2), "leave")
    assert (match.state.scene, match.view().lights.wanted) == (Street(), False)
    match.state = replace(match.state, position=match.state.wanted[1])
    scene = played(match, "arrest").view().scene
    assert (scene.hits, scene.wounds) == (0, 0)


@pytest.mark.parametrize(
    ("hits", "wounds", "pay"),
    [(0, 0, 5_000), (5, 0, 10_000), (5, 1, 10_000), (5, 2, 9_000), (2, 1, 7_000), (0, 4, 2_000)],
)
def test_the_reward_counts_hits_and_all_wounds_but_the_first(hits, wounds, pay):
    assert reward(hits, wounds) == pay


def test_the_prisoner_leaves_with_a_pair_of_handcuffs():
    view = played(chase((2, 1), (4, 1), "west", hits=2, wounds=3), "east").view()
    assert (view.inventory.handcuffs, view.handcuffs_owed, view.cash) == (1, 1, 12_000 + 5_000)


def test_a_pattern_that_wears_out_against_a_wall_is_not_used():
    assert not keeps_moving(Layout(False, (9, 7), (5, 5), ("north", "west", "west", "north")))
    assert keeps_moving(Layout(False, (9, 7), (5, 5), ("north", "north", "north", "south")))


def test_every_scene_can_be_won_unarmed_and_unhurt():
    dice = Dice("layouts").stream("grid")
    layouts = [draw_layout(dice) for _ in range(600)]
    assert {len(layout.pattern) for layout in layouts} == set(range(4, 17))
    assert_chance((layout.wraps for layout in layouts), 0.5)
    for layout in layouts:
        match = chase(layout.you, layout.him, " ".join(layout.pattern), layout.wraps, UNARMED)
        played(match, *(way or "stay" for way in way_to_win(layout)))
        assert keeps_moving(layout)
        assert match.state.takings.arrests == 5_000
