"""Merging one page's edits into a draft that other pages may have changed meanwhile.

Nothing that a writer has not seen is written over: both texts are kept, with a warning at the cell.
Edits that arrive twice, or late, change nothing.
"""

from string import ascii_uppercase
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from parlour.engine.text import quoted
from parlour.games.aclusl.store.drafts.items import BUNDLE, Count, Head, Items, KeptRow, Stamp
from parlour.games.aclusl.store.spreadsheets.draft import Detail, Problem

WRITERS_REMEMBERED = 100


class Edits(Struct, frozen=True):
    """All that a `writer`, which is one load of the editor, does not yet know to be saved."""

    writer: Annotated[str, Meta(max_length=40)]
    seen: Count
    """The revision that it loaded."""
    serial: Count
    """This rises with each of its changes."""
    details: dict[
        Literal["title", "description", "mode", "clues", "alphabet", "language"], str
    ] = {}
    rows: dict[int, KeptRow] = {}


class Editing:
    def __init__(self, items: Items, head: Head, edits: Edits) -> None:
        self._items, self._head, self._edits = items, head, edits
        self._notes = list(head.sheet.notes)
        self._details: dict[str, Detail] = {}
        self._stamps, self._moved = dict(head.stamps), dict(head.moved)
        self._bundles: dict[int, dict[int, KeptRow]] = {}
        self._changed: set[int] = set()

    def apply(self, now: int) -> Head:
        """Store the bundles that change, and return the head that goes with them."""
        head, writer = self._head, self._edits.writer
        if self._edits.serial <= head.heard.get(writer, 0):
            return head
        for name, text in self._edits.details.items():
            self._set_detail(name, text)
        for row in [row for row in self._edits.rows.values() if not self._set_row(row)]:
            self._set_apart(row)
        if not (self._details or self._changed):
            return head
        others = [each for each in head.heard.items() if each[0] != writer][-WRITERS_REMEMBERED:]
        rows = (row for place in self._changed for row in self._bundles[place].values())
        return replace(
            head,
            sheet=replace(head.sheet, notes=tuple(self._notes), **self._details),
            bundles=head.bundles | self._items.put_rows(rows),
            changed_at=now,
            is_spare=False,
            revision=head.revision + 1,
            writer=writer,
            writer_since=head.writer_since if writer == head.writer else head.revision,
            heard=dict(others) | {writer: self._edits.serial},
            stamps=self._stamps,
            moved=self._moved,
        )

    def _set_detail(self, name: str, text: str) -> None:
        old, stamp = getattr(self._head.sheet, name), self._stamps.get(name)
        standing = self._standing(stamp, self._edits.writer)
        if old.text == text:
            return
        if standing == "seen":
            self._notes = [note for note in self._notes if note.cell != old.cell]
        elif standing == "unseen":
            theirs = quoted(old.text, 500)
            self._warn(old.cell, f"In another tab or on another device, this had become {theirs}.")
        self._details[name] = replace(old, text=text)
        self._stamps[name] = self._stamp(self._edits.writer)

    def _set_row(self, row: KeptRow) -> bool:
        """False if its place holds another's work."""
        by = self._author(row)
        number = self._moved.get(by, row.number)
        old = self._bundle(number // BUNDLE).get(number)
        standing = self._standing(old.stamp if old else None, by)
        if old and old == replace(row, number=number, stamp=old.stamp):
            return True
        if standing == "unseen":
            return False
        if standing == "seen":  # A doubt about a row goes once it has been typed in.
            self._notes = [n for n in self._notes if n.cell.lstrip(ascii_uppercase) != str(number)]
        self._put(row, number)
        return True

    def _set_apart(self, row: KeptRow) -> None:
        last = max(self._bundle(max([*self._head.bundles, *self._changed])))
        number = self._moved[self._author(row)] = last + 1
        self._put(row, number)
        self._warn(
            f"{self._head.sheet.columns[0]}{number}",
            f"This was typed as row {row.number}, which another tab or device had changed. "
            "Both are kept. Delete one if they are the same puzzle.",
        )

    def _standing(self, stamp: Stamp | None, by: str) -> Literal["own", "seen", "unseen"]:
        """How the part that has this stamp stands to the edit which would replace it."""
        if stamp and stamp.by == by:
            return "own"
        return "unseen" if stamp and stamp.revision > self._edits.seen else "seen"

    def _author(self, row: KeptRow) -> str:
        return f"{self._edits.writer}/{row.number}"

    def _stamp(self, by: str) -> Stamp:
        return Stamp(by, self._head.revision + 1)

    def _put(self, row: KeptRow, number: int) -> None:
        stamp = self._stamp(self._author(row))
        self._bundle(number // BUNDLE)[number] = replace(row, number=number, stamp=stamp)
        self._changed.add(number // BUNDLE)

    def _bundle(self, place: int) -> dict[int, KeptRow]:
        if place not in self._bundles:
            stored = self._head.bundles.get(place)
            rows = self._items.rows([stored]) if stored else []
            self._bundles[place] = {row.number: row for row in rows}
        return self._bundles[place]

    def _warn(self, cell: str, message: str) -> None:
        self._notes.append(Problem(cell, "warning", message))
