"""A whole word that is typed, tried as its letters."""

from collections.abc import Callable, Collection, Iterator
from difflib import get_close_matches

from parlour.engine.errors import IllegalAction
from parlour.games.aclusl.rules.view import View
from parlour.games.aclusl.terminal.spoken import words_of


def guesses(line: str, look: Callable[[], View], commands: Collection[str]) -> Iterator[str]:
    """Each letter that is still to be tried, as far as the first miss or the end of the row."""
    start = look()
    letters = _letters(line, start, commands)
    if not letters:
        return
    if "barred" in start.alphabet:
        letters.sort(key=start.lettering.among(start.lettering.vowels).__contains__)
    untried = [letter for letter in letters if not _is_tried(letter, start)]
    if not untried:
        raise IllegalAction("Every letter of that has been tried. Type look to hear the row.")
    for letter in untried:
        yield f"guess {start.lettering.typed[letter]}"
        if _place(look()) != _place(start):
            return


def _letters(line: str, view: View, commands: Collection[str]) -> list[str]:
    """Nothing for a command, nor for a slip at one, since a wrong letter costs a miss."""
    word, _, rest = line.partition(" ")
    first, key_of = word.casefold(), view.lettering.key_of
    is_a_slip = _is_a_slip(line, commands, view.keys.isdecimal()) and not _fits(word, view)
    if len(first) > 1 and "guess".startswith(first):
        line = rest
    elif _is_a_command(first, commands) or is_a_slip:
        return []
    return list(dict.fromkeys(filter(None, map(key_of, line)))) if len(line) > 1 else []


def _is_a_command(word: str, commands: Collection[str]) -> bool:
    return len(word) > 1 and any(command.startswith(word) for command in commands)


def _is_a_slip(line: str, commands: Collection[str], is_a_number: bool) -> bool:
    near = get_close_matches(line.casefold().split()[0], [*commands, "yes", "no"], 1, 0.7)
    return bool(near) or any(map(str.isalpha if is_a_number else str.isdigit, line))


def _fits(word: str, view: View) -> bool:
    """Whether a word of the row in play could be this one."""
    if view.current is None:
        return False
    row, key_of = view.rows[view.current], view.lettering.key_of
    for places in words_of(row):
        shown = [key_of(row.cells[n]) for n in places if not row.cells[n] or row.cells[n].isalnum()]
        if len(shown) == len(word) and all(
            key in (None, key_of(letter)) for key, letter in zip(shown, word, strict=True)
        ):
            return True
    return False


def _is_tried(letter: str, view: View) -> bool:
    cells = () if view.current is None else view.rows[view.current].cells
    is_found = letter in map(view.lettering.key_of, cells)
    return is_found or view.alphabet[view.keys.index(letter)] == "wrong"


def _place(view: View) -> object:
    return view.current, view.phase, view.turn, [tally.misses for tally in view.players]
