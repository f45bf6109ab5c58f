"""Every game as a PettingZoo environment, in text. It needs Parlour's `agents` extra."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar

import numpy as np
from msgspec.structs import asdict

from parlour import registry
from parlour.engine.bots import MAX_ACTIONS
from parlour.engine.choices import Choice, random_move, spelt_out
from parlour.engine.dice import Dice
from parlour.engine.errors import InvalidAction, InvalidOption, ParlourError
from parlour.engine.game import DEFAULT_STRENGTH, AnyGame, Event
from parlour.engine.match import AnyMatch
from parlour.engine.options import read_options
from parlour.engine.protocols import Crowd, Presets, TableSettings
from parlour.engine.seeds import fresh_seed
from parlour.engine.text import MAX_LINE
from parlour.matches import count_seats, new_match, rules_of
from parlour.terminal.default_screen import DefaultScreen
from parlour.terminal.screen import Screen

try:
    from gymnasium.spaces import Text
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
except ImportError as missing:
    raise ImportError(
        "parlour.agents needs Parlour's agents extra, which is: pip install pettingzoo"
    ) from missing

__all__ = ["env"]

LONGEST_OBSERVATION = 1_000_000


def env(
    game: str | AnyGame | type[AnyGame],
    *,
    seats: int | None = None,
    bots: int = 0,
    bot_strength: int = DEFAULT_STRENGTH,
    max_steps: int = MAX_ACTIONS,
    render_mode: str | None = None,
    **options: object,
) -> "TextEnv":
    """An AEC environment with an agent for each of `seats`. The rest is as for `new_match`."""
    rules, options = rules_of(game, options)
    return TextEnv(rules, seats, bots, bot_strength, max_steps, render_mode, options)


class Observation(str):
    """PettingZoo asks every observation for its dtype."""

    __slots__ = ()
    dtype = np.dtype(str)


class AnyText(Text):
    """A `Text` space that is not held to one alphabet."""

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) and len(x) <= self.max_length


class Lines(AnyText):
    """Any line may be tried. A sample is a legal move."""

    def __init__(self, choices: Callable[[], Sequence[Choice]]) -> None:
        super().__init__(MAX_LINE)
        self._choices = choices

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        if not any(choice.kind == "move" for choice in self._choices()):
            return super().sample()
        return random_move(self._choices(), Dice(self.np_random.bytes(16)).stream("sample"))


class TextEnv(AECEnv):  # type: ignore[misc]
    """An observation is the game in words, and an action is a line."""

    metadata: ClassVar[dict[str, Any]] = {"name": "parlour", "render_modes": ["ansi", "human"]}

    def __init__(
        self,
        game: AnyGame,
        seats: int | None,
        bots: int,
        bot_strength: int,
        max_steps: int,
        render_mode: str | None,
        options: dict[str, object],
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise InvalidOption(f"render_mode is ansi, human or None, not {render_mode!r}.")
        seats = count_seats(game, seats, bots, bot_strength)
        chosen = asdict(Presets.of(game).for_bots(read_options(game.about.options, options)))
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self.observation_spaces = {a: AnyText(LONGEST_OBSERVATION) for a in self.possible_agents}
        self.action_spaces = {a: Lines(partial(self._choices, a)) for a in self.possible_agents}
        self._game, self._max_steps = game, max_steps
        self._table = {"seats": seats, "bots": bots, "bot_strength": bot_strength, **chosen}
        self._seed, self._resets = fresh_seed(), 0
        self._match: AnyMatch | None = None

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | str | None = None, options: dict[str, Any] | None = None) -> None:
        """With no seed, the next game follows from the last seed that was given."""
        self._seed, self._resets = (
            (self._seed, self._resets + 1) if seed is None else (str(seed), 0)
        )
        deal = f"{self._seed}/{self._resets}" if self._resets else self._seed
        self._match = match = new_match(self._game, deal, **self._table)
        self._steps = 0
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._news: dict[str, list[str]] = {agent: [] for agent in self.agents}
        self._after(match, match.opening)

    def step(self, action: str | None) -> None:
        """A refused line changes nothing. The agent is told why, and is asked again."""
        agent, match = self.agent_selection, self._begun()
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._steps += 1
        self._news[agent].clear()
        try:
            events = match.play(self._read(match, action), self._seat(agent)).events
        except ParlourError as error:
            self._news[agent].append(error.message)
            self._after(match, ())
            self.infos[agent]["error"] = {"code": error.code, "message": error.message}
        else:
            self._after(match, events)
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> str:
        """What has happened since the agent's last line, the board, and what it can do."""
        offered = [f"{spelt_out(each)}: {each.label}." for each in self._choices(agent)]
        lines = [*self._news[agent], *self._board(self._seat(agent))]
        return Observation("\n".join(lines + ["You can type:"] * bool(offered) + offered))

    def render(self) -> str | None:
        """The board as an onlooker sees it."""
        board = "\n".join(self._board(None))
        if self.render_mode == "human":
            print(board)
        return board if self.render_mode == "ansi" else None

    def close(self) -> None:
        """A match holds nothing open."""

    def _after(self, match: AnyMatch, events: Sequence[Event]) -> None:
        outcome = match.outcome()
        for agent in self.agents:
            seat = self._seat(agent)
            told = (
                self._game.narrate(event, match.names) for event in events if event.reaches(seat)
            )
            self._news[agent] += filter(None, told)
            if outcome:
                self.rewards[agent] = 1.0 if seat in outcome.winners else -1.0
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, outcome is not None)
        self.truncations = dict.fromkeys(
            self.agents, not outcome and self._steps >= self._max_steps
        )
        self.infos = {
            agent: {
                "view": match.view(self._seat(agent)),
                "choices": self._choices(agent),
                "outcome": outcome,
                "error": None,
            }
            for agent in self.agents
        }
        self.agent_selection = self.possible_agents[match.to_act() or 0]

    def _read(self, match: AnyMatch, line: object) -> str:
        """The host's actions could change the seats or the scoring in the middle of an episode."""
        if not isinstance(line, str):
            raise InvalidAction(f"An action is a line of text, not {type(line).__name__}.")
        action, settings = match.parse(line), TableSettings.of(self._game)
        is_offered = match.kind(action) == "move" and isinstance(self._game, Crowd)
        if settings.is_hosts(action) and not is_offered:
            raise InvalidAction("That is for a table's host. Give options to env() instead.")
        return line

    def _board(self, seat: int | None) -> list[str]:
        match, name = self._begun(), self._game.about.name
        own = name in registry.playable() and registry.part(name, "terminal.screen", "SCREEN")
        screen: Screen = own(lambda: 0) if own else DefaultScreen(lambda: 0, self._game, tuple)
        return screen.describe(match.view(seat), match.names)

    def _choices(self, agent: str) -> tuple[Choice, ...]:
        choices = self._match.choices(self._seat(agent)) if self._match else ()
        return tuple(choice for choice in choices if choice.kind != "table")

    def _seat(self, agent: str) -> int:
        return self.possible_agents.index(agent)

    def _begun(self) -> AnyMatch:
        if self._match is None:
            raise ParlourError("No game has been dealt. Call reset() first.")
        return self._match
