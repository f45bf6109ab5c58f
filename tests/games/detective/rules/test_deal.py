import subprocess
import sys
from collections import Counter

import pytest

from parlour.engine.errors import InvalidOption
from parlour.engine.match import Match
from parlour.engine.options import options_of, read_options
from parlour.games.detective.about import Options
from parlour.games.detective.game import GAME
from parlour.games.detective.rules.names import BY_SLUG, ITEMS, NUMBERS, SHAPES
from tests.games.detective.staging import dealt


def test_the_names_come_in_the_order_of_the_original():
    assert [" ".join(each.slug for each in items) for items in ITEMS.values()] == [
        "park meadow woods street subway ghetto hotel train house",
        "white-shark slippery-sam black-jack colonel-one-leg pigmalion long-john diamond-king "
        "blue-knight madam-wicked",
        "poison-dart dagger shotgun x-ray-laser hammer plutonium axe killer-bug cyanide",
        "money fame revenge hate political insanity self-defence accident passion",
    ]
    assert len(BY_SLUG) == 36


def test_each_of_up_to_six_players_has_a_shape():
    assert len(set(SHAPES)) == GAME.about.max_seats == 6
    with pytest.raises(InvalidOption, match="1 to 6 players"):
        Match.deal(GAME, Options(), "ABCDEFG", "seed")


def test_players_are_different_characters_and_none_is_the_murderer():
    for seed in range(200):
        setup = dealt(seed, 6).setup
        assert len({*setup.characters, setup.solution.character}) == 7


def test_each_player_is_told_their_character_in_secret():
    match, step = Match.deal(GAME, Options(), "AB", "seed")
    secrets = [
        (event.audience, event.character) for event in step.events if not event.reaches(None)
    ]
    assert secrets == list(enumerate(match.setup.characters))


def test_the_crime_the_throw_and_the_first_player_are_drawn_evenly():
    matches = [dealt(seed, 3) for seed in range(1800)]
    draws = [(*m.setup.solution.numbers, m.state.throw, m.to_act() + 1) for m in matches]
    for column, values in zip(zip(*draws, strict=True), (9, 9, 9, 9, 6, 3), strict=True):
        counts = Counter(column)
        assert sorted(counts) == list(range(1, values + 1))
        assert all(abs(count * values / 1800 - 1) < 0.25 for count in counts.values())


def test_every_column_of_every_card_is_a_shuffle_of_its_own():
    columns = [
        column
        for card in dealt("cards", 6).setup.cards
        for column in (card.characters, card.weapons, card.motives)
    ]
    assert all(sorted(column) == list(NUMBERS) for column in columns)
    assert len(set(columns)) == 18


def test_everybody_starts_in_the_park():
    assert dealt("start", 4).view().positions == (1, 1, 1, 1)


def test_the_first_player_can_be_named_but_must_have_a_seat():
    assert dealt("first", 3, first=3).to_act() == 2
    with pytest.raises(InvalidOption, match="Seat 4 cannot go first in a game of 3 players"):
        dealt("first", 3, first=4)


def test_a_rematch_passes_the_first_turn_on_and_keeps_the_other_options():
    options, firsts = Options(level=2, notebook=False), []
    for seed in range(4):
        match, _ = Match.deal(GAME, options, "ABC", str(seed))
        firsts.append(match.to_act())
        options = GAME.for_rematch(options, match.setup)
    assert firsts == [(firsts[0] + game) % 3 for game in range(4)]
    assert (options.level, options.notebook) == (2, False)


def test_the_options_describe_themselves():
    level, notebook, first = options_of(Options)
    assert (len(level.labels), notebook.default, first.hidden) == (2, True, True)
    assert read_options(Options, {"level": "2", "notebook": "off"}) == Options(2, False)


def test_the_rules_and_the_notebook_load_without_numpy():
    script = (
        "import sys, parlour.games.detective.game, parlour.games.detective.rules.notebook\n"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
