"""What a seat can do now, worked out from its view."""

from functools import lru_cache
from operator import attrgetter

from parlour.engine.choices import Choice, Field
from parlour.games.aclusl.rules.state import IN_PLAY
from parlour.games.aclusl.rules.view import View

_NAME = attrgetter("name")

_STOP = Choice("stop", "move", "Stop the wheel", "stop")
_SOLVE = Choice("solve", "move", "Spell the rest of the clue with no wheel", "solve")
_SOLVE_IT = Choice("solve", "move", "Spell the rest of the solution with no wheel", "solve")
_PASS = Choice("pass", "move", "Pass, and open the next clue", "pass")
_GO_ON = Choice("go", "move", "Go on to the next puzzle", "go")
_ANY_PACK = Choice("go", "move", "Play any pack", "go")
_HINT = Choice("hint", "aside", "Name the likeliest letters", "hint")
_NEXT = Choice("next", "table", "Give up on this puzzle", "next")
_SAVE = Choice("save", "table", "Save your place in this pack", "save D", (Field("slot"),))
_PAUSE = Choice("pause", "table", "Pause the game", "pause")
_RESUME = Choice("resume", "table", "Resume the game", "resume")
_ALWAYS = (
    Choice("packs", "table", "List the packs", "packs"),
    Choice("set", "table", "Change an option", "set skill beginner", (Field("option and value"),)),
    Choice("players", "table", "Change who plays", "players Tom, Ralph", (Field("names"),)),
    Choice("end", "table", "End the game", "end"),
)


def choices(view: View) -> tuple[Choice, ...]:
    """`restore` is not among them: a view cannot tell whether any slot would be accepted."""
    if view.phase == "over" or view.seat is None:
        return ()
    names = tuple(map(_NAME, view.packs))
    matters = _matters(view.phase in IN_PLAY, view.pack is not None, view.paused, names)
    return matters if view.paused else _moves(view) + matters


def _moves(view: View) -> tuple[Choice, ...]:
    if view.turn is None:
        return (_ANY_PACK if view.phase == "choosing" else _GO_ON,)
    if view.seat != view.turn:
        return (_HINT,)
    if view.phase == "spinning":
        return (_STOP, _SOLVE_IT if view.shows_clues else _SOLVE, *[_PASS] * view.can_pass, _HINT)
    letter = Field("letter", view.letters)
    guess = Choice("guess", "move", "Guess a letter", "guess " + view.letters[0], (letter,))
    return (guess, _PASS, _HINT) if view.can_pass else (guess, _HINT)


@lru_cache(64)
def _matters(
    playing: bool, has_pack: bool, paused: bool, names: tuple[str, ...]
) -> tuple[Choice, ...]:
    pack = Choice("pack", "table", "Choose a pack", f"pack {names[0]}", (Field("name", names),))
    return (
        *([_NEXT] if playing else []),
        pack,
        *([_SAVE] if has_pack else []),
        _RESUME if paused else _PAUSE,
        *_ALWAYS,
    )
