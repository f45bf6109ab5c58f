"""Pyodide and the libraries, made ready for a browser. That is done once, and then cached."""

import io
import json
import os
import subprocess
import tarfile
import zipfile
from collections.abc import Set
from contextlib import suppress
from fnmatch import fnmatchcase
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from parlour.web.site.build import licences
from parlour.web.site.build.fetching import Tell, fetch_all, node_program
from parlour.web.site.build.parts import Files, Part, bundle, read_files, write_files
from parlour.web.site.build.pins import PINS, CannotBuild

_HERE = Path(__file__).parent
_ARGON2_BINDINGS = _HERE.parent / "adapter" / "argon2_bindings.py"
_RECIPE = (
    "pins.toml",
    "runtime.py",
    "compiling.py",
    "run.mjs",
    "parts.py",
    "licences.py",
    _ARGON2_BINDINGS,
)
_WASM, _STANDARD = "pyodide.asm.wasm", "python_stdlib.zip"


def cache_folder() -> Path:
    chosen = os.environ.get("PARLOUR_CACHE")
    return Path(chosen).absolute() if chosen else user_cache_path("parlour", appauthor=False)


class Runtime:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @classmethod
    def prepared(cls, tell: Tell) -> "Runtime":
        recipe = sha256(b"".join((_HERE / name).read_bytes() for name in _RECIPE)).hexdigest()
        cache = cache_folder()
        folder = cache / f"runtime-{recipe[:16]}"
        if not folder.is_dir():
            fetch_all(cache / "downloads", tell)
            tell("Compiling Python's library and the packages. This happens once.")
            with TemporaryDirectory(dir=cache) as scratch:
                cls(Path(scratch, "runtime"))._make(cache / "downloads")
                with suppress(OSError):  # Another build was quicker.
                    Path(scratch, "runtime").rename(folder)
        return cls(folder)

    def parts(self, needed: Set[str]) -> dict[str, Part]:
        """`needed` are the modules to have at the start."""
        parts = {
            name: Part(packed, PINS.later.get(name.removeprefix("python/"), ()))
            for name, packed in read_files(self._folder / "parts").items()
        }
        standard, libraries = (
            read_files(self._folder / name) for name in ("standard", "libraries")
        )
        for modules in PINS.later.values():
            _take(libraries, modules)
        compiled = {_module_of(path) for path in standard | libraries if path.endswith(".pyc")}
        seldom = sorted(compiled - needed - set(PINS.needed))
        rest = _take(standard, seldom) | _take(libraries, seldom)
        return parts | {
            f"pyodide/{_STANDARD}": Part.of(_zipped(standard)),
            "python/libraries": Part.of(bundle(libraries)),
            "python/seldom": Part.of(bundle(rest), seldom),
        }

    def scripts(self) -> Files:
        """What the worker loads by name. No package comes from Pyodide's own list."""
        own = self._folder / "pyodide"
        lock = json.loads((own / "pyodide-lock.json").read_bytes()) | {"packages": {}}
        files = {name: (own / name).read_bytes() for name in ("pyodide.mjs", "pyodide.asm.mjs")}
        files["pyodide-lock.json"] = json.dumps(lock).encode()
        return {f"pyodide/{name}": contents for name, contents in files.items()}

    def licences(self) -> str:
        return (self._folder / "licences.txt").read_text("utf-8")

    def run(self, task: str, work: Path) -> str:
        """Do a task of `compiling.py` in the folder `work`. Gives the last line that it printed."""
        command = [node_program("node"), str(_HERE / "run.mjs"), str(self._folder), str(work), task]
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8"
        )
        if done.returncode:
            reason = done.stderr.strip().rpartition("\n")[2][:300]
            raise CannotBuild(
                f"Pyodide failed under Node.js ({reason}). It needs Node.js 20 or later. "
                f"If you have that, delete {cache_folder()} and try again."
            )
        return done.stdout.strip().rpartition("\n")[2]

    def _make(self, downloads: Path) -> None:
        with tarfile.open(downloads / PINS.pyodide.file) as archive:
            opened = {each.name: archive.extractfile(each) for each in archive}
            pyodide = {Path(name).name: file.read() for name, file in opened.items() if file}
        wheels = {pin: _unzipped((downloads / pin.file).read_bytes()) for pin in PINS.wheels}
        libraries = {
            path: contents
            for files in wheels.values()
            for path, contents in files.items()
            if not any(fnmatchcase(path, pattern) for pattern in PINS.without)
        }
        libraries["_argon2_cffi_bindings/__init__.py"] = _ARGON2_BINDINGS.read_bytes()
        standard = self._folder / "standard"
        write_files(self._folder / "pyodide", pyodide)
        write_files(self._folder / "libraries", libraries)
        write_files(standard, _unzipped(pyodide[_STANDARD]))
        self.run("compile_libraries", standard)

        compiled = read_files(self._folder / "libraries")
        contents = {f"python/{name}": bundle(_take(compiled, m)) for name, m in PINS.later.items()}
        contents[f"pyodide/{_WASM}"] = pyodide[_WASM]
        packed = {name: Part.of(each).packed for name, each in contents.items()}
        write_files(self._folder / "parts", packed)
        text = licences.of_runtime(pyodide, wheels)
        (self._folder / "licences.txt").write_text(text, "utf-8")


def _module_of(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _take(files: Files, modules: list[str]) -> Files:
    starts = tuple(module.replace(".", "/") + end for module in modules for end in ("/", ".pyc"))
    return {path: files.pop(path) for path in list(files) if path.startswith(starts)}


def _unzipped(contents: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(contents)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _zipped(files: Files) -> bytes:
    """With nothing compressed, and no dates: the whole is compressed better, as a part."""
    contents = io.BytesIO()
    with zipfile.ZipFile(contents, "w") as archive:
        for path, each in files.items():
            archive.writestr(zipfile.ZipInfo(path), each)
    return contents.getvalue()
