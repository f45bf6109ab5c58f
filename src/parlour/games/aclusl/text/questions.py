"""What a person is asked before a table matter that would drop some progress."""

from collections.abc import Sequence

from parlour.engine.effects import Library, Newcomer
from parlour.engine.text import name_key
from parlour.engine.words import counted, listed
from parlour.games.aclusl.rules import actions, slots
from parlour.games.aclusl.rules.library import find_pack
from parlour.games.aclusl.rules.state import IN_PLAY
from parlour.games.aclusl.rules.view import View


def question(
    view: View, action: actions.Action, names: Sequence[str], library: Library
) -> str | None:
    match action:
        case actions.Next() if view.phase in IN_PLAY:
            return "Give up this puzzle? It counts as played."
        case actions.ChoosePack(name) if view.pack and view.phase != "choosing":
            pack = find_pack(name, view.packs, library)
            if pack.name == view.pack.name and (view.number > 1 or _is_begun(view)):
                return f"Start {pack.title} again? You lose your place in it."
            return f"Give up this puzzle for {pack.title}?" if _is_begun(view) else None
        case actions.SetPlayers(seats):
            return _on_players(view, seats, names)
        case actions.SetOption("scoring", scoring) if scoring != view.settings.scoring:
            return _on_scoring(view)
        case actions.SetOption("puzzles", int(most)) if 0 < most <= view.played:
            played = counted(view.played, "puzzle")
            return None if view.phase in IN_PLAY else f"End the game now? You have played {played}."
        case actions.Save(slot):
            return _on_saving(view, slot, library)
        case actions.Restore(slot, with_stats):
            lost = ["this puzzle"] * _is_begun(view)
            lost += ["the present scores"] * bool(with_stats and any(view.scores))
            return f"Restore slot {slot}? You lose {listed(lost)}." if lost else None
        case actions.End():
            return _on_ending(view)
    return None


def _is_begun(view: View) -> bool:
    """Whether anybody has guessed at the puzzle on the board."""
    spelt = (cell for row in view.rows if row.status != "shown" for cell in row.cells)
    return view.phase in IN_PLAY and (
        view.covered
        or any(tally.misses for tally in view.players)
        or any(map(view.lettering.key_of, spelt))
    )


def _on_players(view: View, seats: Sequence[Newcomer], names: Sequence[str]) -> str | None:
    staying = [name_key(seat.name) for seat in seats] if len(seats) == len(names) else None
    losers = [
        name
        for seat, (name, tally) in enumerate(zip(names, view.players, strict=True))
        if tally.guesses and not (staying and staying[seat] == name_key(name))
    ]
    return f"Change the players? {listed(losers)} will lose the score so far." if losers else None


def _on_scoring(view: View) -> str | None:
    """Each kind of score is kept, so this can be undone unless the game ends by itself first."""
    if any(tally.at_risk for tally in view.players):
        return "Change the scoring? The dollars at risk on this clue are lost."
    if view.settings.puzzles and any(view.scores):
        return f"Change the scoring? The {view.settings.scoring} so far will not count at the end."
    return None


def _on_saving(view: View, name: str, library: Library) -> str | None:
    if view.pack is None or not (kept := slots.find_slot(view.pack, name, library)):
        return None
    is_unsolved = view.phase in IN_PLAY and view.rows[-1].status != "done"
    if (len(kept.dealt), kept.tallies) == (view.number - is_unsolved, slots.as_saved(view.players)):
        return None
    return f"Save over slot {name}? It holds your place after {counted(len(kept.dealt), 'puzzle')}."


def _on_ending(view: View) -> str | None:
    """With one kind of score, the game's `confirmation` says enough."""
    scoring = view.settings.scoring
    if not any(tally.points if scoring == "dollars" else tally.banked for tally in view.players):
        return None
    other = "points" if scoring == "dollars" else "dollars"
    return f"End the game now? Only {scoring} count, so the {other} that were won are lost."
