"""What a seat can work out from all that it has seen, by name. `deduction` has the method."""

from typing import Literal

from msgspec import Struct

from parlour.games.detective.rules.deduction import Inquiry, inquiries, values_in
from parlour.games.detective.rules.names import CATEGORIES, CODED, NUMBERS, Category, Item
from parlour.games.detective.rules.view import View

Status = Literal["ruled-out", "possible", "certain"]


class KnownCode(Struct, frozen=True):
    """A code on another seat's card, of which something is known."""

    seat: int
    category: Category
    code: int
    fetches: int | None
    """The seat whose character it is. With None, it is the murderer, the weapon or the motive."""
    number: int | None
    """The item that it stands for, if its name is known too."""


class Notebook(Struct, frozen=True):
    possible: dict[Category, tuple[int, ...]]
    """The numbers of the items that are not ruled out."""
    solutions: int
    playing: tuple[tuple[int, ...], ...]
    """For each seat, the characters that it may be playing: just one, once that is known."""
    codes: tuple[KnownCode, ...]

    def status(self, of: Item) -> Status:
        return status_among(self.possible[of.category], of.number)

    def certain(self, category: Category) -> int | None:
        """The number of the guilty item, once no other is left."""
        return _only(self.possible[category])

    def character_of(self, seat: int) -> int | None:
        return _only(self.playing[seat])

    def player_of(self, character: int) -> int | None:
        """The seat that is known to play a character."""
        return self.playing.index((character,)) if (character,) in self.playing else None


def status_among(possible: tuple[int, ...], number: int) -> Status:
    if number not in possible:
        return "ruled-out"
    return "certain" if len(possible) == 1 else "possible"


def notebook(view: View) -> Notebook:
    """It never reads the ending, so a finished game shows how far this seat had got."""
    everyone = inquiries(view)
    possible = dict.fromkeys(CATEGORIES, tuple(NUMBERS))
    playing = [tuple(NUMBERS)] * view.seats
    if view.seat is None or view.private is None:
        possible["place"] = tuple(values_in(everyone[0].solutions, "place"))
        solutions = len(possible["place"]) * len(NUMBERS) ** len(CODED)
    else:
        own, card = everyone[view.seat], view.private.card
        for category in CATEGORIES:
            codes = values_in(own.solutions, category)
            possible[category] = tuple(sorted(card.meaning(category, code) for code in codes))
        solutions = own.solutions.bit_count()
        disguises = {card.meaning("character", code) for code in own.uncalled}
        playing = [tuple(sorted(disguises - {_only(possible["character"])}))] * view.seats
        playing[view.seat] = (view.private.character,)
        for code, seat in own.fetches.items():
            playing[seat] = (card.meaning("character", code),)
    known = (
        code
        for seat, inquiry in enumerate(everyone)
        if seat != view.seat
        for code in _known_codes(seat, inquiry, possible, playing)
    )
    return Notebook(possible, solutions, tuple(playing), tuple(known))


def _known_codes(
    seat: int,
    inquiry: Inquiry,
    possible: dict[Category, tuple[int, ...]],
    playing: list[tuple[int, ...]],
) -> list[KnownCode]:
    known = [
        KnownCode(seat, "character", code, fetched, _only(playing[fetched]))
        for code, fetched in sorted(inquiry.fetches.items())
    ]
    for category in CODED:
        guilty = _only(tuple(values_in(inquiry.solutions, category)))
        if guilty is not None:
            known.append(KnownCode(seat, category, guilty, None, _only(possible[category])))
    return known


def _only(values: tuple[int, ...]) -> int | None:
    return values[0] if len(values) == 1 else None
