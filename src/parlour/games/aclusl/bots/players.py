"""A bot that guesses from the board and from the language."""

from functools import lru_cache

from parlour.engine.dice import Stream
from parlour.engine.game import Bot
from parlour.games.aclusl.bots.foreign import foreign_chances
from parlour.games.aclusl.rules.actions import Action, Go, Pass, Solve, Stop
from parlour.games.aclusl.rules.events import AcluslEvent, Dealt, Guessed
from parlour.games.aclusl.rules.letters import ALPHABET, Alphabet
from parlour.games.aclusl.rules.parsing import guess_of
from parlour.games.aclusl.rules.rows import Row
from parlour.games.aclusl.rules.scoring import bonus
from parlour.games.aclusl.rules.settings import DEMANDS
from parlour.games.aclusl.rules.view import View

SHORTLIST = {1: 4, 2: 1, 3: 1}
"""A bot of each strength picks at random among so many of the likeliest letters."""

WORTH_A_TRY = 0.35
"""With no letter this likely, a bot that has a bonus to lose passes up the solution."""

WORTH_A_SPIN = 0.25
"""With no consonant this likely, the wheel has little to give and can still take: so Solve."""

WORTH_THE_PAY = 0.7
"""A consonant this likely is chosen over a likelier vowel when the wheel stands on money."""

Ranking = tuple[tuple[str, float], ...]


class Speller(Bot[View, Action, AcluslEvent]):
    """Where the log names no letters, it works out its own misses again from the rows it saw.

    That needs its choice there to be a matter of the row alone: always the likeliest letter.
    """

    def __init__(self, strength: int) -> None:
        self._strength = strength
        self._misses: list[Guessed] = []

    def observe(self, event: AcluslEvent) -> None:
        if isinstance(event, Dealt):
            self._misses.clear()
        elif isinstance(event, Guessed) and event.letter is None and event.verdict != "right":
            self._misses.append(event)

    def choose(self, view: View, dice: Stream) -> Action:
        if view.current is None or view.turn is None:
            return Go()
        demands, alphabet = DEMANDS[view.settings.skill], view.lettering
        tried = self._recalled(view) if demands.hides_tried else marked(view)
        ranking = ranking_of(view, tried, self._strength)
        consonant, pays = next(
            (pair for pair in ranking if not alphabet.bits[pair[0]] & alphabet.vowels), ("", 0.0)
        )
        if view.phase == "spinning":
            return Stop() if pays >= WORTH_A_SPIN else Solve()
        has_bonus = view.settings.scoring == "points" and bonus(view.players[view.turn].misses) > 0
        if view.can_pass and has_bonus and ranking[0][1] < WORTH_A_TRY:
            return Pass()
        if demands.hides_tried:
            letter = ranking[0][0]
        elif view.wheel and view.wheel.amount and pays >= WORTH_THE_PAY:
            letter = consonant
        else:
            letter = dice.pick(ranking[: SHORTLIST[self._strength]])[0]
        return guess_of(alphabet.typed[letter])

    def _recalled(self, view: View) -> int:
        tried, alphabet = 0, view.lettering
        for miss in self._misses:
            if miss.seat == view.seat and miss.row.number == view.current:
                ranking = _ranking(
                    miss.row, alphabet, tried, miss.vowels_barred, True, self._strength
                )
                letter = alphabet.bits[ranking[0][0]]
                # Only a wrong memory runs out of letters, as when a person had the seat before.
                tried = letter if letter & tried else tried | letter
        return tried


def marked(view: View) -> int:
    return sum(1 << place for place, mark in enumerate(view.alphabet) if mark in ("right", "wrong"))


def ranking_of(view: View, tried: int, strength: int) -> Ranking:
    assert view.current is not None
    demands, alphabet = DEMANDS[view.settings.skill], view.lettering
    # With every vowel tried before the skill was raised, none shows as barred.
    no_vowel_left = not demands.hides_tried and not alphabet.vowels & ~tried
    barred = "barred" in view.alphabet or no_vowel_left
    return _ranking(view.rows[view.current], alphabet, tried, barred, demands.bars_vowels, strength)


@lru_cache(4_096)
def _ranking(
    row: Row, alphabet: Alphabet, tried: int, barred: bool, is_expert: bool, strength: int
) -> Ranking:
    """The letters worth guessing, the likeliest first.

    An Expert's vowels are freed only once no consonant is left.
    """
    vowels, every = alphabet.vowels, alphabet.every
    known = sum({alphabet.bits[key] for key in map(alphabet.key_of, row.cells) if key})
    known |= every & ~vowels if is_expert and vowels and not barred else 0
    forbidden = vowels if barred else 0
    absent = known if known | tried | forbidden == every else known | tried
    if alphabet.keys == ALPHABET and alphabet.language in ("", "en"):
        from parlour.games.aclusl.bots.chances import english_chances

        chances = english_chances(row, absent, strength)
    else:
        chances = foreign_chances(row, alphabet, absent, strength)
    found = zip(alphabet.keys, chances, strict=True)
    allowed = [pair for pair in found if not alphabet.bits[pair[0]] & (absent | forbidden)]
    return tuple(sorted(allowed, key=lambda pair: -pair[1]))
