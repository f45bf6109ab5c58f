"""What an export or an import did, in words."""

from collections import Counter
from collections.abc import Sequence

from parlour import registry
from parlour.club.transfer.records import GameLine, Player, Record, SavedItem, Table
from parlour.engine.text import quoted
from parlour.engine.words import counted, listed

NOTES_SHOWN = 20

PLAYER, GAME, SAVED_ITEM, HONOUR = "player", "game", "saved item", "honour"


class Report:
    def __init__(self, carried: Sequence[str] = ()) -> None:
        """`carried` are the notes of an import that was cut short, which nobody has seen."""
        self._carried = list(carried)
        self.added: Counter[str] = Counter()
        self.updated: Counter[str] = Counter()
        self._notes: list[str] = []
        self._unshown = 0

    def note(self, sentence: str) -> None:
        """Tell of something that did not simply travel as it was."""
        sentence = sentence[0].upper() + sentence[1:]
        if sentence in self._carried:
            return
        if len(self._notes) < NOTES_SHOWN:
            self._notes.append(sentence)
        else:
            self._unshown += 1

    @property
    def notes(self) -> list[str]:
        more = [f"There {'is' if self._unshown == 1 else 'are'} {self._unshown:,} more like these."]
        return self._carried + self._notes + more * bool(self._unshown)

    @property
    def exported(self) -> str:
        return f"Exported {_amounts(self.added) or 'an empty parlour'}."

    @property
    def imported(self) -> str:
        done = (("Added", _amounts(self.added)), ("Updated", _amounts(self.updated)))
        said = " ".join(f"{verb} {amounts}." for verb, amounts in done if amounts)
        return said or "Nothing was added: that file holds nothing new."


def describe(record: Record) -> str:
    """What to call a record in a message, even one that is not sound."""
    match record:
        case Player():
            return f"the player {quoted(record.name)}"
        case GameLine():
            return f"the {record.noun} {quoted(record.label, 60)}"
        case SavedItem():
            whose = f" for {quoted(record.owner)}" if record.owner else ""
            return f"the {quoted(record.key, 60)} that {registry.title(record.game)} keeps{whose}"
        case Table():
            name = next((f" for {quoted(seat.name)}" for seat in record.seats if seat.person), "")
            return f"a game of {registry.title(record.game)}{name} ({quoted(record.id, 6)[1:7]})"
    return "a step"


def _amounts(counts: Counter[str]) -> str:
    own = sorted(counts.keys() - {PLAYER, GAME, SAVED_ITEM, HONOUR})
    things = PLAYER, GAME, *own, SAVED_ITEM, HONOUR
    return listed(counted(counts[thing], thing) for thing in things if counts[thing])
