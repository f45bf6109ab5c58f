"""The Records Office: a top ten for each status and level, entered by challenging it."""

from contextlib import suppress
from typing import Literal

from msgspec import Struct
from sqlalchemy import Connection, select

from parlour.club.db.database import Database
from parlour.club.db.schema import honours, seats, tables
from parlour.club.errors import NotAllowed, StoreError
from parlour.club.history import results
from parlour.club.history.halls import PLACES, candidates
from parlour.club.people import players, security
from parlour.club.people.devices import Device
from parlour.club.tables import store
from parlour.club.tables.remarks import worded
from parlour.club.tables.table import Table
from parlour.engine.text import clean_name
from parlour.games.kruze.about import ABOUT
from parlour.games.kruze.rules import scoring
from parlour.games.kruze.rules.scoring import level_of
from parlour.games.kruze.store.files import GAME

LEVELS = range(1, scoring.LEVELS + 1)

YEARS_WAITING = 50
"""How far back the office looks for completed years that have not challenged."""

Standing = Literal["ready", "entered", "beaten", "unranked"]

_OBJECTIONS = {
    "entered": "This game has challenged the champions already.",
    "beaten": f"The champions hold: this score is not among the top {PLACES} of its level.",
    "unranked": "This score is kept, but not ranked: {}.",
}


class Champion(Struct, frozen=True):
    name: str
    points: int
    remark: str
    table_id: str
    seat: int


class Claim(Struct, frozen=True):
    """One seat's completed year."""

    table_id: str
    seat: int
    name: str
    status: str
    score: int
    aids: str
    """As they are stored."""
    standing: Standing
    place: int
    """The place that it would take now."""
    unranked: str

    @property
    def remark(self) -> str:
        return worded(self.aids)

    @property
    def level(self) -> int:
        return level_of(self.score)[0]

    @property
    def points(self) -> int:
        return level_of(self.score)[1]

    @property
    def objection(self) -> str:
        return _OBJECTIONS.get(self.standing, "").format(self.unranked)


def champions(database: Database, status: str, level: int) -> list[Champion]:
    with database.read() as connection:
        return [
            Champion(
                each.name, level_of(int(each.mark.value))[1], each.remark, each.table_id, each.seat
            )
            for each in _top_ten(connection, status, level)
        ]


def claims(database: Database, device: Device, table_id: str | None, name: str) -> list[Claim]:
    """The completed years of this device or player: at a table, then any that could still enter."""
    ours = players.is_seat_of(device, name) | (seats.c.device == device.owner_id)
    entered = select(honours).filter_by(table_id=seats.c.table_id, seat=seats.c.number)
    others = (
        select(tables.c.id)
        .join(seats)
        .where(tables.c.game == GAME, tables.c.status == "ended", tables.c.ranked)
        .where(ours, seats.c.score > 0, ~entered.exists())
        .order_by(tables.c.updated_at.desc())
        .limit(YEARS_WAITING)
    )
    with database.read() as connection:
        found = []
        if table_id:
            table = store.read_table(connection, table_id)
            table.check_open(device)
            found = _claims(connection, table, device, name)
        for other in dict.fromkeys(connection.scalars(others).all()):
            if other != table_id:
                with suppress(StoreError):
                    waiting = _claims(connection, store.read_table(connection, other), device, name)
                    found += [claim for claim in waiting if claim.standing == "ready"]
        return found


def challenge(database: Database, device: Device, claim: Claim, signed: str) -> None:
    """Enter a claim in its list, under the name that it is `signed` with."""
    signed = clean_name(signed)
    with store.changing(database, claim.table_id) as (connection, table):
        table.check_open(device)
        players.check_names(connection, device, [signed])
        now = [c for c in _claims(connection, table, device, claim.name) if c.seat == claim.seat]
        if not now or now[0].objection:
            raise NotAllowed(now[0].objection if now else "That game is no longer here.")
        connection.execute(
            honours.insert().values(
                table_id=table.id,
                seat=claim.seat,
                roll=_roll(claim.status, claim.level),
                name=signed,
                score=claim.score,
                remark=claim.aids,
                struck=False,
                entered_at=database.now(),
            )
        )


def delete_list(database: Database, device: Device, status: str, level: int, code: str) -> None:
    """With security off there is no Master Code to ask for, so this is the host's to do."""
    if security.is_on(database):
        security.check_master_code(database, code, device)
    elif not device.is_host:
        raise NotAllowed("Only the host of this parlour can delete a list.")
    with database.write() as connection:
        connection.execute(
            honours.update().filter_by(roll=_roll(status, level)).values(struck=True)
        )


def _claims(connection: Connection, table: Table, device: Device, name: str) -> list[Claim]:
    if table.name != GAME or table.status != "ended":
        return []
    entered = set(connection.scalars(select(honours.c.seat).filter_by(table_id=table.id)))
    scored = select(seats).filter_by(table_id=table.id, bot=None).where(seats.c.score > 0)
    ours = results.ended([ABOUT]).where(tables.c.id == table.id)
    unranked = {each.seat: each.unranked for each in results.read(connection, ours)}
    found, player = [], players.find(connection, name, device.owner_id)
    for row in connection.execute(scored.order_by(seats.c.score.desc())).all():
        is_named = player and row.player_id == player.id
        is_ours = is_named or row.number in table.seats_of(device)
        if not is_ours or row.number in table.shut_to(device):
            continue
        status, why = table.options.status, unranked[row.number]
        rivals = _top_ten(connection, status, level_of(row.score)[0])
        place = 1 + sum(rival.mark.value >= row.score for rival in rivals)
        standing: Standing = "ready" if place <= PLACES else "beaten"
        if row.number in entered or why:
            standing = "unranked" if why else "entered"
        found.append(
            Claim(
                table.id, row.number, row.name, status, row.score, row.remark, standing, place, why
            )
        )
    return found


def _top_ten(connection: Connection, status: str, level: int) -> list[results.Finish]:
    """Of equal scores, the one entered first stands higher."""
    query = candidates(ABOUT).where(honours.c.roll == _roll(status, level))
    return results.placed(ABOUT, results.read(connection, query))[:PLACES]


def _roll(status: str, level: int) -> str:
    return f"{GAME} {status} {level}"
