"""The board on the full screen."""

from collections.abc import Iterator, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from parlour.games.aclusl.together.rules.parsing import CHOICE_LETTERS
from parlour.games.aclusl.together.rules.view import View
from parlour.games.aclusl.together.text import board
from parlour.games.aclusl.together.text.narration import VERDICTS, say_points, say_result
from parlour.terminal.drawing.canvas import HEADING, PICKED, SOFT
from parlour.terminal.drawing.painting import clickable


def draw(view: View, names: Sequence[str], seconds: int | None = None) -> RenderableType:
    if view.phase == "over":
        result = say_result(view.players, view.leaders, view.leading_teams, names)
        lines = [Text(result, HEADING)]
    else:
        lines = list(_puzzle(view, seconds))
    standings = (Text(line, SOFT) for line in board.standings(view, names))
    return Padding(Group(*lines, Text(), *standings), (1, 1, 0, 1))


def _puzzle(view: View, seconds: int | None) -> Iterator[Text]:
    facts = [f"Puzzle {view.puzzle} of {view.puzzles}"]
    if view.solution is None:
        facts.append(f"for {say_points(view.worth)}")
        facts += [f"{view.answered} of {view.answered + view.waiting} in"] * (view.players > 1)
        facts += ["paused"] if view.paused else [f"{seconds} s"] * (seconds is not None)
    yield Text.assemble((view.pack, HEADING), "  ", (" · ".join(facts), SOFT))
    yield Text()
    for number, clue in enumerate(view.clues, 1):
        if number <= view.written or (number == len(view.clues) and view.solution is None):
            is_latest = number == len(view.clues) and view.solution is None
            yield Text.assemble((f"Clue {number}  ", SOFT), (clue, "bold" if is_latest else ""))
    for number, choice in enumerate(view.choices, 1):
        yield Text(f"     {CHOICE_LETTERS[number - 1]}. {choice}", clickable(str(number)))
    if view.solution is not None:
        yield Text()
        yield Text.assemble(
            (f" {view.solution} ", PICKED), f"  found by {sum(view.found)} of {view.players}"
        )
        yield Text(board.wrong_answers(view), SOFT, no_wrap=True, overflow="ellipsis")
    else:
        for each in view.tries:
            if each.text:
                yield Text(f"You said {each.text}: {VERDICTS[each.verdict]}", SOFT)
