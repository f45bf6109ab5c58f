"""Merging what games keep between tables, such as a ban or a setting."""

from sqlalchemy import Connection, select

from parlour.club.db.schema import ITEM_FORMAT, game_data
from parlour.club.errors import NewerData
from parlour.club.people.devices import HOST
from parlour.club.people.players import enrol
from parlour.club.tables import saved_items
from parlour.club.transfer.game_part import transfer_of
from parlour.club.transfer.records import SavedItem
from parlour.club.transfer.report import SAVED_ITEM, Report, describe


def merge(connection: Connection, item: SavedItem, report: Report, now: int) -> None:
    owner = "" if item.owner is None else enrol(connection, item.owner, item.guest or HOST, now)
    query = select(game_data).filter_by(game=item.game, owner=owner, key=item.key)
    row = connection.execute(query).first()
    if row and row.format > ITEM_FORMAT:
        raise NewerData("Something that a game kept here")
    here = bytes(row.data) if row else None
    if here == item.data or transfer_of(item.game).merge_item(
        connection, item, owner, here, report
    ):
        return
    if here is None:
        saved_items.put(connection, item.game, owner, item.key, item.data)
        report.added[SAVED_ITEM] += 1
    else:
        report.note(f"{describe(item)} differs in the file. The one here stands.")
