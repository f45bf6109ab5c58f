"""`replay --plain`: a whole game in words, for screen readers and pipes."""

from collections.abc import Iterator

from parlour.club.history.replay import Replay
from parlour.engine.words import counted, listed


def in_words(replay: Replay) -> Iterator[str]:
    """Each secret is told at the start, and after that only when it changes."""
    table = replay.table
    yield (
        f"{table.game.about.title}, played by {listed(table.names)} in "
        f"{counted(replay.last, 'step')}. Game {table.id}."
    )
    known: tuple[str, ...] = ()
    for frame in map(replay.frame, range(replay.last + 1)):
        yield ""
        yield f"Step {frame.step}. {frame.deed}"
        yield from frame.told
        yield from (f"Review: {note}" for note in frame.notes)
        yield from (f"Secret: {secret}" for secret in frame.secrets if secret not in known)
        known = frame.secrets
