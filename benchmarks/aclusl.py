"""ACluSl's figures: how well each bot spells."""

from collections.abc import Iterator

from parlour.engine.bots import play_out
from parlour.engine.game import STRENGTHS
from parlour.engine.match import Match
from parlour.games.aclusl.about import Options, Skill
from parlour.games.aclusl.game import GAME
from parlour.games.aclusl.rules.bundled import NAMES

PUZZLES_A_PACK, QUICK_PUZZLES_A_PACK = 25, 4
SKILLS: tuple[Skill, ...] = ("beginner", "expert", "wizard")


def report(quick: bool) -> Iterator[str]:
    puzzles = QUICK_PUZZLES_A_PACK if quick else PUZZLES_A_PACK
    yield f"Misses a puzzle, with all five rows spelt, over {puzzles * len(NAMES)} puzzles:"
    for skill in SKILLS:
        misses = (f"strength {s}: {misses_a_puzzle(s, skill, puzzles):.1f}" for s in STRENGTHS)
        yield f"  {skill}: {', '.join(misses)}"


def misses_a_puzzle(strength: int, skill: Skill, puzzles: int) -> float:
    misses = 0
    for pack in NAMES:
        for number in range(puzzles):
            options = Options(pack=pack, skill=skill, mode="all-clues", puzzles=1)
            match, opening = Match.deal(GAME, options, ["Bot"], f"misses/{number}")
            play_out(match, opening.events, [GAME.bot(strength)])
            misses += match.view().players[0].misses
    return misses / (puzzles * len(NAMES))


if __name__ == "__main__":
    for line in report(quick=False):
        print(line)
