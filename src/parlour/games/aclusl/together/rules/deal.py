"""The start of a game. All its puzzles are drawn now, so that homework can have the same."""

from functools import cache
from math import ceil

from parlour.engine.dice import Dice, Stream
from parlour.engine.effects import Library
from parlour.engine.errors import IllegalAction, InvalidAction, InvalidOption
from parlour.engine.game import Conditions, Step
from parlour.games.aclusl.about import MAX_PUZZLES
from parlour.games.aclusl.rules.library import bundle_of, find_pack, packs_on_offer
from parlour.games.aclusl.rules.pack import BUNDLE, Cover, Puzzle
from parlour.games.aclusl.rules.rows import CLUES
from parlour.games.aclusl.rules.spelling import cells_of
from parlour.games.aclusl.together.about import Options
from parlour.games.aclusl.together.rules import flow
from parlour.games.aclusl.together.rules.events import Seated, TogetherStep
from parlour.games.aclusl.together.rules.state import Setup, State, Task


def deal(options: Options, conditions: Conditions, dice: Dice) -> tuple[Setup, TogetherStep]:
    library, seats = conditions.library, range(conditions.seats)
    try:
        pack = find_pack(options.pack or Options().pack, packs_on_offer(library), library)
        puzzles = _draw(pack, options, library, dice.stream("puzzles"))
    except (InvalidAction, IllegalAction) as error:
        advice = " To play a file, run parlour pack add on it first." * ("." in options.pack)
        raise InvalidOption(error.message + advice) from None
    tasks = tuple(_set(puzzle, options, dice.stream("setting")) for puzzle in puzzles)
    setup = Setup(options, pack, tasks, conditions.clocks)
    state = State(
        scores=(0,) * len(seats),
        team_scores=(0.0,) * options.teams,
        teams=tuple(seat % options.teams for seat in seats if options.teams),
        since=(0,) * len(seats),
    )
    first = flow.open_clue(setup, state, 0, 0)
    teamed = (Seated(team, audience=seat) for seat, team in enumerate(state.teams))
    return setup, Step(first.state, (*teamed, *first.events))


def _draw(pack: Cover, options: Options, library: Library, dice: Stream) -> list[Puzzle]:
    wanted = min(pack.size, options.puzzles or MAX_PUZZLES)
    drawn: dict[int, None] = {}
    while len(drawn) < wanted:
        drawn[dice.below(pack.size) if options.shuffle else len(drawn)] = None
    bundle = cache(lambda number: bundle_of(pack, number * BUNDLE, library))
    return [bundle(index // BUNDLE)[index % BUNDLE] for index in drawn]


def _set(puzzle: Puzzle, options: Options, dice: Stream) -> Task:
    if puzzle.choices and options.choices:
        choices = dict.fromkeys((puzzle.solution, *puzzle.choices))
        return Task(puzzle, choices=tuple(dice.shuffled(choices)))
    return Task(puzzle, _letters(puzzle.solution, CLUES - len(puzzle.clues), dice))


def _letters(solution: str, steps: int, dice: Stream) -> tuple[tuple[str, ...], ...]:
    """Each step uncovers more, from the first letter on. None uncovers them all."""
    cells = cells_of(solution)
    letters = [place for place, cell in enumerate(cells) if cell[0].isalnum()]
    first, *rest = letters or range(len(cells))
    order = [first, *dice.shuffled(rest)] if steps else []
    counts = (min(len(rest), ceil(len(order) * step / (steps + 2))) for step in range(1, steps + 1))
    return tuple(
        tuple("" if place in order[count:] else cell for place, cell in enumerate(cells))
        for count in counts
    )
