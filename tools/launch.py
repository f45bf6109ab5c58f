"""What `./play` and `./check` do. It needs nothing but Python, and installs into `.venv`."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from subprocess import DEVNULL, PIPE, STDOUT
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = SCRIPTS / ("python.exe" if sys.platform == "win32" else "python")

# What an installer prints when it fails, and what to say then. The first that fits is used.
NO_WHEEL = (
    "A package that it needs is not ready-made for this Python on this machine. Try another "
    f"version of Python, or let pip choose the packages' versions: pipx install {ROOT}"
)
CAUSES = {
    "No space left|not enough space|Disk quota": "The disk is full. Make room, then try again.",
    "ensurepip": "On Debian or Ubuntu, install the python3-venv package, then try again.",
    "Failed building wheel|metadata-generation-failed": NO_WHEEL,
    "connection broken by|ConnectionError|Could not fetch URL|timed out": (
        "The packages could not be fetched. Check the internet connection, then try again."
    ),
    "No matching distribution|ResolutionImpossible|requires a different Python": NO_WHEEL,
}


def play(arguments: list[str]) -> int:
    named = [*arguments, os.environ.get("PARLOUR_DATABASE", "")]
    is_postgres = any(re.match(r"(--database=)?postgres[\w+]*://", word) for word in named)
    install("[postgres]" if is_postgres else "")
    is_windows = sys.platform == "win32"
    os.environ["PARLOUR_COMMAND"] = r"py tools\launch.py play" if is_windows else "./play"
    command = [str(PYTHON), "-P", "-m", "parlour", *arguments]
    if is_windows:
        return subprocess.call(command)
    return os.execv(PYTHON, command)


def check(arguments: list[str]) -> int:
    install("[dev]")
    if "--browsers" in arguments:
        return check_browsers([each for each in arguments if each != "--browsers"])
    lacks_servers, site = 0, None
    if "--quick" not in arguments:
        subprocess.call([PYTHON, ROOT / "tools" / "chromium.py"])
        lacks_servers = subprocess.call([PYTHON, "-m", "tools.servers"], cwd=ROOT)
        subprocess.call([PYTHON, "-m", "tools.site", "install"], cwd=ROOT)
        # The linters leave a core free for this.
        site = subprocess.Popen([PYTHON, "-m", "tools.site", "prepare"], cwd=ROOT)
    # Hundreds of tests start the command, and with no bytecode kept each would compile it.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    workers = str(min(4, (os.cpu_count() or 1) + 1))  # One spare, for tests that wait.
    passed = {
        "ruff": step("ruff", "check"),
        "ruff format": step("ruff", "format", "--check"),
        "Biome": step("python", "-m", "tools.biome", "ci", "--error-on-warnings"),
        "mypy": step("mypy"),
        "lint-imports": step("lint-imports"),
        "examples/nim": check_example(),
    }
    lacks_site = site and site.wait()
    passed["pytest"] = step("pytest", "--numprocesses", workers, "--dist=worksteal", *arguments)
    if lacks_servers:
        print("NOT ALL TESTED: PostgreSQL or nginx is missing. See above.", file=sys.stderr)
    if lacks_site:
        print("NOT ALL TESTED: the static site lacks something. See above.", file=sys.stderr)
    if failed := [name for name, has_passed in passed.items() if not has_passed]:
        print("FAILED:", ", ".join(failed), file=sys.stderr)
    return 1 if failed else 0


def check_browsers(arguments: list[str]) -> int:
    lacks_browsers = subprocess.call([PYTHON, "-m", "tools.browsers"], cwd=ROOT)
    has_passed = step("pytest", "tests/other_browsers", *arguments)
    if lacks_browsers:
        print("NOT ALL TESTED: Firefox or WebKitGTK is missing. See above.", file=sys.stderr)
    return 0 if has_passed else 1


def check_example() -> bool:
    """Nim is installed apart, or `./play` would have it on the shelf."""
    with TemporaryDirectory() as folder:
        pip = "pip", "install", "--quiet", "--disable-pip-version-check", "--no-build-isolation"
        is_installed = step(*pip, "--target", folder, "./examples/nim")
        return is_installed and step("pytest", "--quiet", "examples/nim", PYTHONPATH=folder)


def step(program: str, *arguments: str, **environment: str) -> bool:
    print("==", program, *arguments, flush=True)
    command = [str(SCRIPTS / program), *arguments]
    return subprocess.call(command, cwd=ROOT, env=os.environ | environment) == 0


def install(extras: str) -> None:
    """Install, unless that has been done for these requirements in this folder."""
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = sha256(os.fsencode(ROOT) + recipe).hexdigest()

    def is_installed() -> bool:
        stamps = (VENV / f"installed{each}" for each in (extras, extras or "[postgres]", "[dev]"))
        return PYTHON.exists() and any(s.exists() and s.read_text() == wanted for s in stamps)

    if is_installed():
        return
    with one_installer():
        if is_installed():
            return
        print("Installing Parlour into .venv. This happens once.", file=sys.stderr, flush=True)
        if not (PYTHON.exists() and any(SCRIPTS.glob("pip*"))):
            run([sys.executable, "-m", "venv", "--clear", str(VENV)])
        pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        run([*pip, "-c", "constraints.txt", "-e", f".{extras}"])
        (VENV / f"installed{extras}").write_text(wanted)


def run(command: list[str]) -> None:
    """Standard input and output are left alone: they may belong to `play --json`."""
    said = ""
    with subprocess.Popen(
        command, cwd=ROOT, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT, text=True, errors="replace"
    ) as installer:
        for line in installer.stdout or ():
            print(line, end="", file=sys.stderr, flush=True)
            said += line
    if installer.returncode:
        causes = (advice for signs, advice in CAUSES.items() if re.search(signs, said))
        sys.exit(f"Parlour could not be installed. {next(causes, 'The lines above say why.')}")


@contextmanager
def one_installer() -> Iterator[None]:
    try:
        lock = (ROOT / ".venv.lock").open("w")
    except OSError as error:
        sys.exit(f"Parlour cannot install into {ROOT}: {error.strerror}. Try: pipx install {ROOT}")
    with lock:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


if __name__ == "__main__":
    try:
        sys.exit({"play": play, "check": check}[sys.argv[1]](sys.argv[2:]))
    except KeyboardInterrupt:
        sys.exit(130)
