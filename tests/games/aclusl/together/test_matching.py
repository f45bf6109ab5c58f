# ruff: noqa: RUF001
import pytest

from parlour.games.aclusl.together.rules.matching import Marker


@pytest.mark.parametrize(
    ("answer", "solution", "language", "verdict"),
    [
        ("AMELIE", "Amélie", "en", "right"),
        ("  wall e", "WALL·E", "en", "right"),
        ("matrix", "The Matrix", "en", "right"),
        ("thematrix", "The Matrix", "en", "right"),
        ("the jaws", "Jaws", "en", "right"),
        ("a bugs life", "A Bug’s Life", "en", "right"),
        ("beauty & the beast", "Beauty and the Beast", "en", "right"),
        ("r and b", "R&B", "en", "right"),
        ("strasse", "Straße", "de", "right"),
        ("oeuf", "l'œuf", "fr", "right"),
        ("perro", "el perro", "", "right"),
        ("lodz", "Łódź", "", "right"),
        ("istanbul", "İstanbul", "tr", "right"),
        ("ISIK", "ışık", "tr", "right"),
        ("ёж", "ЕЖ", "ru", "right"),
        ("οδοσ", "Οδός", "el", "right"),
        ("1000000", "1,000,000", "en", "right"),
        ("3,5", "3.5", "", "right"),
        ("½", "1/2", "", "right"),
        ("apollo13", "Apollo 13", "en", "right"),
        ("catch 22", "Catch-22", "en", "right"),
        ("the", "The", "en", "right"),
        ("necesary", "necessary", "", "near"),
        ("whitman", "Walt Whitman", "en", "near"),
        ("recieve", "receive", "", "near"),
        ("мои", "мой", "ru", "near"),
        ("hard", "Die Hard", "en", "wrong"),
        ("ater", "theater", "en", "wrong"),
        ("the", "The Kid", "en", "wrong"),
        ("3", "-3", "", "wrong"),
        ("35", "3.5", "", "wrong"),
        ("12", "1/2", "", "wrong"),
        ("1946", "1945", "", "wrong"),
        ("C", "C++", "", "wrong"),
        ("C", "C#", "", "wrong"),
        ("कल", "काला", "", "wrong"),
        ("?", "!", "", "wrong"),
        ("banana", "necessary", "", "wrong"),
    ],
)
def test_what_is_forgiven_and_what_is_not(answer, solution, language, verdict):
    assert Marker(False, language).judge(answer, solution) == verdict


def test_an_exact_answer_forgives_only_what_a_phone_does_by_itself():
    judge = Marker(True, "").judge
    assert judge("don’t", "don't") == "right"
    pairs = ("cafe", "café"), ("paris", "Paris"), ("dont", "don't"), ("chat", "le chat")
    assert {judge(*pair) for pair in pairs} == {"near"}
