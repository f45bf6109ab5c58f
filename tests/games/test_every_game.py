"""What holds for every game in the registry.

With PARLOUR_RECORD=1, the playthroughs are written anew, and so is a stored game that is missing.
"""

import os
import sqlite3
from contextlib import closing
from importlib import import_module
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour import ParlourError, registry
from parlour.club.db import schema
from parlour.club.db.opening import open_database
from parlour.club.people.devices import TERMINAL, Device
from parlour.club.tables import lifecycle
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.engine.choices import random_line, random_move
from parlour.engine.dice import Dice
from parlour.engine.game import BEST
from parlour.engine.match import Match
from parlour.web.render.scene import Viewer, scene_of
from parlour.web.render.screens import Address, render_scene

GAMES = Path(__file__).parent
RECORD = bool(os.environ.get("PARLOUR_RECORD"))
LONGEST_WALK = 150


@pytest.fixture(params=list(registry.shelf()))
def game(request):
    return registry.load(request.param)


def deal(game, seed, seats=None, options=None):
    dice = Dice(seed).stream("test")
    seats = seats or dice.between(game.about.min_seats, game.about.max_seats)
    names = [f"Seat {number}" for number in range(seats)]
    return Match.deal(game, game.for_bots(options or game.about.options()), names, seed)


def wander(match, seed, steps=LONGEST_WALK):
    """Lines from the weakest bot, with random moves and asides among them. Play each in turn."""
    dice, bot = Dice(seed).stream("wander"), match.game.bot(1)

    def is_final(line):
        return match.game.confirmation(match.parse(line))

    for _ in range(steps):
        if match.outcome():
            return
        asides = [choice for choice in match.choices() if choice.kind == "aside"]
        if asides and dice.chance(15):
            yield random_line(dice.pick(asides), dice)
        elif dice.chance(10) and not is_final(line := random_move(match.choices(), dice)):
            yield line
        else:
            action = bot.choose(match.view(), dice)
            yield action if isinstance(action, str) else match.format(action)


def snapshot(match):
    return msgspec.json.encode((match.setup, match.state, match.dice.counters, match.move))


def test_random_play_always_has_a_legal_move_and_reaches_an_end(game):
    for number in range(12):
        match, _ = deal(game, f"random {number}")
        dice = Dice(str(number)).stream("player")
        while match.outcome() is None:
            assert match.move < 10_000
            for event in match.play(random_move(match.choices(), dice)).events:
                assert game.narrate(event, match.names)
        assert match.to_act() is None
        assert match.choices() == ()


def test_every_example_is_legal_and_every_action_survives_format_then_parse(game):
    match, _ = deal(game, "examples")
    dice = Dice("examples").stream("fields")
    for line in wander(match, "examples", 40):
        for choice in match.choices():
            trial = Match(game, match.names, match.setup, match.state, match.dice)
            assert trial.play(choice.example).kind == choice.kind
            action = game.parse(random_line(choice, dice))
            assert game.parse(game.format(action)) == action
        match.play(line)


def test_saving_and_loading_at_every_move_changes_nothing_that_follows(game, database):
    kept, opening = deal(game, "saved")
    seats = [Seat(name, TERMINAL.id) for name in kept.names]
    options = game.for_bots(game.about.options())
    table = lifecycle.open_table(
        database, TERMINAL, game.about.name, options, seats, "saved", False
    )
    events = [event for event in opening.events if event.reaches(0)]
    for line in wander(kept, "saved", 60):
        Session(database, table.id).play(TERMINAL, kept.to_act(), line)
        events += [event for event in kept.play(line).events if event.reaches(0)]
        assert snapshot(Session(database, table.id).match()) == snapshot(kept)
    assert Session(database, table.id).history(0) == events


def test_a_refused_action_changes_nothing_not_even_the_dice(game):
    match, _ = deal(game, "refused", game.about.max_seats)
    seen, refusals = ["", "nonsense", "\x1b[2J"], 0
    for line in wander(match, "refused", 40):
        seen.append(line)
        for wrong in [*seen[-12:], *seen[:3], f"{line} 99 99 99 99"]:
            for seat in (None, len(match.names) - 1):
                trial = Match(game, match.names, match.setup, match.state, match.dice, match.move)
                try:
                    trial.play(wrong, seat)
                except ParlourError:
                    refusals += 1
                    assert snapshot(trial) == snapshot(match)
        match.play(line)
    assert refusals > 10


def test_changing_what_a_seat_cannot_know_changes_nothing_that_it_is_shown(game, database):
    disguise = import_module(f"tests.games.{game.about.name}.disguise").disguise
    match, _ = deal(game, "secrets", min(3, game.about.max_seats))
    seats = [Seat(name, f"device {number}") for number, name in enumerate(match.names)]
    options = game.for_bots(game.about.options())
    table = lifecycle.open_table(database, TERMINAL, game.about.name, options, seats, "secrets")
    dice, differed = Dice("disguise").stream("disguise"), 0

    def shown(seat, setup, state, seed):
        position = msgspec.structs.replace(table.position, state=state)
        now = msgspec.structs.replace(table, setup=setup, position=position, seed=seed)
        viewer = Viewer(Device(f"device {seat}"))
        twin = Match(game, match.names, setup, state, match.dice)
        asides = [c.example for c in twin.choices(seat) if c.kind == "aside"]
        events = [e for line in asides for e in twin.play(line, seat).events]
        html = render_scene(scene_of(now, viewer), Address("http://parlour.test", True, False))
        return now.view(seat), events, html

    for line in wander(match, "secrets", 25):
        for seat in (0, len(seats) - 1, None):
            other = disguise(match.setup, match.state, seat, dice)
            differed += other != (match.setup, match.state)
            assert shown(seat, *other, "other") == shown(seat, match.setup, match.state, "secrets")
        match.play(line)
    assert differed > 10


def test_the_recorded_playthrough_still_plays_the_same(game):
    file = GAMES / game.about.name / "playthrough.txt"
    match, opening = deal(game, "recorded", min(2, game.about.max_seats))

    def told(events):
        only = {None: ""} | {seat: f"[{name} only] " for seat, name in enumerate(match.names)}
        return [only[event.audience] + game.narrate(event, match.names) for event in events]

    def best_lines():
        while match.outcome() is None:
            yield match.format(game.bot(BEST).choose(match.view(), match.bot_dice()))

    recorded = [] if RECORD else file.read_text("utf-8").splitlines()
    transcript = [f"Rules version {game.rules_version}", *told(opening.events)]
    for line in best_lines() if RECORD else (each[2:] for each in recorded if each[:2] == "> "):
        transcript += [f"> {line}", *told(match.play(line).events)]
    assert match.outcome()
    if RECORD:
        file.write_text("\n".join(transcript) + "\n", "utf-8")
    assert transcript == file.read_text("utf-8").splitlines()


def record_stored_games(game, file):
    """One game under way and one finished, with the views that they had when they were stored."""
    with closing(open_database()) as database:
        for seed, steps in (("under way", 12), ("finished", 10_000)):
            match, _ = deal(game, seed, min(2, game.about.max_seats))
            seats = [Seat(name, TERMINAL.id) for name in match.names]
            options = game.for_bots(game.about.options())
            if seed == "finished" and hasattr(options, "puzzles"):
                options = msgspec.structs.replace(options, puzzles=1)
            table = lifecycle.open_table(
                database, TERMINAL, game.about.name, options, seats, seed, False
            )
            session = Session(database, table.id)
            match = session.match()
            for line in wander(match, seed, steps):
                session.play(TERMINAL, match.to_act(), line)
                match.play(line)
        with closing(sqlite3.connect(database.file)) as connection:
            file.write_text("\n".join(connection.iterdump()) + "\n", "utf-8")


@pytest.mark.parametrize("version", range(1, schema.FORMAT + 1))
def test_stored_games_of_every_format_open_whole_and_go_on(game, version, tmp_path):
    file = GAMES / game.about.name / f"format-{version}.sql"
    if RECORD and not file.exists():
        record_stored_games(game, file)
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(file.read_text("utf-8"))
        stored = connection.execute(
            "SELECT table_id, step, state FROM steps ORDER BY step"
        ).fetchall()
    latest = {table_id: msgspec.json.decode(state) for table_id, _, state in stored}
    statuses = []
    with closing(open_database(f"sqlite:///{tmp_path / 'old.db'}")) as database:
        for table_id, state in latest.items():
            session = Session(database, table_id)
            table = session.table
            statuses.append(table.status)
            opened = msgspec.json.decode(msgspec.json.encode(table.position.state))
            assert {key: opened[key] for key in state} == state
            assert all(game.narrate(event, table.names) for event in session.history(0))
            assert render_scene(scene_of(table, Viewer(TERMINAL)), Address("", False, False))
            if table.status == "playing":
                session.play(TERMINAL, table.to_act, session.match().choices()[0].example)
                assert session.table.step == table.step + 1
    assert sorted(statuses) == ["ended", "playing"]


@pytest.mark.parametrize("name", list(registry.shelf()))
@settings(max_examples=150)
@given(data=st.data())
def test_any_text_gets_a_result_or_a_refusal_in_one_printable_line(name, data):
    match, _ = deal(registry.load(name), "any text", 1)
    words = [word for choice in match.choices() for word in choice.example.split()]
    text = st.text(st.characters(exclude_categories=()), max_size=12)
    line = " ".join(data.draw(st.lists(st.sampled_from(words) | text, max_size=5)))
    try:
        said = [match.game.narrate(event, match.names) for event in match.play(line).events]
    except ParlourError as error:
        said = [error.message]
    assert said
    assert not any(c < " " or "\x7f" <= c <= "\x9f" for c in "".join(said))
    assert "".join(said).encode()
