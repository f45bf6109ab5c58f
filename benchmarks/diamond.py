"""Diamond Thief's figures: exactness, speed, the bot's record, and how long a player waits."""

import json
import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import mean, median, stdev

from msgspec import Struct
from msgspec.structs import replace

from benchmarks.spread import spread
from parlour import new_match
from parlour.engine.bots import Bots, play_out
from parlour.engine.dice import Dice
from parlour.engine.game import BEST, DEFAULT_STRENGTH
from parlour.games.diamond.about import Options
from parlour.games.diamond.bots.players import par
from parlour.games.diamond.bots.questions import Outlook
from parlour.games.diamond.game import GAME
from parlour.games.diamond.rules.answers import Sheet
from parlour.games.diamond.rules.case import draw_case
from parlour.games.diamond.rules.deal import deal, is_fair
from parlour.games.diamond.rules.museum import ROOMS
from parlour.games.diamond.rules.odds.exact import odds
from parlour.games.diamond.rules.view import View
from parlour.games.diamond.text.sheet import read_sheet
from tests.games.diamond import reference
from tests.games.diamond.reference import Solutions, by_solution, reference_odds

SAMPLES = Path(reference.__file__).parent / "rules" / "odds-samples.json"
RATES = (0, 5, 50, 95, 100)
SLOWEST = 10
RUNS = 5
REPEATS = 5
"""One call of the odds is short enough for a hiccup to double it, so a ratio uses their mean."""


class Effort(Struct, frozen=True):
    cases: int
    raced_cases: int
    """The cases whose every sheet is given to the reference too."""
    draws: int
    deals_per_rate: int
    reviews: int


FULL, QUICK = Effort(500, 5, 1000, 8, 30), Effort(20, 1, 100, 1, 3)


def report(quick: bool) -> Iterator[str]:
    effort = QUICK if quick else FULL
    yield _samples()
    with ProcessPoolExecutor(os.cpu_count(), get_context("spawn")) as pool:
        games = list(pool.map(_bot_game, range(effort.cases), chunksize=5))
    yield _record(games)
    yield from _race(games, effort)
    yield from _dealing(effort)
    yield from _waits(games[: effort.raced_cases * 2])
    yield from _reviews(effort.reviews)


def _samples() -> str:
    gaps = []
    for sample in json.loads(SAMPLES.read_bytes()):
        expected = {(tuple(o["thieves"]), o["hour"]): o["probability"] for o in sample["odds"]}
        gaps.append(_gap(by_solution(odds(read_sheet(json.dumps(sample).encode()))), expected))
    return f"Odds against the {len(gaps)} sample sheets: largest difference {max(gaps):.1e}"


def _bot_game(number: int) -> View:
    match = new_match("diamond", f"benchmark-{number}")
    play_out(match, (), [GAME.bot(BEST)])
    view: View = match.view(0)
    return view


def _record(games: Sequence[View]) -> str:
    wins = sum(game.ending is not None and game.ending.won for game in games)
    asked = [len(game.sheet.answers) for game in games]
    return (
        f"Best bot: won {wins} of {len(games)} cases ({wins / len(games):.1%}) in a mean of "
        f"{mean(asked):.2f} questions (standard error {stdev(asked) / len(asked) ** 0.5:.2f}, "
        f"most {max(asked)})"
    )


def _race(games: Sequence[View], effort: Effort) -> Iterator[str]:
    """The reference is too slow for every sheet. It gets a few whole games, for the median, and
    the sheets of all the games on which the odds are slowest, for the worst."""
    everything = _sheets(games)
    seconds = {sheet: _seconds(partial(odds, sheet)) for sheet in dict.fromkeys(everything)}
    yield f"Odds over {len(everything):,} sheets of bot games: " + _times(
        [seconds[sheet] for sheet in everything]
    )
    typical = _sheets(games[: effort.raced_cases])
    slowest = sorted(seconds, key=seconds.__getitem__)[-SLOWEST:]
    plain, ratios, gaps = [], [], []
    for sheet in typical + slowest:
        started = time.process_time()
        expected = reference_odds(sheet)
        plain.append(time.process_time() - started)
        ratios.append(plain[-1] / mean(_seconds(partial(odds, sheet)) for _ in range(REPEATS)))
        gaps.append(_gap(by_solution(odds(sheet)), expected))
    yield f"Reference on {len(plain)} of them: {_times(plain)}; largest difference {max(gaps):.1e}"
    yield (
        f"Speed-up: median {median(ratios[: len(typical)]):.0f}× over {len(typical)} sheets of "
        f"whole games; worst {min(ratios):.1f}×, with the {SLOWEST} slowest sheets of all included"
    )


def _dealing(effort: Effort) -> Iterator[str]:
    dice = Dice("benchmark").stream("case")
    fair = sum(is_fair(draw_case(Options(), dice.pick(ROOMS), dice)) for _ in range(effort.draws))
    yield f"Fair draws at the default rates: {fair / effort.draws:.1%} of {effort.draws:,}"
    usual = [_seconds(partial(deal, Options(), dice)) for _ in range(effort.draws // 5)]
    yield f"Dealing at the default rates: {_times(usual)}"
    grid = [Options(innocent, thief) for innocent in RATES for thief in RATES]
    times = [_seconds(partial(deal, options, dice)) for options in grid * effort.deals_per_rate]
    yield f"Dealing at {len(grid)} pairs of rates from 0 to 100: {_times(times)}"


def _waits(games: Sequence[View]) -> Iterator[str]:
    hints = [_seconds(partial(_best_question, sheet)) for sheet in _sheets(games)]
    yield f"The slowest hint, the best question: {_times(hints)}"
    pars = [_seconds(partial(par, game.sheet, game.ending)) for game in games if game.ending]
    yield f"Par: {_times(pars)}"


def _reviews(count: int) -> Iterator[str]:
    """Each run has a new process, which has kept nothing of the games that it reviews."""
    warm_up = _pupils_game("warm-up", 0)
    classes = {
        f"{count} reviews of different cases": [f"benchmark-{n}" for n in range(count)],
        f"{count} reviews of one case, by different questions": ["benchmark-0"] * count,
    }
    for title, seeds in classes.items():
        games = [_pupils_game(seed, pupil) for pupil, seed in enumerate(seeds)]
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
            runs = list(pool.map(_reviewing, [warm_up] * RUNS, [games] * RUNS))
        yield (
            f"{title}: {spread(map(sum, runs), '.2f')} s, of which the first takes "
            f"{spread((run[0] for run in runs), '.2f')} s"
        )


def _pupils_game(seed: str, pupil: int) -> View:
    match, bots = new_match("diamond", seed), Bots({0: GAME.bot(DEFAULT_STRENGTH)})
    dice = Dice(f"pupil {pupil}").stream("questions")
    while match.to_act() is not None:
        bots.play(match, 0, dice=dice)
    view: View = match.view(0)
    return view


def _reviewing(warm_up: View, games: Sequence[View]) -> list[float]:
    GAME.review(warm_up)
    return [_seconds(partial(GAME.review, game)) for game in games]


def _best_question(sheet: Sheet) -> object:
    return Outlook(sheet).best_question()


def _sheets(games: Sequence[View]) -> list[Sheet]:
    """Each game's sheet before its first question, and after each."""
    return [
        replace(game.sheet, answers=game.sheet.answers[:asked])
        for game in games
        for asked in range(len(game.sheet.answers) + 1)
    ]


def _gap(found: Solutions, expected: Solutions) -> float:
    return max(abs(found.get(key, 0) - expected.get(key, 0)) for key in found | expected)


def _seconds(work: Callable[[], object]) -> float:
    """Processor time, which a busy machine disturbs less than it does the clock."""
    started = time.process_time()
    work()
    return time.process_time() - started


def _times(seconds: Sequence[float]) -> str:
    return f"median {median(seconds) * 1000:,.1f} ms, worst {max(seconds) * 1000:,.1f} ms"
