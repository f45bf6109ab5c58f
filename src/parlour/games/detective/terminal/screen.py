"""Detective in the terminal: the cursor, the words, and the review."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from parlour.engine.game import Review
from parlour.engine.words import counted, listed
from parlour.games.detective.review.findings import findings, judged
from parlour.games.detective.review.summary import DetectiveReview
from parlour.games.detective.rules import events
from parlour.games.detective.rules.names import CATEGORIES, CODED, ITEMS, PLACES, SHAPES, at, item
from parlour.games.detective.rules.notebook import notebook
from parlour.games.detective.rules.state import Card, Turn
from parlour.games.detective.rules.view import View
from parlour.games.detective.terminal import spoken
from parlour.games.detective.terminal.cursor import Cursor
from parlour.games.detective.text.narration import called, narrate
from parlour.terminal.screen import Endings, OwnHelp, Screen, Word

if TYPE_CHECKING:
    from rich.console import RenderableType

_NOT_SEATED = ["Only a player has a card and a notebook."]


class DetectiveScreen(Screen, Endings, OwnHelp):
    more_help = ("A turn: go woods or move 3, and then call sam axe money, call 3 7 1, or pass.",)

    def __init__(self, now: Callable[[], int]) -> None:
        super().__init__(now)
        self._seat, self._cursor = -1, Cursor()

    def draw(self, view: View, names: Sequence[str], width: int) -> "RenderableType":
        from parlour.games.detective.terminal.board import board

        return board(view, names, self._cursor, width)

    def describe(self, view: View, names: Sequence[str]) -> list[str]:
        ring = ", ".join(f"{place.number} {place.name}" for place in PLACES)
        lines = [f"Level {view.level}. The ring runs {ring}, and then round again."]
        lines += [
            f"{name}, the {SHAPES[seat]}, is {at(view.positions[seat])}, "
            f"with {counted(view.limit - view.taken[seat], 'turn')} left."
            for seat, name in enumerate(names)
        ]
        if view.private:
            lines.append(f"You are {item('character', view.private.character).name}.")
        if view.to_act is not None:
            lines.append(f"It is {names[view.to_act]}'s turn, with a throw of {view.throw}.")
        return [*lines, "Type claims for every claim so far, card for your codes, or notebook."]

    def cue(self, view: View, names: Sequence[str]) -> str:
        who = "" if view.private or view.to_act is None else f"{names[view.to_act]}: "
        if view.phase == "move":
            places = listed((f"{n} {item('place', n).name}" for n in view.reachable), "or")
            return f"{who}Type go and a place: {places}."
        if view.taken[view.to_act or 0]:
            return f"{who}Call, or pass."
        if view.private:
            return "Call a character, a weapon and a motive (call sam axe money), or pass."
        return (
            f"{who}Type card to see your codes in private, then call three (call 3 7 1), or pass."
        )

    def words(self) -> Mapping[str, Word]:
        return {
            "card": Word("card", "See your character and your codes", _card, is_secret=True),
            "notebook": Word("notebook", "See what is still possible", _notebook, is_secret=True),
            "claims": Word("claims", "List every claim so far", _claims),
            "cards": Word("cards", "After the end, see everybody's card", _cards),
        }

    def ending(self, view: View, names: Sequence[str]) -> list[str]:
        return ["Type cards to see everybody's codes."]

    def review_lines(self, review: Review, view: View, names: Sequence[str]) -> list[str]:
        assert isinstance(review, DetectiveReview)
        lines = list(review.sentences[1:])  # The first is the solution, which has been told.
        for seat in range(view.seats) if view.seat is None else [view.seat]:
            lines += [
                f"{names[seat]}, turn {verdict.turn.number}: {judged(verdict)}"
                for verdict in review.verdicts[seat]
            ]
        return lines

    def tell(
        self,
        news: Sequence[events.DetectiveEvent],
        view: View,
        names: Sequence[str],
        ours: Container[int],
    ) -> Iterator[str]:
        return (spoken.tell(event, names, ours) for event in news)

    def follow(self, event: events.DetectiveEvent) -> None:
        if isinstance(event, events.Threw):
            # The rows that were picked are a secret of the seat that picked them.
            rows = self._cursor.rows if event.seat == self._seat else Cursor().rows
            self._seat, self._cursor = event.seat, Cursor(rows=rows)

    def press(self, key: str, view: View, names: Sequence[str]) -> str | None:
        cursor, step = self._cursor, {"left": -1, "up": -1, "right": 1, "down": 1}.get(key, 0)
        if view.ending:
            return None
        if view.phase == "move":
            cursor.squares = (cursor.squares - 1 + step) % len(view.reachable) + 1
            return f"move {cursor.squares}" if key == "enter" else key if "go" in key else None
        if key == "enter":
            return cursor.call(view) if cursor.has_picked else None
        cursor.has_picked = True
        if key in ("left", "right"):
            cursor.column = (cursor.column + step) % len(CODED)
        elif key in ("up", "down"):
            cursor.rows[cursor.column] = (cursor.rows[cursor.column] - 1 + step) % 9 + 1
        elif key.startswith("pick"):
            _, column, row = key.split()
            cursor.column, cursor.rows[int(column)] = int(column), int(row)
        return None


def _codes(card: Card) -> list[str]:
    return [
        f"{category.capitalize()} codes: "
        + ", ".join(f"{each.name} {card.code(category, each.number)}" for each in ITEMS[category])
        + "."
        for category in CODED
    ]


def _card(view: View, names: Sequence[str], _rest: str) -> list[str]:
    if view.private is None or view.seat is None:
        return _NOT_SEATED
    character = item("character", view.private.character).name
    return [f"{names[view.seat]}, you are {character}.", *_codes(view.private.card)]


def _cards(view: View, names: Sequence[str], _rest: str) -> list[str]:
    if view.ending is None:
        return ["Everybody's card is shown when the game is over. Type card for your own."]
    seats = zip(names, view.ending.characters, view.ending.cards, strict=True)
    return [
        line
        for name, character, card in seats
        for line in (f"{name} was {item('character', character).name}.", *_codes(card))
    ]


def _notebook(view: View, names: Sequence[str], _rest: str) -> list[str]:
    if view.private is None:
        return _NOT_SEATED
    marks = listed(f"{mark.slug.replace('-', ' ')} {mark.opinion}" for mark in view.private.marks)
    pencil = f"Your pencil marks: {marks or 'none'}."
    if not view.notebook:
        return [f"The notebook is off in this game. {pencil}"]
    known = notebook(view)
    possible = [
        f"The {category} {'is' if known.certain(category) else 'may be'} "
        f"{listed((item(category, n).name for n in known.possible[category]), 'or')}."
        for category in CATEGORIES
    ]
    left = " ".join(
        [f"{counted(known.solutions, 'solution')} left.", *findings(known, view, names)]
    )
    return [left, *possible, pencil]


def _claims(view: View, names: Sequence[str], _rest: str) -> list[str]:
    return [_told(turn, view, names) for turn in view.turns] or ["Nobody has made a claim yet."]


def _told(turn: Turn, view: View, names: Sequence[str]) -> str:
    if turn.skipped:
        return narrate(events.Skipped(turn.seat), names)
    if turn.codes is None:
        return narrate(events.Passed(turn.seat, turn.place), names)
    line = narrate(events.Called(turn.seat, turn.place, turn.codes, turn.answer), names)
    if view.private and turn.seat == view.seat:
        line += f" That was {called(view.private.card.decode(turn.place, turn.codes))}."
    return line + ("" if turn.summoned is None else f" It called {names[turn.summoned]} away.")


SCREEN = DetectiveScreen
