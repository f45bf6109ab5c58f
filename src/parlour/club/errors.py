"""What the club refuses, beyond what the rules do."""

from collections.abc import Sequence

from parlour.engine.errors import ParlourError
from parlour.engine.words import listed


class StoreError(ParlourError):
    """The database cannot be opened, read or written."""

    code = "store"


class NewerData(StoreError):
    """A later release stored this, so it is left alone."""

    code = "newer_data"

    def __init__(self, what: str) -> None:
        super().__init__(
            f"{what} was saved by a newer Parlour, and has been left untouched. "
            "Upgrade Parlour to open it."
        )


class DamagedGame(StoreError):
    def __init__(self) -> None:
        super().__init__(
            "This saved game is damaged, and has been left untouched. Start a new one."
        )


class NotFound(ParlourError):
    code = "not_found"


class NotAllowed(ParlourError):
    code = "not_allowed"


class Unproven(NotAllowed):
    """It is allowed once the person has said who they are. A front end asks, and tries again."""


class IsThatYou(Unproven):
    """With `has_luggage`, what the device did with no name could become this player's."""

    code = "is_that_you"

    def __init__(self, name: str, has_luggage: bool = False) -> None:
        super().__init__(f"{name} has played here before. Is that you?")
        self.name = name
        self.has_luggage = has_luggage


class Locked(Unproven):
    """Security is on, and the PIN of one of these `names`, or the Master Code, is the way on."""

    code = "locked"

    def __init__(self, names: Sequence[str]) -> None:
        whose = listed([f"{name}'s" for name in names], "or")
        super().__init__(f"Security is on, so that takes {whose} PIN, or the Master Code.")
        self.names = tuple(names)


class MasterCodeNeeded(NotAllowed):
    code = "locked"

    def __init__(self) -> None:
        super().__init__("Security is on, so that takes the Master Code.")


class WrongCode(NotAllowed):
    code = "wrong_code"


class StaleMove(ParlourError):
    """The move was chosen from a position that the game has since left."""

    code = "stale"

    def __init__(self) -> None:
        super().__init__("The game moved on before that arrived. Look again, then choose.")


class TableFull(ParlourError):
    code = "table_full"


class WhichSeat(ParlourError):
    code = "which_seat"


class NameTaken(ParlourError):
    code = "name_taken"


class OverLimit(ParlourError):
    code = "over_limit"
