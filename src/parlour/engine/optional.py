"""The base of a small protocol that a game or a screen may take on."""

from typing import Self


class OptionalPart:
    """Inherit a subclass to opt in. Its methods, as they stand, are what the others get."""

    @classmethod
    def of(cls, owner: object) -> Self:
        """`owner` if it has this part, or else the defaults."""
        return owner if isinstance(owner, cls) else cls()
