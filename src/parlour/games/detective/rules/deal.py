"""The start of a game: the crime, the characters, the cards and the first throw."""

from parlour.engine.dice import Dice, Stream
from parlour.engine.errors import InvalidOption
from parlour.engine.game import Step
from parlour.engine.words import counted
from parlour.games.detective.about import Options
from parlour.games.detective.rules.events import Began, Dealt, DetectiveEvent, Threw
from parlour.games.detective.rules.moves import throw_die
from parlour.games.detective.rules.names import NUMBERS
from parlour.games.detective.rules.ring import START
from parlour.games.detective.rules.state import TURN_LIMITS, Card, Notes, Setup, Solution, State


def deal(options: Options, seats: int, dice: Dice) -> Setup:
    if options.first > seats:
        raise InvalidOption(
            f"Seat {options.first} cannot go first in a game of {counted(seats, 'player')}. "
            "Choose a seat that is taken, or 0 to draw for it."
        )
    crime, cards = dice.stream("crime"), dice.stream("cards")
    murderer, *innocent = dice.stream("characters").shuffled(NUMBERS)
    return Setup(
        level=options.level,
        notebook=options.notebook,
        first=options.first - 1 if options.first else dice.stream("first").below(seats),
        solution=Solution(crime.pick(NUMBERS), murderer, crime.pick(NUMBERS), crime.pick(NUMBERS)),
        characters=tuple(innocent[:seats]),
        cards=tuple(Card(_codes(cards), _codes(cards), _codes(cards)) for _ in range(seats)),
    )


def opening(setup: Setup, dice: Dice) -> Step[State, DetectiveEvent]:
    seats, limit, throw = len(setup.characters), TURN_LIMITS[setup.level], throw_die(dice)
    state = State(
        setup.first,
        "move",
        throw,
        START,
        positions=(START,) * seats,
        taken=(0,) * seats,
        notes=(Notes(),) * seats,
    )
    events: tuple[DetectiveEvent, ...] = (
        Began(setup.level, limit, setup.first),
        *(Dealt(character, audience=seat) for seat, character in enumerate(setup.characters)),
        Threw(setup.first, 1, limit, START, throw),
    )
    return Step(state, events)


def _codes(dice: Stream) -> tuple[int, ...]:
    return tuple(dice.shuffled(NUMBERS))
