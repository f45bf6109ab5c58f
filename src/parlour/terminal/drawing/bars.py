"""Charts in block characters."""

_BLOCKS = " ▁▂▃▄▅▆▇█"

STEPS = len(_BLOCKS) - 1
"""How many heights one row can show."""


def bar_at(row: int, steps: int) -> str:
    """What a bar so many `steps` high has in a row, counted from 0 at its foot."""
    return _BLOCKS[max(0, min(STEPS, steps - row * STEPS))]


def spark(share: float) -> str:
    """A bar of one row, for a share from 0 to 1. Even the lowest shows."""
    return _BLOCKS[1 + round(max(0, min(1, share)) * (STEPS - 1))]
