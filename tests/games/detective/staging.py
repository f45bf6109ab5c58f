"""Games set up to order: a known deal with chosen throws, or random play to a given point."""

from msgspec.structs import replace

from parlour.engine.bots import play_out
from parlour.engine.choices import random_move
from parlour.engine.dice import Dice
from parlour.engine.match import Match, Played
from parlour.games.detective.about import Options
from parlour.games.detective.game import GAME
from parlour.games.detective.rules.deal import opening
from parlour.games.detective.rules.names import NUMBERS
from parlour.games.detective.rules.state import Card, Setup, Solution

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")

TRUTH = Solution(place=3, character=2, weapon=2, motive=1)
"""In the Woods: Slippery Sam, the Dagger and Money."""

CHARACTERS = (9, 6, 5, 7, 8, 4)
"""Ann is Madam Wicked, Bob is Long John and Cat is Pigmalion."""


def card(shift: int) -> Card:
    """Each code is `shift` more than the number of its item."""
    column = tuple((number + shift - 1) % 9 + 1 for number in NUMBERS)
    return Card(column, column, column)


def staged(seats: int = 1, level: int = 1) -> Match:
    """Ann goes first. Her codes are one more than the items' numbers, Bob's two more, and so on."""
    cards = tuple(card(seat + 1) for seat in range(seats))
    setup, dice = Setup(level, True, 0, TRUTH, CHARACTERS[:seats], cards), Dice("staged")
    return Match(GAME, NAMES[:seats], setup, opening(setup, dice).state, dice)


def throw(match: Match, pips: int) -> Match:
    match.state = replace(match.state, throw=pips)
    return match


def turn(match: Match, place: str, line: str = "pass") -> Played:
    """A whole turn for the seat to act, with a throw of six."""
    throw(match, 6).play(f"go {place}")
    return match.play(line)


def dealt(seed: object, seats: int = 1, **options: int) -> Match:
    return Match.deal(GAME, Options(**options), NAMES[:seats], str(seed))[0]


def after_random_moves(moves: int, seed: object, seats: int, level: int) -> Match:
    match = dealt(seed, seats, level=level)
    dice = match.bot_dice()
    while match.move < moves and match.to_act() is not None:
        match.play(random_move(match.choices(), dice))
    return match


def played_by(strengths: tuple[int, ...], seed: object, level: int) -> Match:
    match = dealt(seed, len(strengths), level=level)
    play_out(match, (), [GAME.bot(strength) for strength in strengths])
    return match


def story(played: Played, seat: int | None, seats: int = 2) -> list[str]:
    """What a seat, or an onlooker, is told of an action."""
    return [GAME.narrate(event, NAMES[:seats]) for event in played.events if event.reaches(seat)]
