"""The `parlour` command. Whatever goes wrong is told in one line, never as a traceback."""

import gc
import io
import os
import sys
from contextlib import suppress

import typer

from parlour import registry
from parlour.cli.app import make_app
from parlour.engine.errors import InvalidOption, ParlourError

REFUSED, WRONG_USAGE, INTERRUPTED = 1, 2, 130

YOUNG_OBJECTS = 10_000


def main() -> None:
    # By default Python sweeps hundreds of times during the imports, and finds nothing.
    gc.set_threshold(YOUNG_OBJECTS)
    # The odds multiply small matrices, where more threads only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    """Run a command, and return its exit status."""
    try:
        arguments = _with_command(arguments)
        status = make_app(arguments[0])(arguments, prog_name="parlour", standalone_mode=False)
        sys.stdout.flush()
    except InvalidOption as error:
        return _complain(error.message, WRONG_USAGE)
    except ParlourError as error:
        if error.__cause__ and os.environ.get("PARLOUR_DEBUG"):
            raise
        return _complain(error.message, REFUSED)
    except typer.TyperException as error:
        return _complain(f"{error.format_message()} See parlour --help.", WRONG_USAGE)
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return REFUSED
    except Exception as error:
        if os.environ.get("PARLOUR_DEBUG"):
            raise
        fault = registry.told(error)
        return _complain(f"Parlour stopped ({fault}). PARLOUR_DEBUG=1 shows more.", REFUSED)
    return status if isinstance(status, int) else 0


def _with_command(arguments: list[str]) -> list[str]:
    """`serve` if no command is named. `--database` may stand before the command, too."""
    first = arguments[0] if arguments else ""
    ahead = 2 if first == "--database" else 1 if first.startswith("--database=") else 0
    database, rest = arguments[:ahead], arguments[ahead:]
    if rest[:1] in (["-h"], ["--help"], ["--version"]):
        return rest
    if not rest or rest[0].startswith("-"):
        return ["serve", *arguments]
    return [rest[0], *database, *rest[1:]]


def _complain(message: str, status: int) -> int:
    line = "".join(c if c.isprintable() else "?" for c in " ".join(message.split())[:600])
    with suppress(OSError):
        print(line, file=sys.stderr)
    return status
