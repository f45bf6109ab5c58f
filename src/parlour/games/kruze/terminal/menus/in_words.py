"""A script asked in words that are only ever appended, for screen readers and pipes."""

import os

from parlour.games.kruze.terminal.menus.script import Back, Page, Question, Script, T
from parlour.terminal import stdin
from parlour.terminal.unlocking import ask_unseen, can_ask

_HOW = {"yes or no": " Type yes or no.", "item": " An empty line lists the options."}


def run(script: Script[T]) -> T | None:
    """What the script returns; None if the input ends first."""
    typed, said = stdin.lines(), list[str]()
    try:
        question = next(script)
        while True:
            lines = _lines(question.page)
            # A page that has been read out once is only brought up to date.
            unsaid = [line for line in lines if line not in said or lines[0] != said[0]]
            _say(*unsaid, question.news.text)
            said = lines
            if question.kind == "more":
                answer: str | None = ""
            elif question.kind == "secret":
                answer = _secret(question)
            else:
                _say(question.prompt + _HOW.get(question.kind, ""))
                print("> " * can_ask(), end="", flush=True)
                answer = next(typed, None)
            if answer is None:
                return None
            if question.kind == "item" and not answer.strip():
                said = []
            is_back = answer.strip() == "_" and question.kind != "secret"
            question = script.throw(Back()) if is_back else script.send(answer.rstrip("\r\n"))
    except StopIteration as end:
        result: T = end.value
        return result


def _secret(question: Question) -> str:
    """A pipe's lines are never taken for a secret: they end up in scripts and logs."""
    if can_ask():
        return ask_unseen(f"{question.prompt} ")
    return next(filter(None, map(os.environ.get, question.variables)), "")


def _lines(page: Page) -> list[str]:
    items = [
        f"{item.key}: {item.label}{f' ({item.detail})' if item.detail else ''}."
        for item in page.items
    ]
    return [f"{page.title}:", page.speech, *page.status, *page.body, *items]


def _say(*lines: str) -> None:
    for line in filter(None, lines):
        print(line, flush=True)
