import random
from contextlib import closing, suppress

import pytest
from sqlalchemy import event, select

from parlour import registry
from parlour.club.db.opening import open_database
from parlour.club.db.schema import marks as stored_marks
from parlour.club.db.schema import players, tables
from parlour.club.history import halls, marks, results
from parlour.club.people import guests, naming
from parlour.club.people.devices import TERMINAL
from parlour.club.tables import store
from parlour.engine.errors import ParlourError
from parlour.games.kruze.store import office
from tests.club.transfer import parlours
from tests.support.finished import finished
from tests.support.plugins import AUCTION

GAMES = ("diamond", "kruze")
NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo")


def catch_up(database):
    while marks.mark_some(database):
        pass


def judged_afresh(database, game):
    about = registry.about(game)
    with database.read() as connection:
        best = results.best_first(about, results.read(connection, halls.candidates(game)))
    return tuple(
        halls.Division(
            title,
            tuple(e for e in best if e.mark.division == title and e.ranked)[: halls.PLACES],
            tuple(e for e in best if e.mark.division == title and not e.ranked)[
                : halls.PLACES_APART
            ],
        )
        for title in about.ranking.divisions
    )


def shortlisted(database, game):
    with database.read() as connection:
        return marks.shortlist(connection, game, halls.PLACES, halls.PLACES_APART)


def leaders(database, game):
    return [each.name for each in halls.hall_of(database, game).divisions[0].ranked]


class Changes:
    """Each kind of thing that can happen to a hall."""

    def __init__(self, database, folder):
        self.database, self.folder, self.dice = database, folder, random.Random(13)

    def finish(self):
        dice, name = self.dice, self.dice.choice(NAMES)
        how = {"ranked": dice.random() < 0.7, "daily": dice.choice([None, None, "2026-03-01"])}
        finished(self.database, "diamond", name, turns=dice.randint(4, 9), **how)

    def claim(self):
        name, score = self.dice.choice(NAMES), self.dice.randrange(10_000, 150_000, 20_000)
        table_id = parlours.begin(self.database, "kruze", parlours.Seat(name, TERMINAL.id))
        with store.changing(self.database, table_id) as (connection, _):
            store.update(connection, table_id, status="ended")
            connection.exec_driver_sql(
                f"UPDATE seats SET won = TRUE, score = {score}, turns = 9, remark = '' "
                f"WHERE table_id = '{table_id}'"
            )
        catch_up(self.database)
        claim = office.claims(self.database, TERMINAL, table_id, name)[0]
        if not claim.objection:
            office.challenge(self.database, TERMINAL, claim, name)

    def delete_list(self):
        level = office.level_of(self._placed("kruze").mark.value)[0]
        office.delete_list(self.database, TERMINAL, "chicken", level, "")

    def unrank(self):
        table_id = self._placed(self.dice.choice(GAMES)).table_id
        with self.database.write() as connection:
            naming.unrank(connection, table_id)

    def put_away(self):
        table_id = self._placed("diamond").table_id
        with self.database.write() as connection:
            store.update(connection, table_id, status="closed", version=tables.c.version + 1)

    def strike(self):
        player, game = self._player(), self.dice.choice(GAMES)
        guests.strike(self.database, TERMINAL, player, game, self.dice.random() < 0.6)

    def rename_or_merge(self):
        with suppress(ParlourError):
            naming.rename(self.database, TERMINAL, self._player(), self.dice.choice(NAMES), True)

    def bring_in(self):
        with closing(open_database(f"sqlite:///{self.folder}/other.db")) as other:
            parlours.finish(other, parlours.begin(other))
            parlours.carry(other, self.database)

    def _placed(self, game):
        return self.dice.choice(judged_afresh(self.database, game)[0].ranked)

    def _player(self):
        with self.database.read() as connection:
            ids = connection.scalars(select(players.c.id).order_by(players.c.name_key)).all()
        return self.dice.choice(ids)


def test_a_hall_is_what_judging_every_game_gives_after_each_kind_of_change(
    database, clock, tmp_path
):
    changes = Changes(database, tmp_path)
    for change in [changes.finish] * 45 + [changes.claim] * 30:
        clock.now += changes.dice.randint(0, 1)
        change()
    kinds = [getattr(changes, name) for name in vars(Changes) if not name.startswith("_")]
    for change in kinds * 3:
        catch_up(database)
        change()
        for _ in ("before the marks have caught up", "and after"):
            for game in GAMES:
                assert halls.hall_of(database, game).divisions == judged_afresh(database, game)
            catch_up(database)
    assert len(shortlisted(database, "diamond")) <= halls.PLACES + halls.PLACES_APART


def test_with_too_much_unmarked_every_game_is_judged(database, monkeypatch):
    monkeypatch.setattr(marks, "LONGEST_LIST", 2)
    for name, turns in (("Ann", 6), ("Ben", 7), ("Cy", 5)):
        finished(database, "diamond", name, turns=turns)
    assert leaders(database, "diamond") == ["Cy", "Ann", "Ben"]


def test_a_page_marks_one_batch_and_only_once_that_is_worth_a_write(database, monkeypatch):
    monkeypatch.setattr(marks, "WORTH_A_WRITE", 3)
    monkeypatch.setattr(marks, "BATCH", 4)
    for games, marked in ((2, 0), (4, 4), (0, 4)):
        for _ in range(games):
            finished(database, "diamond", "Ann")
        halls.hall_of(database, "diamond")
        with database.read() as connection:
            assert len(connection.execute(select(stored_marks)).all()) == marked


@pytest.mark.on("sqlite")
def test_a_hall_shows_though_nothing_can_be_written(database, monkeypatch):
    monkeypatch.setattr(marks, "WORTH_A_WRITE", 1)
    finished(database, "diamond", "Ann")
    event.listen(database.engine, "checkout", lambda raw, *_: raw.execute("PRAGMA query_only = 1"))
    assert leaders(database, "diamond") == ["Ann"]


def test_a_game_that_comes_back_with_another_ranking_is_marked_again(database, plugins):
    def install(sign):
        ranking = f"Ranking('', ('All',), lambda r: Mark('', 'All', {sign}r.turns))"
        plugins.remove_all()
        plugins.install(
            source=f"{AUCTION}\nfrom msgspec.structs import replace\n"
            f"from parlour.kit import Mark, Ranking\n"
            f"Auction.about = replace(Auction.about, ranking={ranking})\n"
        )

    install("+")
    for turns in range(20):
        finished(database, "auction", f"P{turns}", turns=turns)
    catch_up(database)
    assert leaders(database, "auction") == [f"P{n}" for n in range(19, 9, -1)]
    plugins.remove_all()
    assert not marks.mark_some(database)
    install("-")
    assert leaders(database, "auction") == [f"P{n}" for n in range(10)]
    catch_up(database)
    assert leaders(database, "auction") == [f"P{n}" for n in range(10)]
    assert len(shortlisted(database, "auction")) == halls.PLACES
