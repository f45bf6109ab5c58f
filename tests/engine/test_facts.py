from msgspec import Struct

from parlour.engine.facts import facts_of, fields_of, say_outcome
from parlour.engine.game import Outcome


class View(Struct):
    seat: int = 0
    coins_left: int = 3
    is_open: bool = True
    secret: str | None = None
    hand: frozenset[str] = frozenset("BA")
    discards: tuple[str, ...] = ()
    grid: tuple[tuple[str, ...], ...] = (("X", ""), ("", "O"))


def test_any_view_reads_as_sentences():
    assert list(map(str, facts_of(fields_of(View())))) == [
        "Coins left: 3.",
        "Is open: yes.",
        "Hand: A, B.",
        "Discards: none.",
        "Grid: row 1, X, blank; row 2, blank, O.",
    ]


def test_an_outcome_names_its_winners_and_scores():
    names = "Ann", "Bo"
    assert say_outcome(Outcome(()), names) == "Nobody wins."
    said = say_outcome(Outcome((0, 1), (1200, 3)), names)
    assert said == "Ann and Bo win. Scores: 1,200 for Ann and 3 for Bo."
