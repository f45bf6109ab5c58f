"""Plain mode: a guess is answered with the words that it changed, and `look` has the rest."""

from collections.abc import Container, Iterator, Sequence
from itertools import groupby

from parlour.engine.words import capital, counted, dollars, listed
from parlour.games.aclusl.rules import events
from parlour.games.aclusl.rules.events import AcluslEvent, Guessed
from parlour.games.aclusl.rules.letters import key_of
from parlour.games.aclusl.rules.rows import Row
from parlour.games.aclusl.rules.view import View
from parlour.games.aclusl.text.narration import name_of, narrate, say_row, spell

_MISSES = {
    "wrong": "a miss",
    "repeat": "tried before, a miss",
    "free-repeat": "tried before, no harm done",
}


def tell(
    news: Sequence[AcluslEvent], view: View, names: Sequence[str], ours: Container[int]
) -> Iterator[str]:
    """Guesses that come together, as a word's or a bot's do, are told together."""
    calls = [event for event in news if isinstance(event, events.Called)]
    others = [event for event in news if not isinstance(event, events.Called)]
    is_new_puzzle = any(isinstance(event, events.Dealt) for event in news)
    for _, run in groupby(others, lambda e: e.seat if isinstance(e, Guessed) else None):
        told = list(run)
        if guesses := [event for event in told if isinstance(event, Guessed)]:
            yield _who(guesses[0].seat, names) + _guesses(guesses)
        else:
            yield from (_event(event, view, names, is_new_puzzle) for event in told)
    if calls and calls[-1].seat == view.turn and view.turn in ours:
        is_fresh = any(isinstance(event, events.Opened) for event in news)
        yield _call(calls[-1], view, names, is_fresh)


def _event(event: AcluslEvent, view: View, names: Sequence[str], is_new_puzzle: bool) -> str:
    match event:
        case events.Dealt(title, number, _, solution):
            return f"Puzzle {number:,} from {title}. {_shape(solution)}"
        case events.Opened(row, vowels_barred):
            shape = "" if view.shows_clues and is_new_puzzle else _shape(row)
            return f"{shape}{' Consonants first.' * vowels_barred}".lstrip()
        case events.Stopped(seat, wedge=int(amount)):
            return f"{_who(seat, names)}{dollars(amount)}."
        case events.Yielded(reason="pass") if len(names) == 1:
            return ""
    return narrate(event, names)


def _call(call: events.Called, view: View, names: Sequence[str], is_fresh: bool) -> str:
    who = _who(call.seat, names)
    if call.phase == "solution":
        keys = f" Type {view.lettering.span}." * (is_fresh and view.keys[0] != "A")
        return f"{who}Try the solution{', or pass' * view.can_pass}.{keys}"
    if call.phase == "spinning":
        return f"{who}Spinning." + " Type stop and then a letter, or solve." * is_fresh
    return who and f"{who}Guess."


def _who(seat: int, names: Sequence[str]) -> str:
    return f"{name_of(names, seat)}: " if len(names) > 1 else ""


def _guesses(guesses: Sequence[Guessed]) -> str:
    right, row = [each for each in guesses if each.verdict == "right"], guesses[-1].row
    said = [_found(right, row)] if right else []
    if earned := sum(each.earned for each in right):
        said.append(f"{dollars(earned)}.")
    if any(each.frees_vowels for each in right):
        said.append("Only vowels are left.")
    misses = (each for each in guesses if each.verdict != "right")
    said += [f"{each.letter or 'That letter'}: {_MISSES[each.verdict]}." for each in misses]
    return " ".join(said)


def _found(right: Sequence[Guessed], row: Row) -> str:
    # An Expert wizard's event names no letter, but the tile does.
    letters = [each.letter or _plain(row.cells[each.turned[0]]) for each in right]
    if row.veiled:  # A Wizard is not shown where the words are.
        places = (listed(str(place + 1) for place in each.turned) for each in right)
        return " ".join(f"{letter} at {at}." for letter, at in zip(letters, places, strict=True))
    if all(row.cells):
        return f"{listed(letters)}."
    turned = {place for each in right for place in each.turned}
    changed = (
        f"{number}: {_word(row, places)}"
        for number, places in enumerate(words_of(row), 1)
        if turned.intersection(places)
    )
    return f"{listed(letters)} in word {'; word '.join(changed)}."


def _plain(cell: str) -> str:
    return key_of(cell) or cell


def _shape(row: Row) -> str:
    """How long each word is, and then those words of which anything shows."""
    if row.veiled or all(row.cells):
        return say_row(row)
    words = words_of(row)
    lengths = [sum(not row.cells[n] or row.cells[n].isalnum() for n in each) for each in words]
    letters = listed([*map(str, lengths[:-1]), counted(lengths[-1], "letter")])
    shown = "; ".join(
        f"word {number}: {_word(row, places)}"
        for number, places in enumerate(words, 1)
        if any(row.cells[place] for place in places)
    )
    shape = f"{row.label}, {counted(len(words), 'word')}: {letters}."
    return f"{shape} {capital(shown)}." if shown else shape


def words_of(row: Row) -> list[list[int]]:
    """The places of each word's cells."""
    runs = groupby(range(len(row.cells)), lambda place: row.cells[place].isspace())
    return [list(places) for is_space, places in runs if not is_space]


def _word(row: Row, places: Sequence[int]) -> str:
    cells = [row.cells[place] for place in places]
    return "".join(cells).rstrip(".,;:") if all(cells) else spell(cells, "blank")
