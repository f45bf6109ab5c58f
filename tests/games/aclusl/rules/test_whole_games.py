from contextlib import suppress
from itertools import product
from typing import get_args

import msgspec
import pytest

from parlour import IllegalAction
from parlour.engine.choices import random_line, random_move
from parlour.engine.dice import Dice
from parlour.engine.match import Match, Ruling
from parlour.games.aclusl.about import Options, Scoring, Skill
from parlour.games.aclusl.game import GAME
from parlour.games.aclusl.rules.events import Phase
from parlour.games.aclusl.rules.pack import Mode, Puzzle
from tests.games.aclusl.disguise import disguise
from tests.games.aclusl.tables import OWL, Library, Table, pack_of

MIXES = list(product(get_args(Skill), get_args(Scoring), get_args(Mode)))

MEDDLING = [
    *(f"set skill {skill}" for skill in get_args(Skill)),
    *(f"set scoring {scoring}" for scoring in get_args(Scoring)),
    *(f"set mode {mode}" for mode in get_args(Mode)),
    *("set order random", "set order in-order", "players 1", "players 3", "next", "packs"),
    *("pack birds", "save", "restore", "restore with-stats", "hint", Ruling.SKIP),
]


@pytest.mark.parametrize(("skill", "scoring", "mode"), MIXES)
def test_bots_play_every_mix_to_the_end_under_the_clock(skill, scoring, mode):
    table = Table(3, pack="potluck", skill=skill, scoring=scoring, mode=mode, puzzles=2)
    bots, heard = [GAME.bot(strength) for strength in (1, 2, 3)], 0
    while (seat := table.match.to_act()) is not None:
        assert table.match.move < 3_000
        for event, bot in product(table.log[heard:], bots):
            bot.observe(event)
        heard = len(table.log)
        table.now += 900
        if table.view.deadline is not None and table.match.move % 11 == 5:
            table.run_out()
        else:
            table.play(bots[seat].choose(table.view, table.match.bot_dice()))
    assert sum(table.each("solutions")) == 2
    assert mode == "solution-only" or sum(table.each("clues")) == 8
    assert ("out of time" in table.said()) == (skill != "beginner")
    assert table.match.outcome().winners
    assert GAME.review(table.view).sentences


@pytest.mark.parametrize(("skill", "scoring", "mode"), MIXES)
def test_what_cannot_be_known_changes_no_view(skill, scoring, mode):
    table = Table(2, pack="movies", skill=skill, scoring=scoring, mode=mode, puzzles=1)
    match, dice, changed = table.match, Dice("secrets").stream("test"), 0
    while match.to_act() is not None:
        if match.move % 3 == 0:
            setup, state = disguise(match.setup, match.state, 0, dice)
            assert GAME.view(setup, state, 0) == match.view(0)
            changed += state.board != match.state.board
        table.play(random_move(match.choices(), dice))
    assert changed > match.move // 4


def test_meddling_in_any_phase_leaves_a_game_that_can_be_saved_told_and_played():
    pack = pack_of(OWL, Puzzle("Ox", ("1", "Ah, é", "2", "3")), Puzzle("Yak", ("Hm",) * 4))
    table, dice = Table(2, library=Library(pack)), Dice("meddling").stream("test")
    match, phases = table.match, set()
    for _ in range(4_000):
        table.now += 300
        if dice.chance(8) or (table.view.turn is None and dice.chance(50)):
            phases.add(table.view.phase)
            with suppress(IllegalAction):
                table.play(dice.pick(MEDDLING))
        else:
            assert table.play(random_move(match.choices(), dice))
        state = match.state
        assert msgspec.json.decode(msgspec.json.encode(state), type=GAME.state_type) == state
        assert GAME.view(*disguise(match.setup, state, 0, dice), 0) == match.view(0)
    assert phases == set(get_args(Phase)) - {"over"}
    stored = msgspec.json.encode(table.log)
    assert msgspec.json.decode(stored, type=list[GAME.event_type]) == table.log


def test_every_choice_offered_is_legal():
    table, dice = Table(2, pack="", scoring="dollars", puzzles=2), Dice("choices").stream("test")
    match = table.match
    while match.to_act() is not None:
        if match.move % 20 == 0 or table.view.turn is None:
            for seat in (0, 1):
                for choice in match.choices(seat):
                    for line in (choice.example, random_line(choice, dice)):
                        copy = Match(
                            GAME,
                            match.names,
                            match.setup,
                            match.state,
                            match.dice,
                            0,
                            table.library,
                        )
                        copy.play(line, seat)
        table.play(random_move(match.choices(), dice))


def test_a_game_for_bots_has_a_pack_and_an_end():
    assert GAME.for_bots(Options()) == Options(pack="movies", puzzles=5)
    assert GAME.for_bots(Options(pack="states", puzzles=2)) == Options(pack="states", puzzles=2)


def test_a_replay_shows_the_whole_board():
    match = Table().match
    assert "".join(GAME.reveal(match.setup, match.state).rows[3].cells) == "It hoots"
