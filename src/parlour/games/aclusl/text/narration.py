"""The game in words. They are all that someone with a screen reader has to go on."""

from collections.abc import Sequence
from itertools import groupby

from parlour.engine.words import counted, dollars, listed
from parlour.games.aclusl.about import Scoring
from parlour.games.aclusl.rules import events
from parlour.games.aclusl.rules.events import AcluslEvent
from parlour.games.aclusl.rules.parsing import SETTABLE, spelt
from parlour.games.aclusl.rules.rows import Row

_MARKS = {
    ".": "period",
    ",": "comma",
    "'": "apostrophe",
    "’": "apostrophe",
    '"': "quote",
    "-": "hyphen",
    ":": "colon",
    ";": "semicolon",
    "!": "exclamation mark",
    "?": "question mark",
    "(": "open bracket",
    ")": "close bracket",
}
_CALLS = {
    "spinning": "The wheel spins for {}: stop it, or solve.",
    "solution": "{} may try the solution.",
}
_YIELDS = {
    "pass": "{} passes.",
    "time": "{} is out of time: a miss.",
    "away": "{} is away, and loses the turn.",
}


def say_row(row: Row) -> str:
    """A row as a sentence. A whole word is said, and a part-found one is spelt with its blanks."""
    if row.status == "hidden":
        return f"{row.label} is hidden."
    if row.veiled:
        said = spell(row.cells, "gap") + ", and perhaps more" if row.cells else "nothing found yet"
        return f"{row.label}: {said}."
    if all(row.cells):
        return f"{row.label}: {_sentence(''.join(row.cells))}"
    words = [tuple(cells) for space, cells in groupby(row.cells, str.isspace) if not space]
    parts = []
    for is_whole, run in groupby(words, all):
        if is_whole:
            parts.append(" ".join(map("".join, run)))
        else:
            parts += [spell(word, "blank") for word in run]
    said = "; space; ".join(parts)
    return f"{row.label}, {counted(len(words), 'word')}: {_sentence(said)}"


def say_score(score: int, scoring: Scoring) -> str:
    return dollars(score) if scoring == "dollars" else counted(score, "point")


def narrate(event: AcluslEvent, names: Sequence[str]) -> str:
    match event:
        case events.Listed(packs, used_up):
            offer = listed(f"{pack.name} ({counted(pack.size, 'puzzle')})" for pack in packs)
            ran_out = f"{used_up} has no puzzles left, so choose a pack. " if used_up else ""
            return f"{ran_out}The packs are {offer}."
        case events.Chosen(pack, mode):
            described = f" {_sentence(pack.description)}" if pack.description else ""
            how = "Its clues are shown." if pack.shows_clues else f"Mode: {mode.replace('-', ' ')}."
            return f"The pack is {_sentence(pack.title)}{described} {how}"
        case events.Dealt(title, number, remaining, solution):
            return (
                f"Puzzle {number:,} from {title}, with {remaining:,} to come. {say_row(solution)}"
            )
        case events.Opened(row, vowels_barred):
            return say_row(row) + (" Consonants first." if vowels_barred else "")
        case events.Shown(row):
            return say_row(row)
        case events.Called(seat, phase):
            return _CALLS.get(phase, "{} to guess.").format(name_of(names, seat))
        case events.Guessed():
            return _guess(event, name_of(names, event.seat))
        case events.Stopped():
            return _stop(event, name_of(names, event.seat))
        case events.Solving(seat) | events.Finishing(seat):
            row_name = "clue" if isinstance(event, events.Solving) else "solution"
            return f"{name_of(names, seat)} will spell the rest of the {row_name}, with no wheel."
        case events.Yielded(seat, reason):
            return _YIELDS[reason].format(name_of(names, seat))
        case events.Completed():
            return _completion(event, names)
        case events.Finished():
            return _finish(event, names)
        case events.Dropped(solution):
            return f"That puzzle is given up. The solution was {_sentence(solution)}"
        case events.Changed("puzzles", int(limit)):
            length = counted(limit, "puzzle") if limit else "until you end it"
            return f"The game now lasts {length}."
        case events.Changed("scoring", scoring):
            return f"Scoring is now {scoring}. The other scores are kept, should you switch back."
        case events.Changed("mode", "pack"):
            return "Mode is now as the pack says."
        case events.Changed(option, value):
            return f"{SETTABLE[option].label} is now {spelt(value).replace('-', ' ')}."
        case events.Reseated(seats, afresh):
            statistics = "start again" if afresh else "stay with the seats"
            return f"The table is set for {counted(seats, 'player')}. The statistics {statistics}."
        case events.Saved(title, slot):
            return f"Your place in {title} is saved in slot {slot}."
        case events.Restored(title, slot, with_stats):
            how = "with" if with_stats else "without"
            return f"Slot {slot} of {title} is restored, {how} its statistics."
        case events.Revised(title):
            return f"{title} has changed since then. You go on with the puzzles it has now."
        case events.Paused(paused):
            return "The game is paused." if paused else "The game goes on."
        case events.Hinted(letters, blind):
            warning = " The hint cannot tell what has been tried." if blind else ""
            return f"Hint: try {listed(letters, 'or')}.{warning}"
        case events.Ended():
            return _ending(event, names)


def name_of(names: Sequence[str], seat: int) -> str:
    """The log outlives a change of players, so a seat that it tells of may have gone."""
    return names[seat] if seat < len(names) else f"Player {seat + 1}"


def _sentence(text: str) -> str:
    return (
        text if text.rstrip("\"'’”").endswith(tuple(".!?\u3002\uff01\uff1f\u061f")) else text + "."
    )


def spell(cells: Sequence[str], unknown: str) -> str:
    parts: list[str] = []
    for found, group in groupby(cells, bool):
        run = list(group)
        if found:
            parts += [_MARKS.get(cell, cell.upper() if cell.isascii() else cell) for cell in run]
        else:
            parts.append(unknown if len(run) == 1 else counted(len(run), unknown))
    return ", ".join(parts)


def _guess(event: events.Guessed, name: str) -> str:
    letter = event.letter or "a letter"
    if event.verdict == "wrong":
        return f"{name} tries {letter}: a miss."
    if event.verdict != "right":
        cost = "a miss" if event.verdict == "repeat" else "no harm done"
        return f"{name} tries {letter}, which has been tried before: {cost}."
    pay = f", for {dollars(event.earned)}" if event.earned else ""
    said = f"{name} finds {letter} in {counted(len(event.turned), 'place')}{pay}."
    if event.row.veiled or not all(event.row.cells):
        said += " " + say_row(event.row)
    return said + (" Only vowels are left." if event.frees_vowels else "")


def _stop(event: events.Stopped, name: str) -> str:
    if isinstance(event.wedge, int):
        return f"{name} stops the wheel on {dollars(event.wedge)}, and may guess a letter."
    if event.wedge == "lose-turn":
        return f"{name} stops the wheel on Lose Turn."
    loss = f"{dollars(event.lost)} and " if event.lost else ""
    return f"{name} stops the wheel on Bankrupt, and loses {loss}the turn."


def _completion(event: events.Completed, names: Sequence[str]) -> str:
    row = event.row
    if row.by is None:
        return f"{say_row(row)} It has no letter to guess, and counts for nobody."
    deed = "finds the solution" if row.is_solution else "completes the clue"
    pay = f", for {say_score(event.award, event.scoring)}" if event.award else ""
    return f"{name_of(names, row.by)} {deed}{pay}. {say_row(row)}"


def _finish(event: events.Finished, names: Sequence[str]) -> str:
    said = ["The puzzle is finished.", *map(say_row, event.unplayed)]
    if event.solver is not None and event.bonus:
        said.append(
            f"{name_of(names, event.solver)} gets a bonus of {counted(event.bonus, 'point')}."
        )
    return " ".join([*said, _standings(event.scores, event.scoring, names)])


def _ending(event: events.Ended, names: Sequence[str]) -> str:
    said = ["The game is over."]
    if event.solution:
        said.append(f"The solution was {_sentence(event.solution)}")
    if len(event.scores) > 1 and event.winners:
        winners = listed(name_of(names, seat) for seat in event.winners)
        said.append(f"{winners} {'wins' if len(event.winners) == 1 else 'share the win'}.")
    return " ".join([*said, _standings(event.scores, event.scoring, names)])


def _standings(scores: Sequence[int], scoring: Scoring, names: Sequence[str]) -> str:
    each = (
        f"{name_of(names, n)} has {say_score(score, scoring)}" for n, score in enumerate(scores)
    )
    return listed(each) + "."
