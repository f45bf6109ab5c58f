"""What a person is asked before a line is played: by its game, its ranking, or about a name."""

from collections.abc import Callable
from typing import Any

from parlour.club.db.database import Database
from parlour.club.errors import IsThatYou
from parlour.club.people.devices import Device
from parlour.club.people.naming import check_known, vouch_for
from parlour.club.tables.table import Table
from parlour.engine.match import AnyMatch
from parlour.engine.protocols import Statistics
from parlour.engine.words import capital, listed


def ask(
    database: Database,
    table: Table,
    device: Device,
    before: AnyMatch,
    action: Any,
    seat: int,
    rehearse: Callable[[], AnyMatch],
) -> str:
    """Empty if there is nothing to ask. The rehearsal raises for a line that would be refused."""
    asked = [before.question(action, seat if seat in table.held_by(device) else None)]
    is_at_stake = table.ranked and before.game.about.ranking.allowances
    if not (asked[0] or is_at_stake or before.kind(action) == "table"):
        return ""
    after = rehearse()
    asked.append(_about_newcomers(database, device, before, after))
    if is_at_stake and (warning := _cost_in_rank(table, before, after)):
        asked += [warning, None if any(asked) else "Go on?"]
    return " ".join(filter(None, asked))


def note_answer(database: Database, device: Device, before: Table, after: Table) -> None:
    """A device is not asked again about those whom it has just seated."""
    seated = {seat.player for seat in before.seats}
    for seat in after.seats:
        if seat.device in (device.id, device.owner_id) and seat.player not in seated:
            vouch_for(database, device, seat.name, is_sure=True)


def _about_newcomers(database: Database, device: Device, before: AnyMatch, after: AnyMatch) -> str:
    strangers = []
    for name in (name for name in after.names if name not in before.names):
        try:
            with database.read() as connection:
                check_known(connection, device, name)
        except IsThatYou as stranger:
            strangers.append(stranger.name)
    if len(strangers) > 1:
        return f"{listed(strangers)} have played here before. Are these the same people?"
    return IsThatYou(strangers[0]).message if strangers else ""


def _cost_in_rank(table: Table, before: AnyMatch, after: AnyMatch) -> str:
    ranking, aids = before.game.about.ranking, Statistics.of(before.game).aids
    for number, seat in enumerate(table.seats[: len(after.names)]):
        why = ranking.excess(aids(after.state, number))
        if why and seat.is_person and not ranking.excess(aids(before.state, number)):
            return f"{capital(why)}, so the result would not be ranked."
    return ""
