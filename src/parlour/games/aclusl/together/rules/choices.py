"""What can be done now. The table matters are the host's."""

from parlour.engine.choices import Choice, Field, offer
from parlour.games.aclusl.together.rules.parsing import CHOICE_LETTERS
from parlour.games.aclusl.together.rules.view import View

_ANSWER = offer("answer", "Send your answer", text=str)
_PASS = offer("pass", "Wait for the next clue")
_GO = offer("go", "Go on")
_END = offer("end", "End the game", "table")
_RUNNING = (offer("pause", "Stop the game for a while", "table"), _END)
_PAUSED = (offer("resume", "Go on from the pause", "table"), _END)


def choices(view: View) -> tuple[Choice, ...]:
    if view.phase == "over" or view.seat is None:
        return ()
    if view.paused:
        return _PAUSED
    if view.phase == "reveal":
        if not view.wrong or view.options.homework:
            return _GO, *_RUNNING
        label, example = "Accept a wrong answer, for all who gave it", view.wrong[0].text
        return (
            _GO,
            Choice("accept", "table", label, f"accept {example}", (Field("text"),)),
            *_RUNNING,
        )
    if not view.may_answer:
        return _RUNNING
    if view.choices:
        letters = CHOICE_LETTERS[: len(view.choices)]
        return offer("pick", "Pick a choice", letter=letters), _PASS, *_RUNNING
    return _ANSWER, _PASS, *_RUNNING
