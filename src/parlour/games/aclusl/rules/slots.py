"""Save slots: how far the players are through a pack, and their statistics."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.effects import Keep, Library
from parlour.engine.errors import IllegalAction
from parlour.games.aclusl.rules.pack import Cover
from parlour.games.aclusl.rules.scoring import Tallies
from parlour.games.aclusl.rules.state import IN_PLAY, State, board_of


class Slot(Struct, frozen=True):
    pack: Cover
    dealt: tuple[int, ...]
    tallies: Tallies


def pack_in_use(state: State) -> Cover:
    if state.pack is None:
        raise IllegalAction("Every slot belongs to a pack. Choose a pack first.")
    return state.pack


def write_slot(state: State, name: str) -> Keep:
    """A puzzle that is still unsolved goes back among those to come."""
    pack = pack_in_use(state)
    unsolved = state.phase in IN_PLAY and not board_of(state).solved
    tallies = tuple(replace(tally, misses=0, at_risk=0) for tally in state.tallies)
    slot = Slot(pack, state.dealt[:-1] if unsolved else state.dealt, tallies)
    return Keep(_key(pack, name), msgspec.json.encode(slot))


def read_slot(state: State, name: str, library: Library) -> Slot:
    pack = pack_in_use(state)
    kept = library.kept(_key(pack, name))
    if kept is None:
        raise IllegalAction(
            f"Nothing is saved in slot {name} of {pack.title}. Try another slot or another pack."
        )
    return msgspec.json.decode(kept, type=Slot)


def _key(pack: Cover, name: str) -> str:
    return f"slot/{pack.name}/{name}"
