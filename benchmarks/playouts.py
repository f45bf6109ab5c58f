"""Random play of every game, timed by turns with PettingZoo's tic-tac-toe.

At each action both sides build what the player sees and may do, and pick a legal move. Parlour
also writes the move as a line and reads it back. Nothing is stored.
"""

import gc
import os
import random
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.spread import spread
from parlour import registry
from parlour.engine.bots import play_out
from parlour.engine.game import RandomPlayer
from parlour.engine.match import Match
from parlour.engine.options import read_options
from parlour.engine.protocols import Presets

PEER_VERSION = "1.28.0"
RUNS = 5
SLICES, QUICK_SLICES = 40, 4
"""In each run."""
PEER_GAMES_A_SLICE = 100

CASES: tuple[tuple[str, dict[str, str], int], ...] = (
    ("detective", {}, 20),
    ("aclusl", {"scoring": "points"}, 2),
    ("aclusl", {"scoring": "dollars"}, 2),
    ("kruze", {}, 6),
    ("diamond", {}, 2),
    ("inspector", {}, 1),
)
"""A game, its options, and how many games make a slice: few, so both sides meet the same load."""


@dataclass
class Cost:
    """CPU seconds, over so many games and actions."""

    games: int = 0
    actions: int = 0
    dealing: float = 0
    playing: float = 0

    @property
    def rate(self) -> float:
        return self.actions / self.playing

    @property
    def rate_with_dealing(self) -> float:
        return self.actions / (self.dealing + self.playing)


def _summary(runs: Sequence[Cost]) -> str:
    rate = spread((run.rate for run in runs), ",.0f")
    deal = spread((run.dealing / run.games * 1e6 for run in runs), ",.1f")
    length = sum(run.actions for run in runs) / sum(run.games for run in runs)
    return f"{rate} actions a CPU second; {deal} µs to deal a game of {length:,.1f} actions"


def report(quick: bool) -> Iterator[str]:
    yield f"Beside PettingZoo {PEER_VERSION}, unwrapped. Two players, where a game seats two."
    yield f"Medians of {RUNS} runs, with their range."
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        boards = _peers_boards(folder)
        tight, usual = Cost(), Cost()
        for _ in range(RUNS * QUICK_SLICES):
            _play_peers(boards, random.Random(0), tight)
            _play_as_documented(boards, usual)
        yield (
            f"The peer is played in a tight loop, {tight.rate / usual.rate:.2f} times as fast as "
            f"the one in its documentation ({usual.rate:,.0f} actions a CPU second)"
        )
        slices = QUICK_SLICES if quick else SLICES
        for name, options, count in CASES:
            runs = [compare(name, options, count, boards, slices, run) for run in range(RUNS)]
            in_play = (ours.rate / peers.rate for ours, peers in runs)
            in_all = (ours.rate_with_dealing / peers.rate_with_dealing for ours, peers in runs)
            yield (
                f"{', '.join([registry.about(name).title, *options.values()])}: "
                f"{spread(in_play, '#.3g')} of the peer's rate in play, "
                f"{spread(in_all, '#.3g')} with dealing"
            )
            yield f"  Parlour: {_summary([ours for ours, _ in runs])}"
            yield f"  Tic-tac-toe: {_summary([peers for _, peers in runs])}"


def compare(
    name: str, options: dict[str, str], count: int, boards: list[Any], slices: int, run: int
) -> tuple[Cost, Cost]:
    """No seed comes twice, and the first slice, which loads what a game needs, is not counted."""
    ours, peers, dice = Cost(), Cost(), random.Random(run)
    _play_ours(name, options, [f"warm/{run}/{number}" for number in range(count)], Cost())
    _play_peers(boards, dice, Cost())
    # Or one sweep of all that has been imported would be charged to whichever side it fell on.
    gc.freeze()
    for turn in range(run * slices, (run + 1) * slices):
        _play_ours(name, options, [f"rate/{turn}/{number}" for number in range(count)], ours)
        _play_peers(boards, dice, peers)
    gc.unfreeze()
    return ours, peers


def _play_ours(name: str, given: dict[str, str], seeds: list[str], cost: Cost) -> None:
    game = registry.load(name)
    options = Presets.of(game).for_bots(read_options(game.about.options, given))
    names = ["North", "South"][: game.about.max_seats]
    began = time.process_time()
    deals = [Match.deal(game, options, names, seed) for seed in seeds]
    dealt = time.process_time()
    for match, opening in deals:
        play_out(match, opening.events, [RandomPlayer(game)] * len(names))
    cost.playing += time.process_time() - dealt
    cost.dealing += dealt - began
    cost.games += len(deals)
    cost.actions += sum(match.move for match, _ in deals)


def _play_peers(boards: list[Any], dice: random.Random, cost: Cost) -> None:
    """Quicker than the loop in PettingZoo's docs: no `agent_iter`, `sample` or closing steps."""
    actions, began = 0, time.process_time()
    for board in boards:
        board.reset()
    dealt = time.process_time()
    for board in boards:
        while not board.terminations[board.agent_selection]:
            legal = board.last()[0]["action_mask"].nonzero()[0]
            board.step(dice.choice(legal.tolist()))
            actions += 1
    cost.playing += time.process_time() - dealt
    cost.dealing += dealt - began
    cost.games += len(boards)
    cost.actions += actions


def _play_as_documented(boards: list[Any], cost: Cost) -> None:
    for board in boards:
        board.reset()
    began = time.process_time()
    for board in boards:
        for agent in board.agent_iter():
            seen, _, is_over, _, _ = board.last()
            board.step(None if is_over else board.action_space(agent).sample(seen["action_mask"]))
            cost.actions += not is_over
    cost.playing += time.process_time() - began


def _peers_boards(folder: str) -> list[Any]:
    """The peer is no dependency of Parlour's, so it is installed for this run alone."""
    packages = [f"pettingzoo=={PEER_VERSION}", "gymnasium==1.4.0", "pygame==2.6.1"]
    install = [sys.executable, "-m", "pip", "install", "--quiet", "--target", folder, *packages]
    done = subprocess.run(install, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(f"This benchmark needs PettingZoo, and pip said:\n{done.stderr}")
    sys.path.append(folder)
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    tictactoe = import_module("pettingzoo.classic.tictactoe.tictactoe")
    return [tictactoe.raw_env() for _ in range(PEER_GAMES_A_SLICE)]
