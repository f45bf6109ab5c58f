"""For the secrecy test: the same game, with everything changed that a seat cannot know."""

from msgspec.structs import replace

from parlour.engine.dice import Stream
from parlour.games.aclusl.rules.events import Hinted
from parlour.games.aclusl.rules.letters import ALPHABET, LATIN, VOWELS, key_of
from parlour.games.aclusl.rules.rows import CLUES
from parlour.games.aclusl.rules.settings import DEMANDS, Demands
from parlour.games.aclusl.rules.state import IN_PLAY, Board, Setup, State, is_on_a_clue
from tests.games.aclusl.letters import keys_of

BIT, SOLUTION = LATIN.bits, -1


def letters_in(text: str) -> int:
    return sum(BIT[key] for key in keys_of(text))


def disguise(setup: Setup, state: State, seat: int | None, dice: Stream) -> tuple[Setup, State]:
    if state.pack:
        others = dice.shuffled(range(state.pack.size))[: len(state.dealt)]
        state = replace(state, dealt=tuple(others))
    if state.hint and state.hint.audience != seat:
        letters = tuple(dice.shuffled(ALPHABET)[:3])
        state = replace(state, hint=Hinted(letters, False, audience=state.hint.audience))
    if state.board and state.phase in IN_PLAY:
        state = replace(state, board=_other_board(state, state.board, dice))
    return setup, state


def _other_board(state: State, board: Board, dice: Stream) -> Board:
    demands, texts = DEMANDS[state.settings.skill], list(board.texts)
    unopened = board.clue
    if is_on_a_clue(state):
        texts[unopened], tried = _other_row(texts[unopened], board.clue_tried, demands, dice)
        board = replace(board, clue_tried=tried)
        unopened += 1
    for number in range(unopened, CLUES):
        texts[number] = "".join(dice.pick(ALPHABET) for _ in range(dice.between(1, 30)))
    if not board.solved:
        texts[SOLUTION], tried = _other_row(texts[SOLUTION], board.solution_tried, demands, dice)
        board = replace(board, solution_tried=tried)
    ranks = board.ranks
    if state.settings.order == "random":
        ranks = tuple(dice.shuffled(ranks))
    return replace(board, texts=tuple(texts), ranks=ranks)


def _other_row(text: str, tried: int, demands: Demands, dice: Stream) -> tuple[str, int]:
    """Another text that looks the same, and other wrong letters where those are not shown."""
    found = tried & letters_in(text)
    untried = [letter for letter in ALPHABET if not BIT[letter] & tried]
    hidden = [key for key in map(key_of, text) if key and key in untried]

    def other(key: str) -> str:
        """An Expert is told whether any consonant is left, so there each keeps its kind."""
        alike = [letter for letter in untried if (letter in VOWELS) == (key in VOWELS)]
        return dice.pick(alike if demands.bars_vowels else untried)

    cells = [other(key) if (key := key_of(c)) and key in untried else c for c in text]
    if demands.hides_blanks:
        is_found = [bool(BIT.get(key_of(c) or "", 0) & found) for c in text]
        end = max((place + 1 for place, yes in enumerate(is_found) if yes), default=0)
        cells = [other(hidden[0]) if c == " " else c for c in cells[:end]]
        cells += [other(key) for key in hidden * dice.between(1, 2)]
    text = "".join(cells)
    if demands.hides_tried:
        tried = found | dice.below(1 << len(ALPHABET)) & ~letters_in(text)
    return text, tried
