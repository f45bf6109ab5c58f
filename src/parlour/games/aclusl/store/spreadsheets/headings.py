# ruff: noqa: RUF001
"""What a column's heading says of it, in the words of several tools and languages."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import Literal

from parlour.games.aclusl.rules.languages import LANGUAGES

Role = Literal[
    "answer", "correct", "term", "clue", "question", "definition", "side", "option", "wrong"
]
"""A `side` may be either the solution or the clue. An `option` may be right or `wrong`."""

Roles = dict[Role, list[tuple[int, int]]]
"""For each role in a row, the number in each such heading (or 0) and its column, in order."""

_LONGEST = 120
_MOST = 200
"""Only so many filled cells of a row are looked at."""

_WORDS: dict[Role, str] = {
    "answer": """solution solutions answer answers ans response reply antwort lösung réponse
        respuesta solución risposta resposta antwoord odpowiedź ответ відповідь απάντηση cevap
        答え 答案""",
    "correct": """correct correctanswer correctanswers rightanswer correctoption correctchoice
        correctindex correctletter correctresponse answerkey answerindex answerindices key
        right correcta correcto correta corretta correcte doğru richtig richtigeantwort
        bonneréponse respuestacorrecta respostacorreta rispostacorretta правильныйответ
        doğrucevap""",
    "term": """term terms word words vocabulary vocab keyword keywords headword phrase idiom
        expression concept entry spelling wort begriff vokabel mot terme palabra
        término parola termine palavra termo woord begrip słowo слово слова термин термін λέξη
        όρος kelime terim sözcük מילה מושג كلمة مصطلح 単語 单词""",
    "clue": "clue clues hint hints hinweis indice pista подсказка ipucu",
    "question": """question questions questiontext prompt riddle frage pregunta domanda
        pergunta vraag pytanie вопрос питання ερώτηση soru 問題 问题""",
    "definition": """definition definitions def meaning meanings description explanation gloss
        translation translations synonym bedeutung erklärung übersetzung sens signification
        traduction definición significado traducción definizione significato traduzione
        definição tradução betekenis vertaling znaczenie tłumaczenie значение определение
        перевод значення переклад ορισμός σημασία μετάφραση anlam anlamı tanım çeviri הגדרה
        פירוש ביאור تعريف معنى المعنى 意味 释义""",
    "side": """front back side recto verso vorderseite rückseite source target name title
        country capital state element symbol date year event author japanese chinese korean
        latin hindi welsh irish hungarian romanian indonesian vietnamese thai englisch anglais
        inglés inglese ingilizce английский французский немецкий испанский französisch
        spanisch latein italienisch russisch allemand espagnol italien russe alemán francés
        tedesco francese almanca engels duits frans angielski niemiecki en eng fr de es ru
        tr""",
    "option": "option options choice choices opt alternative antwortmöglichkeit opción вариант",
    "wrong": """wrong wronganswer wronganswers incorrect incorrectanswer incorrectanswers
        distractor distractors falseanswer""",
}
_NUMBERS = {
    word: number
    for number, words in enumerate(
        ("one first 1st a", "two second 2nd b", "three third 3rd c", "four fourth 4th d", "e", "f"),
        start=1,
    )
    for word in words.split()
}
_ASIDE = re.compile(r"\n| [-–—] |[(\[]| max\b", re.IGNORECASE)
_OF_SOMETHING_ELSE = frozenset(
    {"id", "no", "nr", "num", "number", "type", "class", "count", "image", "audio", "url"}
    | {"example", "category", "level", "a", "an", "the", "of", "to", "for"}
)


def plain_word(cell: str) -> str:
    """The start of the cell, without its letter case, accents, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", cell.strip()[:_LONGEST]).casefold())


_WORDS["side"] += "".join(f" {each.names}" for each in LANGUAGES.values())
_ROLES = {plain_word(word): role for role, words in _WORDS.items() for word in words.split()}


def roles_in(cells: Sequence[str]) -> Roles:
    found: Roles = {}
    for column, cell in islice((each for each in enumerate(cells) if each[1]), _MOST):
        if len(cell) <= _LONGEST and (heading := _heading(cell)):
            found.setdefault(heading[0], []).append((heading[1], column))
    return {role: sorted(columns) for role, columns in found.items()}


@lru_cache(4_096)
def _heading(cell: str) -> tuple[Role, int] | None:
    """Templates put advice after a heading, as in "Answer 1 - max 75 characters"."""
    head = _ASIDE.split(cell.strip())[0].strip()
    if "#" in (head[:1], head[-1:]):
        return None
    if found := _numbered(plain_word(cell)) or _numbered(plain_word(head)):
        return found
    words = [plain_word(word) for word in re.split(r"[\W_]+", head) if word]
    if len(words) == 2 and _OF_SOMETHING_ELSE.isdisjoint(words):
        # Such as "Key term", or "Spanish word".
        roles = [_ROLES.get(word) for word in words]
        kinds: tuple[Role, ...] = ("definition", "term", "question", "answer")
        return next(((role, 0) for role in kinds if role in roles), None)
    return None


def _numbered(word: str) -> tuple[Role, int] | None:
    if word in _ROLES:
        return _ROLES[word], 0
    if word in ("a", "b", "c", "d", "e", "f"):
        return "option", _NUMBERS[word]
    parts = [(word.removesuffix(name), number) for name, number in _NUMBERS.items()]
    parts += [(word.removeprefix(name), number) for name, number in _NUMBERS.items() if name[1:]]
    if digits := re.fullmatch(r"(\D+)([0-9]{1,2})", word):
        parts = [(digits[1], int(digits[2]))]
    for stem, number in parts:
        role = _ROLES.get(stem)
        if role in ("answer", "option"):
            return "option", number
        if role in ("clue", "wrong") or (digits and role in ("definition", "side")):
            return role, number
    return None
