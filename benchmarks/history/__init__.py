"""What a school's games take on disk, and what upgrading and moving them costs. For Linux."""

import gzip
import random
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from benchmarks.releases import OURS, Release, command_for, workplace
from benchmarks.spread import spread

FEW, MANY = 2_000, 20_000
COMPARED = 400
"""As many games as an earlier release can move five times in a few minutes."""
REPLAYED, KILLS = 40, 20

_JOBS = "benchmarks.history.jobs"


def report(quick: bool) -> Iterator[str]:
    runs, scale = (1, 10) if quick else (5, 1)
    with workplace() as (folder, earlier):
        if earlier:
            yield from _beside(earlier, folder, COMPARED // scale, runs, KILLS // scale)
        for games, times in (FEW // scale, runs), (MANY // scale, 1):
            file = folder / f"{games}.db"
            OURS.call(_JOBS, "make", file, games)
            moves = [_move(OURS, file, check=run == 0) for run in range(times)]
            yield f"{games:,} games take {file.stat().st_size / 1e6:,.0f} MB, and arrive whole"
            for job in ("export", "import"):
                each = spread((move[job]["seconds"] / games * 1000 for move in moves), ".1f")
                memory = spread((move[job]["memory"] / 1e6 for move in moves), ".0f")
                yield f"  {job}: {each} ms a game, in {memory} MB"


def _beside(earlier: Release, folder: Path, games: int, runs: int, kills: int) -> Iterator[str]:
    old, new = folder / "old.db", folder / "new.db"
    earlier.call(_JOBS, "make", old, games)
    upgrades = [OURS.call(_JOBS, "open", _copy(old, new))["seconds"] for _ in range(runs)]
    sizes = old.stat().st_size, new.stat().st_size
    yield (
        f"{games} games of {earlier.name} take {sizes[0] / 1e6:.0f} MB, and once upgraded "
        f"{sizes[1] / 1e6:.1f} MB: 1/{sizes[0] / sizes[1]:.0f}. "
        f"That takes {spread(upgrades, '.1f')} s"
    )
    before, after = (
        each.call(_JOBS, "replay", file, REPLAYED)["answer"]
        for each, file in ((earlier, old), (OURS, new))
    )
    yield f"{before[0]:,} replayed steps are {'the same' if before == after else 'DIFFERENT'}"
    killed = _upgrade_with_kills(_copy(old, folder / "killed.db"), kills, max(upgrades))
    is_whole = _digest(_export(killed)) == _digest(_export(new))
    yield f"An upgrade killed {kills} times ends {'the same' if is_whole else 'DIFFERENT'}"
    pairs = [(_move(earlier, old), _move(OURS, new)) for _ in range(runs)]
    for job in ("export", "import"):
        then = spread((pair[0][job]["seconds"] / games * 1000 for pair in pairs), ".1f")
        ratio = spread((a[job]["seconds"] / b[job]["seconds"] for a, b in pairs), ".1f")
        yield f"An {job} is {ratio} times as fast as in {earlier.name}, at {then} ms a game"


def _upgrade_with_kills(file: Path, kills: int, seconds: float) -> Path:
    """Each try lasts a little longer, so that the kills fall in every stage."""
    dice, command = random.Random(0), command_for(_JOBS, "open", file)
    for kill in range(kills):
        with suppress(subprocess.TimeoutExpired):
            patience = 0.6 + seconds * dice.uniform(0, 0.4) * kill / kills
            subprocess.run(command, env=OURS.environment, timeout=patience, capture_output=True)
    return file


def _move(release: Release, file: Path, check: bool = False) -> dict[str, Any]:
    """Export, and import into an empty parlour. That must then export the same again."""
    carried, arrived = _fresh(file.with_suffix(".parlour")), _fresh(file.with_name("arrived.db"))
    costs = {
        "export": release.call(_JOBS, "export", file, carried),
        "import": release.call(_JOBS, "import", arrived, carried),
    }
    if check and _digest(_export(arrived)) != _digest(carried):
        raise RuntimeError("The games did not arrive whole.")
    return costs


def _export(file: Path) -> Path:
    OURS.call(_JOBS, "export", file, _fresh(file.with_suffix(".parlour")))
    return file.with_suffix(".parlour")


def _digest(export: Path) -> bytes:
    """Of all but who holds the seats, which an import gives to the host."""
    digest = sha256()
    with gzip.open(export) as lines:
        for line in lines:
            if not line.startswith(b'{"type":"end"'):
                digest.update(line.replace(b'"person":"guest"', b'"person":"host"'))
    return digest.digest()


def _copy(file: Path, copy: Path) -> Path:
    return Path(shutil.copy(file, _fresh(copy)))


def _fresh(file: Path) -> Path:
    for each in file.parent.glob(f"{file.name}*"):
        each.unlink()
    return file
