"""The options in force, and what each skill asks of the players."""

from msgspec import Struct

from parlour.games.aclusl.about import ModeSetting, Order, Scoring, Skill


class Settings(Struct, frozen=True):
    skill: Skill
    scoring: Scoring
    order: Order
    mode: ModeSetting
    puzzles: int
    noise: bool
    mouse: bool
    fresh: bool
    """Prefer puzzles that these players have not seen. A chosen seed turns this off."""


class Demands(Struct, frozen=True):
    seconds: int | None = None
    repeat_is_miss: bool = False
    bars_vowels: bool = False
    hides_blanks: bool = False
    hides_tried: bool = False


DEMANDS: dict[Skill, Demands] = {
    "beginner": Demands(),
    "expert": Demands(60, repeat_is_miss=True, bars_vowels=True),
    "wizard": Demands(30, repeat_is_miss=True, hides_blanks=True),
    "expert-wizard": Demands(
        30, repeat_is_miss=True, bars_vowels=True, hides_blanks=True, hides_tried=True
    ),
}
