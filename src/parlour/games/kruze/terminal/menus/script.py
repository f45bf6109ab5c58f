"""A script yields questions and is sent their answers, so it knows nothing of how they look."""

from collections.abc import Generator
from typing import Literal, TypeVar

from msgspec import Struct

from parlour.engine.errors import InvalidAction, InvalidOption
from parlour.engine.text import clean_line
from parlour.engine.words import look_up
from parlour.games.kruze.terminal.figures import Mood
from parlour.terminal.unlocking import can_ask

T = TypeVar("T")


class Item(Struct, frozen=True):
    key: str
    """A digit or a word. On the full screen its first character is enough."""
    label: str
    detail: str = ""


class Page(Struct, frozen=True):
    title: str
    speech: str = ""
    mood: Mood = "calm"
    status: tuple[str, ...] = ()
    items: tuple[Item, ...] = ()
    body: tuple[str, ...] = ()
    aside: tuple[str, ...] = ()
    """For the full screen alone: something that one of the items reads out."""


class News(Struct, frozen=True):
    text: str = ""
    is_refusal: bool = False


class Question(Struct, frozen=True):
    """A `more` takes no answer, and only waits where the page would otherwise be lost."""

    page: Page
    kind: Literal["item", "yes or no", "digit", "line", "secret", "more"]
    prompt: str = ""
    news: News = News()
    suggested: str = ""
    """The item that Enter picks at first, on the full screen."""
    variables: tuple[str, ...] = ()
    """Where a secret is looked for when there is nobody to ask."""


class Back(Exception):
    """Thrown into a script in place of an answer, by Esc or `_`."""


Script = Generator[Question, str, T]

UNDONE = News("Nothing was done.")


def pick(page: Page, news: News, suggested: str) -> Script[str]:
    """The key of one of the page's items."""
    prompt = f"Choose 1 to {sum(item.key.isdigit() for item in page.items)}."
    while True:
        answer = clean_line((yield Question(page, "item", prompt, news, suggested)))
        if answer:
            keys = {item.key: item.key for item in page.items}
            signs = {sign: "help" for sign in "^?" if "help" in keys}
            return look_up(answer, keys | signs, "option")
        news = News()


def agrees(page: Page, prompt: str) -> Script[bool]:
    """No answer is no."""
    news = News()
    while True:
        answer = yield Question(page, "yes or no", prompt, news)
        try:
            return look_up(clean_line(answer) or "no", {"yes": True, "no": False}, "answer")
        except InvalidAction as error:
            news = News(error.message, True)


def secret(page: Page, prompt: str, *variables: str) -> Script[str]:
    return (yield Question(page, "secret", prompt, variables=variables))


def new_secret(page: Page, prompt: str, *variables: str) -> Script[str]:
    """Nobody sees what they type, so a person types it twice."""
    first = yield from secret(page, prompt, *variables)
    if first.strip() and can_ask() and first != (yield from secret(page, "The same again:")):
        raise InvalidOption("The two were not the same, so nothing was changed. Try again.")
    return first
