"""What a player does with a turn, and how one is lost."""

from msgspec.structs import replace

from parlour.engine.errors import IllegalAction, InvalidAction
from parlour.engine.game import Step
from parlour.engine.seats import with_seat
from parlour.engine.text import quoted
from parlour.games.aclusl.rules import events, flow
from parlour.games.aclusl.rules.actions import Go, Guess, Move, Solve, Stop
from parlour.games.aclusl.rules.events import Hinted, Phase, Verdict
from parlour.games.aclusl.rules.moment import AcluslStep, Moment
from parlour.games.aclusl.rules.rows import part_row
from parlour.games.aclusl.rules.settings import DEMANDS
from parlour.games.aclusl.rules.state import (
    IN_PLAY,
    INTERVALS,
    State,
    board_of,
    can_pass,
    in_hand,
    is_on_a_clue,
    shows_clues,
)
from parlour.games.aclusl.rules.wheel import is_believable, wedge_at

PAUSED = "The game is paused. Resume it to play on."

ADVICE: dict[Phase, str] = {
    "choosing": "Choose a pack, or type go for any pack.",
    "spinning": "Stop the wheel, or choose solve.",
    "guessing": "Guess a letter of the clue.",
    "spelling": "Spell the rest of the clue, a letter at a time.",
    "solution": "Guess a letter of the solution.",
    "between": "Type go for the next puzzle.",
    "over": "Start another game.",
}

_TAKES_A_LETTER = IN_PLAY - {"spinning"}


def apply(state: State, move: Move, moment: Moment) -> State:
    if state.paused:
        raise IllegalAction(PAUSED)
    if isinstance(move, Guess):
        return _guess(state, move.letter, moment)
    if isinstance(move, Stop):
        return _stop(state, move.moment, moment)
    if isinstance(move, Solve):
        return _solve(state, moment)
    return _go(state, move, moment) if isinstance(move, Go) else _pass(state, moment)


def time_out(state: State, moment: Moment) -> State:
    moment.events.append(events.Yielded(state.turn, "time"))
    tally = state.tallies[state.turn]
    tallies = with_seat(state.tallies, state.turn, replace(tally, misses=tally.misses + 1))
    return flow.pass_turn(replace(state, tallies=tallies), moment)


def skip(state: State, moment: Moment) -> State:
    if state.phase not in IN_PLAY:
        raise refusal(state, "It is nobody's turn, so there is none to skip.")
    moment.events.append(events.Yielded(state.turn, "away"))
    return flow.pass_turn(state, moment)


def refusal(state: State, reason: str) -> IllegalAction:
    advice = ADVICE[state.phase]
    return IllegalAction(
        f"{reason} {advice.replace('clue', 'solution') if shows_clues(state) else advice}"
    )


def _guess(state: State, typed: str, moment: Moment) -> State:
    if state.phase not in _TAKES_A_LETTER:
        raise refusal(state, "It is not the time for a letter.")
    number, spelling, tried = in_hand(state)
    alphabet, clues = spelling.alphabet, len(board_of(state).ranks)
    letter = alphabet.key_of(typed)
    if letter is None:
        raise InvalidAction(f"{quoted(typed)} is never hidden here. Guess {alphabet.span}.")
    bit, seat, demands = alphabet.bits[letter], state.turn, DEMANDS[state.settings.skill]
    barred = demands.bars_vowels and spelling.hides_consonants(tried)
    if barred and bit & alphabet.vowels:
        raise IllegalAction("Vowels are barred until every consonant is found. Guess a consonant.")

    letters = spelling.letters
    verdict: Verdict = "right" if bit & letters else "wrong"
    if bit & tried:
        verdict = "repeat" if demands.repeat_is_miss else "free-repeat"
    tried |= bit
    row = part_row(number, clues, spelling, "current", tried & letters, demands.hides_blanks)
    told = None if demands.hides_tried else letter
    if verdict != "right":
        moment.events.append(events.Guessed(seat, told, verdict, row, barred))
        if verdict == "free-repeat":
            return state
        return flow.pass_turn(_noted(state, number, tried, 1, 0), moment)

    turned, left = spelling.places[bit], letters & ~tried
    earned = state.wheel.amount * len(turned) if state.wheel and not bit & alphabet.vowels else 0
    still_barred = barred and spelling.hides_consonants(tried)
    frees = barred and not still_barred and bool(left)
    moment.events.append(
        events.Guessed(seat, told, verdict, row, still_barred, turned, earned, frees)
    )
    state = _noted(state, number, tried, 0, earned)
    if not left:
        complete = flow.complete_solution if number == clues else flow.complete_clue
        return complete(state, moment)
    if state.phase == "spelling":
        return replace(state, deadline=flow.deadline(state, moment))
    return flow.call(state, seat, moment)


def _noted(state: State, number: int, tried: int, misses: int, earned: int) -> State:
    """The state with a guess entered on the board and in the player's statistics."""
    board, tally = board_of(state), state.tallies[state.turn]
    if number == len(board.ranks):
        board = replace(board, solution_tried=tried)
    else:
        board = replace(board, clue_tried=tried)
    tally = replace(
        tally,
        guesses=tally.guesses + 1,
        misses=tally.misses + misses,
        at_risk=tally.at_risk + earned,
    )
    return replace(state, board=board, tallies=with_seat(state.tallies, state.turn, tally))


def _stop(state: State, seen_at: int | None, moment: Moment) -> State:
    wheel, seat = state.wheel, state.turn
    if wheel is None or state.phase != "spinning":
        raise refusal(state, "The wheel is not spinning.")
    if seen_at is not None and is_believable(wheel, seen_at, moment.now):
        place, aimed = wedge_at(wheel, seen_at), True
    else:
        place, aimed = moment.dice.stream("stops").below(len(wheel.layout)), False
    wedge, tally = wheel.layout[place], state.tallies[seat]
    lost = tally.at_risk if wedge == "bankrupt" else 0
    moment.events.append(events.Stopped(seat, place, wedge, aimed, lost))
    state = replace(state, phase="guessing", wheel=replace(wheel, stopped=place))
    if isinstance(wedge, int):
        return state
    tallies = with_seat(state.tallies, seat, replace(tally, at_risk=tally.at_risk - lost))
    return flow.pass_turn(replace(state, tallies=tallies), moment)


def _solve(state: State, moment: Moment) -> State:
    if state.phase != "spinning":
        raise refusal(state, "Solve can be chosen only while the wheel spins.")
    moment.events.append((events.Finishing if shows_clues(state) else events.Solving)(state.turn))
    return replace(state, phase="spelling")


def _pass(state: State, moment: Moment) -> State:
    if state.phase not in IN_PLAY or is_on_a_clue(state):
        raise refusal(state, "Only a try at the solution can be passed up.")
    if not can_pass(state):
        raise refusal(state, "There is no clue left to pass to.")
    moment.events.append(events.Yielded(state.turn, "pass"))
    return flow.pass_turn(state, moment)


def _go(state: State, go: Go, moment: Moment) -> State:
    if state.phase not in INTERVALS:
        raise refusal(state, "This puzzle is not finished.")
    assert go.draw is not None, "look_up draws the puzzle"
    begin = flow.open_pack if state.phase == "choosing" else flow.deal
    return begin(state, go.draw, moment)


def give_hint(state: State, seat: int, letters: tuple[str, ...]) -> AcluslStep:
    if state.paused:
        raise IllegalAction(PAUSED)
    if state.phase not in IN_PLAY:
        raise refusal(state, "There is no row to give a hint for.")
    hinted = Hinted(letters, DEMANDS[state.settings.skill].hides_tried, audience=seat)
    tally = state.tallies[seat]
    tallies = with_seat(state.tallies, seat, replace(tally, hints=tally.hints + 1))
    return Step(replace(state, tallies=tallies, hint=hinted), (hinted,))
