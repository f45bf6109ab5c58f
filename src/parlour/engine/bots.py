"""The one way in which a bot is played: at a stored table, in a simulation, or as a rival."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from parlour.engine.dice import Stream
from parlour.engine.effects import Reseat
from parlour.engine.errors import IllegalAction, InvalidAction, ParlourError
from parlour.engine.game import AnyBot, AnyGame, Bot, Event, EventT, ViewT
from parlour.engine.match import AnyMatch, Match, Played, acting
from parlour.engine.protocols import Intervals
from parlour.engine.text import quoted

MAX_ACTIONS = 10_000


class RefusedBot(ParlourError):
    code = "bot_fault"

    def __init__(self, seat: int, line: str, reason: str) -> None:
        super().__init__(f"The bot in seat {seat} played {quoted(line, 60)}. {reason}")
        self.seat, self.line, self.reason = seat, line, reason

    def __reduce__(self) -> tuple[type, tuple[int, str, str]]:
        """It may have to leave a simulation's worker."""
        return RefusedBot, (self.seat, self.line, self.reason)


class Bots:
    """Bots by seat. Each gets its own seat's view and events, and nothing else."""

    def __init__(self, by_seat: Mapping[int, AnyBot]) -> None:
        self.by_seat = by_seat
        self._listeners = [
            (seat, bot) for seat, bot in by_seat.items() if type(bot).observe is not Bot.observe
        ]

    def tell(self, events: Collection[Event]) -> None:
        for seat, bot in self._listeners:
            for event in events:
                if event.reaches(seat):
                    bot.observe(event)

    def choose(self, match: AnyMatch, seat: int, dice: Stream | None = None) -> Any:
        return self.by_seat[seat].choose(match.view(seat), dice or match.bot_dice())

    def play(
        self, match: AnyMatch, seat: int, now: int = 0, dice: Stream | None = None
    ) -> Played[Any]:
        """One action. A refusal is the bot's fault, and must not look like a person's."""
        action = self.choose(match, seat, dice)
        try:
            return Match.play(match, action, seat, now)
        except (InvalidAction, IllegalAction) as refusal:
            line = action if isinstance(action, str) else match.format(action)
            raise RefusedBot(seat, line, refusal.message) from refusal


def next_bot(game: AnyGame, state: Any, bot_seats: Collection[int], seats: int) -> int | None:
    """The seat of a bot that is to move. An interval is left to the people, if there are any."""
    if not bot_seats or (len(bot_seats) < seats and Intervals.of(game).is_interval(state)):
        return None
    return next((seat for seat in acting(game, state) if seat in bot_seats), None)


def play_out(match: AnyMatch, opening: Iterable[Event], players: Sequence[AnyBot]) -> list[int]:
    """Let a bot at each seat play to the end, or to `MAX_ACTIONS`. Returns each seat's moves."""
    bots, dice, moves = Bots(dict(enumerate(players))), match.bot_dice(), [0] * len(players)
    events = tuple(opening)
    while (seat := match.to_act()) is not None and match.move < MAX_ACTIONS:
        bots.tell(events)
        played = bots.play(match, seat, dice=dice)
        moves[seat] += played.kind == "move"
        events = played.events
    return moves


class MatchWithBots(Match[ViewT, EventT]):
    """Its bots move at once, so it always waits for one of the other seats."""

    def seat_bots(self, strengths: Mapping[int, int], opening: Collection[Event]) -> list[EventT]:
        """Returns what the people see of any moves that this lets the bots make."""
        self._bots = Bots({seat: self.game.bot(each) for seat, each in strengths.items()})
        return self._reply(opening)

    def to_act(self) -> int | None:
        """In an interval, the move is a person's even if the turn is a bot's."""
        seat, people = super().to_act(), self._people()
        return people[0] if seat is not None and people and seat not in people else seat

    def play(self, action: Any, seat: int | None = None, now: int = 0) -> Played[EventT]:
        """The events go on to what the people see of the bots' replies."""
        played = super().play(action, self.to_act() if seat is None else seat, now)
        if new := [effect.seats for effect in played.effects if isinstance(effect, Reseat)]:
            strengths = {seat: each.bot for seat, each in enumerate(new[-1]) if each.bot}
            replies = self.seat_bots(strengths, played.events)
        else:
            replies = self._reply(played.events)
        whole = replace(played, events=(*played.events, *replies))
        vars(whole).update(vars(played))
        return whole

    def _people(self) -> list[int]:
        return [seat for seat in range(len(self.names)) if seat not in self._bots.by_seat]

    def _reply(self, events: Collection[Event]) -> list[EventT]:
        bots, seen = self._bots, []
        bots.tell(events)
        while (
            seat := next_bot(self.game, self.state, bots.by_seat, len(self.names))
        ) is not None and self.move < MAX_ACTIONS:
            played = bots.play(self, seat)
            bots.tell(played.events)
            seen += [e for e in played.events if e.audience not in bots.by_seat]
        return seen
