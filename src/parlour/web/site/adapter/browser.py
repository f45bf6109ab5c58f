"""What Python may ask of the worker that it runs in. `scripts/worker.js` provides it."""

from collections.abc import Awaitable
from typing import Protocol


class Storage(Protocol):
    """The database's files. One tab at a time holds them, and only then can use them."""

    held: bool

    def hold(self) -> Awaitable[object]:
        """Wait a while for them. `held` then says whether they came."""

    def rest(self) -> None:
        """A piece of work is over."""


class Browser(Protocol):
    storage: Storage

    def tell(self, words: str) -> None:
        """Show how a long job is going. It reaches the page while Python is still busy."""

    def spawn(self, command: str, data: bytes) -> str:
        """Run a script in a worker of its own, and wait. The command and the answer are JSON."""
