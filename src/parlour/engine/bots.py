"""Whole games played by bots or at random, with nothing stored."""

from typing import Any

from parlour.engine.choices import random_move
from parlour.engine.dice import Stream
from parlour.engine.game import AnyGame, Bot, Event
from parlour.engine.match import Match

MAX_ACTIONS = 10_000


class RandomPlayer(Bot[Any, str, Event]):
    """Any legal move of any game."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game

    def choose(self, view: Any, dice: Stream) -> str:
        return random_move(self._game.choices(view), dice)


def play_out(match: Match, opening: tuple[Event, ...], bots: list[Bot[Any, Any, Any]]) -> None:
    """Let one bot for each seat play until the game ends, or until `MAX_ACTIONS`."""
    events, dice = opening, match.bot_dice()
    listeners = [
        (seat, bot) for seat, bot in enumerate(bots) if type(bot).observe is not Bot.observe
    ]
    while (seat := match.to_act()) is not None and match.move < MAX_ACTIONS:
        for listener, bot in listeners:
            for event in events:
                if event.reaches(listener):
                    bot.observe(event)
        events = match.play(bots[seat].choose(match.view(seat), dice)).events
