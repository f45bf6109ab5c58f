"""`parlour simulate`."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import msgspec
import typer

from parlour.cli.game_arguments import Bots, BotStrength, GameWords, Seed, read_game
from parlour.engine.match import check_seats
from parlour.engine.seeds import clean_seed, fresh_seed
from parlour.engine.words import counted
from parlour.terminal.arguments import DatabaseUrl

REPORT_SECONDS = 3.0


def simulate(
    game: GameWords = None,
    games: Annotated[int, typer.Option(min=1, max=10**8, metavar="N", help="How many.")] = 100,
    seed: Seed = None,
    bot: Annotated[
        str,
        typer.Option(
            metavar="best|random|FILE.py",
            help="Who has the first seat. A file has choose(view, choices), which returns a line.",
        ),
    ] = "best",
    bots: Bots = 0,
    bot_strength: BotStrength = 2,
    json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    _database: DatabaseUrl = None,
) -> None:
    """Let a bot play many games, on every core, and store nothing."""
    from parlour.cli.bot_file import check_bot_file
    from parlour.cli.simulation import OURS, Trial, run_trial

    about, options, _ = read_game(game)
    bots = max(bots, about.min_seats - 1)
    check_seats(about, 1 + bots)
    bot = bot.lower() if bot.lower() in OURS else check_bot_file(bot)
    seed = fresh_seed() if seed is None else clean_seed(seed)
    trial = Trial(about.name, options, seed, bot, (bot_strength,) * bots)
    with _progress(games) as report:
        figures = run_trial(trial, games, report)
    if json:
        print(msgspec.json.encode(figures).decode())
        return
    score = "" if figures.mean_score is None else f" and scored {figures.mean_score:,.0f}"
    print(f"{about.title}: {counted(games, 'game')} from the seed {seed}")
    print(
        f"{f'The {bot} bot' if bot in OURS else 'Your bot'} won {figures.win_rate:.1%}. "
        f"On average it took {figures.mean_turns:.2f} turns{score}."
    )
    print(f"{figures.actions:,} actions, at {figures.actions_per_second:,.0f} a CPU second.")


@contextmanager
def _progress(total: int) -> Iterator[Callable[[int], None]]:
    """Progress on standard error: a bar on a terminal, and elsewhere a line now and then."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task("Playing", total=total)
            yield lambda done: bar.update(task, completed=done)
        return

    told = time.monotonic()

    def report(done: int) -> None:
        nonlocal told
        if time.monotonic() - told >= REPORT_SECONDS:
            told = time.monotonic()
            print(f"{done:,} of {total:,} games played", file=sys.stderr, flush=True)

    yield report
