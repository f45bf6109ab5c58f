"""The plainest web host: a folder under a path, on loopback, with no compression or headers."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

PATH = "/year-5/parlour/"


class FileHost(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}{PATH}"
        self.sent: list[tuple[str, int]] = []
        """Each file, with its size."""
        self.strays: list[str] = []
        """What was asked for, and is not there."""
        self.is_down = False
        """It hangs up on every request."""

    @property
    def bytes_sent(self) -> int:
        return sum(size for _, size in self.sent)


class _Handler(SimpleHTTPRequestHandler):
    server: FileHost

    def do_GET(self) -> None:
        if not self.server.is_down:
            with suppress(ConnectionError):
                super().do_GET()

    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.folder)
        return super().translate_path(path[len(PATH) - 1 :] if path.startswith(PATH) else "/astray")

    def copyfile(self, source: Any, outputfile: Any) -> None:
        contents = source.read()
        self.server.sent.append((self.path.removeprefix(PATH), len(contents)))
        outputfile.write(contents)

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        self.server.strays.append(self.path)
        page = self.server.folder / "404.html"  # As on GitHub Pages.
        if page.exists():
            self.error_message_format = page.read_text("utf-8").replace("%", "%%")
        super().send_error(code, message, explain)

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


@contextmanager
def hosting(folder: Path) -> Iterator[FileHost]:
    with FileHost(folder) as host:
        threading.Thread(target=host.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
