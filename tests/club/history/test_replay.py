import pytest
from sqlalchemy import select

from parlour import registry
from parlour.club.db.schema import bundles, tables
from parlour.club.errors import Locked, NotAllowed, NotFound, StoreError
from parlour.club.history.replay import Replay, find
from parlour.club.people import security
from parlour.club.people.devices import TERMINAL
from parlour.club.tables import lifecycle, store
from parlour.engine.errors import InvalidOption
from parlour.games.detective.review.findings import judged
from parlour.games.detective.text.narration import solved
from parlour.games.diamond.text.narration import percent
from tests.support.replays import one_of_each, play_on, sit

pytestmark = pytest.mark.on("sqlite")
on_both = pytest.mark.on("sqlite", "postgres")


@pytest.fixture
def ids(database):
    return one_of_each(database)


def frames(database, table_id):
    replay = Replay(database, table_id, TERMINAL)
    return replay.table, [replay.frame(step) for step in range(replay.last + 1)]


@pytest.mark.parametrize("name", list(registry.shelf()))
def test_every_stored_event_is_told_and_no_rule_is_run(database, ids, name, monkeypatch):
    for rule in ("start", "apply", "expire", "skip"):
        monkeypatch.setattr(type(registry.load(name)), rule, None, raising=rule == "apply")
    table, all_frames = frames(database, ids[name])
    with database.read() as connection:
        entries = store.read_entries(connection, table)
    assert [frame.events for frame in all_frames] == [entry.events for entry in entries]
    for frame in all_frames:
        for event in frame.events:
            assert table.game.narrate(event, table.names) in "\n".join(frame.told)
    assert all_frames[0].secrets
    assert all_frames[1].deed.startswith("Ann: ")
    assert any(frame.notes for frame in all_frames[:-1])
    assert all_frames[-1].notes


def test_each_question_of_diamond_thief_has_its_truth_and_its_worth(database, ids):
    table, all_frames = frames(database, ids["diamond"])
    chart, ending = table.game.review(table.view(0)).chart, table.view(0).ending
    for number, frame in enumerate(all_frames[1:-1], 1):
        is_wrong = ending.slip(frame.view.last.suspect, frame.view.last.hour) is not None
        assert frame.notes[0].startswith("That was wrong") == is_wrong
        assert frame.notes[1].startswith(f"Question {number} ")
        assert percent(chart[number]) in frame.notes[1]
        assert frame.curve.here == (number, chart[number])
    assert ending.thieves[0] in all_frames[0].secrets[0]


def test_detective_shows_private_events_and_each_verdict_with_its_turn(database, ids):
    table, all_frames = frames(database, ids["detective"])
    assert all_frames[0].secrets[0] == solved(table.setup.solution)
    assert sum(line.startswith("To Bob alone: You are") for line in all_frames[0].told) == 1
    for name, verdicts in zip(
        table.names, table.game.review(table.view(None)).verdicts, strict=True
    ):
        own = [frame.notes[0] for frame in all_frames if frame.notes and name in frame.deed]
        assert own == [judged(verdict) for verdict in verdicts]
    assert [note.split()[0] for note in all_frames[-1].notes[-2:]] == ["Ann", "Bob"]


def test_aclusl_tells_the_letters_found_from_those_still_hidden(database, ids):
    table, all_frames = frames(database, ids["aclusl"])
    for frame in all_frames[:-1]:
        row = frame.view.rows[frame.view.current]
        seen = table.game.view(table.setup, frame.position.state, None).rows[row.number]
        assert all(row.cells)
        blanks = {place for place, cell in enumerate(seen.cells) if not cell}
        assert frame.view.unfound_places(row) == blanks


def test_inspector_x_says_where_the_wanted_are_and_what_each_arrest_paid(database, ids):
    table, all_frames = frames(database, ids["inspector"])
    x, y = all_frames[0].position.state.wanted[0].x, all_frames[0].position.state.wanted[0].y
    assert f"Grinbow is at avenue {x}, street {y}." in all_frames[0].secrets
    paid = [note for frame in all_frames for note in frame.notes if note.startswith("That arrest")]
    assert len(paid) == len(table.view(0).caught) > 0


def test_willys_number_is_told_before_the_roll_that_it_is_for(database, ids):
    _, all_frames = frames(database, ids["kruze"])
    rolls = [frame for frame in all_frames if getattr(frame.events[0], "secret", None)]
    assert len(rolls) > 50
    for frame in rolls:
        told = f"Willy's number for the next roll is {frame.events[0].secret}."
        assert all_frames[frame.step - 1].secrets == (told,)
        player = frame.view.players[frame.events[0].seat]
        assert frame.curve.here == (player.rolls, player.worth)


def test_a_skipped_turn_and_a_hint_are_steps_too(database):
    session = sit(database, "detective")
    session.skip(TERMINAL, 0)
    session.play(TERMINAL, 1, "hint")
    _, all_frames = frames(database, play_on(session))
    assert [frame.deed for frame in all_frames[1:3]] == ["The host skips Ann", "Bob: hint"]
    assert all_frames[2].told[0].startswith("To Bob alone: Hint:")


@on_both
def test_a_step_of_a_long_game_needs_only_its_own_bundle(database, ids):
    replay = Replay(database, ids["inspector"], TERMINAL)
    frame = replay.frame(150)
    with database.write() as connection:
        others = bundles.update().filter_by(table_id=ids["inspector"]).where(bundles.c.number != 2)
        connection.execute(others.values(data=b"spoilt"))
    assert replay.frame(150) == frame
    with pytest.raises(StoreError, match="Step 6 of this saved game is damaged"):
        replay.frame(7)


def test_an_unfinished_game_is_refused_and_so_is_one_that_was_put_away(database):
    table_id = sit(database, "diamond").table.id
    with pytest.raises(NotAllowed, match="not over"):
        Replay(database, table_id, TERMINAL)
    lifecycle.close(database, table_id, TERMINAL)
    with pytest.raises(NotAllowed, match="put away"):
        Replay(database, table_id, TERMINAL)


def test_a_replay_takes_the_pin(database, ids):
    security.register(database, TERMINAL, "Ann", "4711")
    security.switch_on(database, TERMINAL, "open sesame")
    with pytest.raises(Locked):
        Replay(database, ids["diamond"], TERMINAL)


@on_both
def test_a_game_is_found_by_its_link_by_the_start_of_its_id_or_as_the_latest(database, ids):
    wanted = ids["detective"]
    for text in (wanted, wanted[:10].upper(), f"http://localhost:1/table/{wanted}/replay?step=3"):
        assert find(database, text) == wanted
    with database.write() as connection:
        store.update(connection, wanted, updated_at=database.now() + 1)
    sit(database, "diamond")
    assert find(database, None) == wanted


@on_both
def test_no_game_or_several_are_refused_in_words(database):
    with pytest.raises(NotFound, match="No game has been finished"):
        find(database, None)
    table_id = sit(database, "diamond").table.id
    with database.write() as connection:
        row = connection.execute(select(tables)).one()._asdict()
        connection.execute(tables.insert().values(row | {"id": table_id[:8] + "z"}))
    with pytest.raises(NotFound, match="2 games have ids that begin"):
        find(database, table_id[:8])
    with pytest.raises(NotFound, match="No game here"):
        find(database, "zz")
    for text in ("", "%", "a_", "\udcff", "a" * 999):
        with pytest.raises(InvalidOption, match="neither"):
            find(database, text)
