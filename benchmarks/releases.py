"""This Parlour, and an earlier one that a benchmark may run beside it, each in its own process."""

import io
import json
import os
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from msgspec import Struct

ROOT = Path(__file__).parents[1]

BESIDE = "PARLOUR_BENCHMARK_BESIDE"
"""The commit that `--beside` named."""


class Release(Struct, frozen=True):
    name: str
    source: Path

    @property
    def environment(self) -> dict[str, str]:
        return os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (self.source, ROOT)))}

    def call(self, module: str, *arguments: object) -> Any:
        """Run the `main` of a benchmark's module on this release. It prints its answer as JSON."""
        done = subprocess.check_output(command_for(module, *arguments), env=self.environment)
        return json.loads(done)


def command_for(module: str, *arguments: object) -> list[str]:
    program = f"import sys; from {module} import main; main(*sys.argv[1:])"
    return [sys.executable, "-c", program, *map(str, arguments)]


OURS = Release("now", ROOT / "src")


@contextmanager
def workplace() -> Iterator[tuple[Path, Release | None]]:
    """A folder, and the earlier release. The system's own temporary folder may be in memory."""
    with TemporaryDirectory(prefix=".benchmark-", dir=Path.cwd()) as name:
        if commit := os.environ.get(BESIDE):
            archive = subprocess.check_output(["git", "archive", commit, "src"], cwd=ROOT)
            with tarfile.open(fileobj=io.BytesIO(archive)) as files:
                files.extractall(name, filter="data")
        yield Path(name), Release(commit, Path(name, "src")) if commit else None
