"""Each game is finished in plain mode by a reader, who is given what is printed and nothing else.

A reader is a generator. It yields a line to type, and is sent all that was printed in answer.
"""

import re

import pytest

from parlour import registry
from parlour.cli.main import run
from parlour.terminal import stdin

THE_END = "Type again for another game, or quit."
MOST_LINES = 5_000


def diamond(_opening):
    while "no more questions" not in (said := (yield "hint")):
        if advice := re.search(r"ask the (\w+) about (\d+):00", said):
            yield f"ask {advice[1]} {advice[2]}"
    thieves, hour = re.search(r"heard: (.+?) at (\d+):00", (yield "odds")).groups()
    yield f"accuse {' '.join(re.findall('the ([a-z]+)', thieves))} {hour}"


def detective(_opening):
    while True:
        yield re.search("Try: (.+)", (yield "hint"))[1]


def aclusl(opening):
    yield re.search(r"such as: (pack \w+)", opening)[1]
    while "Type go for the next puzzle, or end." not in (
        yield re.search(r"Hint: try (\w)", (yield "hint"))[1]
    ):
        pass
    yield "end"


def inspector(heard):
    """A hint gives away nothing that was to be remembered, so the reader looks back for that."""
    while True:
        hint = yield "hint"
        if advice := re.search("Try: (.+)", hint):
            line = advice[1]
        elif "Pick the man" in hint:
            face = re.search("Grinbow has (.+)", heard)[1].partition(".")[0]
            line = "pick " + re.search(rf"(\d): {face}\.", heard)[1]
        elif "password" in hint:
            line = "say " + re.findall(r"password to heaven is (\w+)", heard)[-1]
        elif amount := re.search(r"Withdraw \$([\d,]+),", hint):
            passcode = re.search(r"passcode is (\d+)", heard)[1]
            line = f"withdraw {amount[1].replace(',', '')} {passcode}"
        else:
            line = "leave"
        heard += yield line


def kruze(said):
    while True:
        line, rest = re.findall(r"Type (\w+)(.*)", said)[-1]
        if " or " in rest:
            line = re.search(r"Hint: (\w+)", (yield "hint"))[1]
        said = yield line


READERS = {
    "diamond": (diamond, "Case solved!"),
    "detective": (detective, "Player has solved the case"),
    "aclusl": (aclusl, "Player finds the solution"),
    "inspector": (inspector, "All ten are behind bars, and your job is done."),
    "kruze": (kruze, "type challenge."),
}


@pytest.mark.parametrize("game", list(registry.shelf()))
def test_a_game_is_won_from_the_printed_words_alone(game, monkeypatch, capsys):
    (read, victory), printed = READERS[game], []

    def listen():
        printed.append(capsys.readouterr().out)
        return printed[-1]

    def typed():
        reader = read(listen())
        yield next(reader)
        while THE_END not in (said := listen()) and len(printed) < MOST_LINES:
            yield "yes" if "Type yes or no." in said else reader.send(said)

    monkeypatch.setattr(stdin, "lines", typed)
    monkeypatch.setenv("PARLOUR_DEBUG", "1")
    assert run(["play", game, "--plain", "--seed", "x", "--no-clock"]) == 0
    assert THE_END in printed[-1]
    assert victory in "".join(printed)
