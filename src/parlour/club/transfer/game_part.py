"""A game's own part in export and import."""

from collections.abc import Iterator
from typing import Any, ClassVar

from sqlalchemy import Connection

from parlour import registry
from parlour.club.transfer.records import GameLine, SavedItem
from parlour.club.transfer.report import Report


class Transfer:
    """As it stands, this suits a game whose saved items simply travel. One serves one file.

    A check may fail with any exception, and the record is then called damaged.
    """

    line_type: ClassVar[type[GameLine] | None] = None
    changes_seats: ClassVar[bool] = False
    """An earlier step may speak of more seats than are left."""

    def lines(self, connection: Connection, report: Report) -> Iterator[GameLine]:
        """These come before the saved items and the tables, which may depend on them."""
        return iter(())

    def is_in_a_line(self, key: str) -> bool:
        """Whether the saved item with this key travels in one of the `lines`."""
        return False

    def check_line(self, line: Any) -> None: ...

    def check_item(self, item: SavedItem) -> None: ...

    def check_unfinished(self, state: Any) -> None: ...

    def merge_line(self, connection: Connection, line: Any, report: Report) -> None: ...

    def merge_item(
        self,
        connection: Connection,
        item: SavedItem,
        owner: str,
        here: bytes | None,
        report: Report,
    ) -> bool:
        """Merge an item that differs from the one `here`. False leaves it to the usual rule."""
        return False


def transfer_of(game: str) -> Transfer:
    own = registry.part(game, "store.transfer", "TRANSFER") if game in registry.shelf() else None
    return (own or Transfer)()


def need(condition: object) -> None:
    if not condition:
        raise ValueError
