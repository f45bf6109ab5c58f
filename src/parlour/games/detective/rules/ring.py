"""The nine places as a one-way ring, and the die that moves a piece round it."""

SQUARES = 9
START = 1
DIE = 6


def ahead(place: int, squares: int) -> int:
    """The place so many squares on. After 9 comes 1."""
    return (place + squares - 1) % SQUARES + 1


def distance(origin: int, place: int) -> int:
    """Squares forward to `place`. A piece must move, so its own square is a whole lap away."""
    return (place - origin - 1) % SQUARES + 1


def within(origin: int, throw: int) -> tuple[int, ...]:
    """The places that a throw reaches, nearest first."""
    return tuple(ahead(origin, squares) for squares in range(1, throw + 1))
