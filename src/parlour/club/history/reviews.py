"""Finished games' reviews. One may be slow, so it is worked out once, and kept."""

import threading
from hashlib import sha256

from parlour.club.tables.table import Table
from parlour.engine.game import Review
from parlour.engine.protocols import Reviews

KEPT = 256

_kept: dict[bytes, Review | None] = {}
_keeping = threading.Lock()


class Ending:
    """A finished game as one seat saw it. The review depends on nothing else."""

    def __init__(self, table: Table, seat: int | None) -> None:
        self._reviews, self._view = Reviews.of(table.game), table.view(seat)
        self._key = sha256(repr((table.name, self._view)).encode()).digest()

    @property
    def is_reviewed(self) -> bool:
        return self._key in _kept

    def review(self) -> Review | None:
        try:
            return _kept[self._key]
        except KeyError:
            review = self._reviews.review(self._view)
        with _keeping:
            _kept[self._key] = review
            if len(_kept) > KEPT:
                del _kept[next(iter(_kept))]
        return review
