"""The rules by which a table in the file meets the tables that are here."""

from collections.abc import Iterable
from contextlib import nullcontext
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection, Row, select

from parlour import registry
from parlour.club.db.schema import seats, tables
from parlour.club.people.naming import unrank
from parlour.club.tables import store
from parlour.club.tables.presence import reset_clock
from parlour.club.tables.table import UNFINISHED
from parlour.club.transfer import copies, placing, ranking
from parlour.club.transfer.played import Part
from parlour.club.transfer.records import Table
from parlour.club.transfer.report import GAME, Report, describe
from parlour.engine.text import quoted


class Tables:
    """The tables of one import, which may take many transactions."""

    _connection: Connection

    def __init__(self, report: Report, now: int) -> None:
        self._report = report
        self._now = now
        self._missing: set[str] = set()
        self._dailies: set[str] = set()
        self._met: set[str] = set()
        """The copies of the game in hand that the file has too, and so has settled among itself."""

    def merge(self, connection: Connection, table: Table, played: Iterable[Part]) -> None:
        self._connection = connection
        family, spare_id = copies.family(connection, table.id)
        self._met &= {row.id for row in family}
        unmet = [row for row in family if row.id not in self._met]
        unmet.sort(key=lambda row: row.id != table.id)
        with copies.holding(table, played) if unmet else nullcontext(played) as steps:
            here = next((row for row in unmet if copies.agree(connection, row, table, steps)), None)
            table = replace(table, id=here.id if here else spare_id)
            rivals = [row for row in unmet if row is not here]
            if here is None:
                self._add(table, steps, rivals)
            else:
                self._update(here, table, steps)
        self._met.add(table.id)
        if table.daily:
            self._dailies.add(table.id)
        if here is None or table.step > here.step:
            if table.status == "ended":
                self._supersede(table, rivals)
            ranking.keep_first_tries(connection, table, self._report, self._dailies)
        if ranking.merge_honours(connection, table, self._report):
            store.update(connection, table.id, version=tables.c.version + 1)

    def finish(self, connection: Connection) -> None:
        """A rematch that did not travel can be asked for again."""
        lost = tables.c.rematch.is_not(None), tables.c.rematch.not_in(select(tables.alias().c.id))
        connection.execute(tables.update().where(*lost).values(rematch=None))

    def _add(self, table: Table, steps: Iterable[Part], rivals: list[Row[Any]]) -> None:
        if rivals:
            table, fate = replace(table, ranked=False), "Both copies are kept."
            if table.status in UNFINISHED and all(r.status not in UNFINISHED for r in rivals):
                table = replace(table, status="closed")
                fate = "It is over here, so the file's copy is kept, but put away."
            elif table.status != "ended" or any(rival.status == "ended" for rival in rivals):
                fate = "Both copies are kept, and the file's is not ranked."
            self._note(table, f"went differently in the two parlours. {fate}")
        placing.add(self._connection, table, steps, self._now)
        self._report.added[GAME] += 1
        if table.game not in registry.playable().keys() | self._missing:
            self._missing.add(table.game)
            self._report.note(
                f"The game {quoted(table.game)} is not installed here. Its games are kept for it."
            )

    def _update(self, here: Row[Any], table: Table, steps: Iterable[Part]) -> None:
        is_open, changed = here.status in UNFINISHED, False
        if not is_open and table.status in UNFINISHED and table.step >= here.step:
            table = replace(table, status="closed")
            self._note(table, "was put away here, and stays so.")
        if table.step > here.step:
            placing.extend(self._connection, here, table, steps, self._now)
            changed = True
        if is_open and table.status == "closed" and table.step < here.step:
            self._note(table, "was put away there, but has been played on here, so it goes on.")
        elif is_open and table.status == "closed":
            self._put_away(here.id)
            self._note(table, "was put away there, so it is here too.")
            changed = True
        if table.rematch and here.rematch is None:
            store.update(self._connection, here.id, rematch=table.rematch)
            changed = True
        if table.evening and here.evening is None:
            store.update(self._connection, here.id, evening=table.evening)
            changed = True
        if changed:
            reset_clock(self._connection, here.id, self._now)
            self._report.updated[GAME] += 1

    def _supersede(self, table: Table, rivals: list[Row[Any]]) -> None:
        """The game ended there, so it ends here. The first copy to have ended is the ranked one."""
        if not rivals:
            return
        # One that has ended may have been put away since, but it keeps its result.
        results = select(seats.c.won).where(seats.c.table_id.in_([rival.id for rival in rivals]))
        is_first = all(won is None for won in self._connection.scalars(results).all())
        if is_first and table.ranked and any(rival.ranked for rival in rivals):
            store.update(self._connection, table.id, ranked=True, version=tables.c.version + 1)
            for rival in rivals:
                unrank(self._connection, rival.id)
        for rival in rivals:
            if rival.status in UNFINISHED:
                self._put_away(rival.id)
                reset_clock(self._connection, rival.id, self._now)
                self._note(table, "ended there, so the copy that was under way here is put away.")
                self._report.updated[GAME] += 1

    def _put_away(self, table_id: str) -> None:
        store.update(self._connection, table_id, status="closed", code=None)

    def _note(self, table: Table, news: str) -> None:
        self._report.note(f"{describe(table)} {news}")
