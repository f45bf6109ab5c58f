"""Many games over every core. Each has a seed of its own, so the cores change no result."""

import multiprocessing
import os
import signal
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec import Struct

from parlour import registry
from parlour.cli.bot_file import FileBot
from parlour.engine.bots import play_out
from parlour.engine.game import BEST, RandomPlayer
from parlour.engine.match import Match
from parlour.engine.protocols import Presets, Statistics

OURS = "best", "random"

_LARGEST_BATCH = 25


class Trial(Struct, frozen=True):
    game: str
    options: Any
    seed: str
    bot: str = "best"
    """In the first seat: one of `OURS`, or the path of a file."""
    rivals: tuple[int, ...] = ()
    """The strength of the bot in each seat after the first."""


class Result(Struct, frozen=True):
    """One game, for the first seat."""

    actions: int
    won: bool
    turns: int
    score: int | None
    seconds: float


class Figures(Struct, frozen=True):
    games: int
    actions: int
    actions_per_second: float
    win_rate: float
    mean_turns: float
    mean_score: float | None


def run_trial(
    trial: Trial, count: int, report: Callable[[int], None], workers: int | None = None
) -> Figures:
    actions = wins = turns = points = scored = 0
    seconds = 0.0
    for done, result in enumerate(_results(trial, count, workers or _cores()), 1):
        actions += result.actions
        wins += result.won
        turns += result.turns
        points += result.score or 0
        scored += result.score is not None
        seconds += result.seconds
        report(done)
    rate = round(actions / max(seconds, 1e-6), 1)
    return Figures(
        count, actions, rate, wins / count, turns / count, points / count if scored else None
    )


def play_one(trial: Trial, number: int) -> Result:
    game = registry.load(trial.game)
    seed, rivals = f"{trial.seed}/{number}", [game.bot(each) for each in trial.rivals]
    began = time.process_time()
    names = [f"Bot {seat + 1}" for seat in range(1 + len(rivals))]
    match, opening = Match.deal(game, Presets.of(game).for_bots(trial.options), names, seed)
    if trial.bot in OURS:
        first = RandomPlayer(game) if trial.bot == "random" else game.bot(BEST)
        moves = play_out(match, opening.events, [first, *rivals])
    else:
        with FileBot(trial.bot, match, seed) as first:
            moves = play_out(match, opening.events, [first, *rivals])
    outcome, turns = match.outcome(), Statistics.of(game).turns(match.state, 0)
    return Result(
        match.move,
        outcome is not None and 0 in outcome.winners,
        moves[0] if turns is None else turns,
        outcome.scores[0] if outcome and outcome.scores else None,
        time.process_time() - began,
    )


def _results(trial: Trial, count: int, workers: int) -> Iterator[Result]:
    workers = min(workers, count // 4)
    if workers < 2:
        yield from (play_one(trial, number) for number in range(count))
        return
    batch = max(1, min(_LARGEST_BATCH, count // (workers * 25)))
    # Ctrl-C reaches every process. The workers ignore it, and leaving the pool ends them.
    deaf = (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(workers, signal.signal, deaf) as pool:
        yield from pool.imap(partial(play_one, trial), range(count), batch)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
