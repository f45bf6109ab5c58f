"""How much one client may ask of the server. Each limit stands well above real play."""

import time

FORM_BYTES = 16 * 1024
MESSAGE_CHARACTERS = 4 * 1024
FRAME_BYTES = 2 * 2**20
"""A message over `MESSAGE_CHARACTERS` is refused in words; one over this ends the connection."""

MESSAGES_A_SECOND = 60
MESSAGE_BURST = 120

SCREENS_A_TABLE = 100
SCREENS_A_DEVICE = 12
"""Tabs that one device may have open on one table."""

SILENT_SECONDS = 20
"""A client that answers no ping, or takes nothing that is sent, for this long is dropped."""


class RateLimit:
    """A token bucket for one connection's messages."""

    def __init__(self) -> None:
        self._tokens = float(MESSAGE_BURST)
        self._at = time.monotonic()

    def spend(self) -> bool:
        """Count a message. False if it is one too many."""
        now = time.monotonic()
        self._tokens = min(MESSAGE_BURST, self._tokens + (now - self._at) * MESSAGES_A_SECOND) - 1
        self._at = now
        return self._tokens >= 0

    @property
    def is_flooded(self) -> bool:
        """The client has ignored a whole burst of refusals."""
        return self._tokens < -MESSAGE_BURST
