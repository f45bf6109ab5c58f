"""What can be done now."""

from parlour.engine.choices import Choice, Field
from parlour.games.diamond.rules.answers import CELLS
from parlour.games.diamond.rules.museum import HOURS, SUSPECTS
from parlour.games.diamond.rules.parsing import MARKS
from parlour.games.diamond.rules.view import View

_SUSPECT = Field("suspect", SUSPECTS)
_HOUR = Field("hour", tuple(map(str, HOURS)))
_THIEVES = Field("thieves", SUSPECTS, many=True)
_MARK = Field("mark", tuple(MARKS))
_TEXT = Field("text")
_BESIDES_ASKING = (
    Choice("accuse", "move", "Name the thieves and the hour", "accuse witch 17", (_THIEVES, _HOUR)),
    Choice("hint", "aside", "Take a hint", "hint"),
    Choice("odds", "aside", "See the odds (counts as a hint)", "odds"),
    Choice("mark", "aside", "Pencil a mark", "mark witch 14 lie", (_SUSPECT, _HOUR, _MARK)),
    Choice("note", "aside", "Write a note", "note witch seems nervous", (_SUSPECT, _TEXT)),
)


def choices(view: View) -> tuple[Choice, ...]:
    if view.seat is None or view.ending is not None:
        return ()
    fresh = (view.sheet.unasked() or CELLS)[0]
    example = f"ask {fresh.suspect} {fresh.hour}"
    ask = Choice("ask", "move", "Ask a suspect about an hour", example, (_SUSPECT, _HOUR))
    return (ask, *_BESIDES_ASKING)
