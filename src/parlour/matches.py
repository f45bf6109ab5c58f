"""Matches that live in memory, for programs."""

from parlour import registry
from parlour.engine.bots import MatchWithBots
from parlour.engine.errors import InvalidOption
from parlour.engine.game import DEFAULT_STRENGTH, STRENGTHS, AnyGame
from parlour.engine.match import AnyMatch, Match, check_seats
from parlour.engine.options import read_options
from parlour.engine.seeds import clean_seed, fresh_seed


def new_match(
    game: str | AnyGame | type[AnyGame],
    seed: str | None = None,
    *,
    seats: int | None = None,
    bots: int = 0,
    bot_strength: int = DEFAULT_STRENGTH,
    **options: object,
) -> AnyMatch:
    """Start a game that lives in memory only, with its clocks off.

    You play the first `seats`: by default as few as the game takes. After them sit so many `bots`,
    which move by themselves. `options` are the game's own, as in `thief_error=80`.
    """
    rules, options = rules_of(game, options)
    seats = count_seats(rules, seats, bots, bot_strength)
    names = [f"Player {n + 1}" for n in range(seats)] + [f"Bot {n + 1}" for n in range(bots)]
    match, opening = (MatchWithBots if bots else Match).deal(
        rules,
        read_options(rules.about.options, options),
        names,
        fresh_seed() if seed is None else clean_seed(str(seed)),
    )
    match.opening = opening.events
    if isinstance(match, MatchWithBots):
        strengths = dict.fromkeys(range(seats, len(names)), bot_strength)
        own = [event for event in opening.events if event.audience not in strengths]
        match.opening = (*own, *match.seat_bots(strengths, opening.events))
    return match


def rules_of(
    game: str | AnyGame | type[AnyGame], options: dict[str, object]
) -> tuple[AnyGame, dict[str, object]]:
    """The rules, and the options that are left once any has chosen a mode."""
    if isinstance(game, str):
        name, options = registry.choose(game, options)
        return registry.load(name), options
    return game() if isinstance(game, type) else game, options


def count_seats(game: AnyGame, seats: int | None, bots: int, bot_strength: int) -> int:
    """The program's own, once it is sure that the game takes them."""
    if not (isinstance(bots, int) and bots >= 0):
        raise InvalidOption(f"bots is a whole number from 0 up, not {bots!r}.")
    if bot_strength not in STRENGTHS:
        raise InvalidOption("A bot's strength is 1, 2 or 3.")
    seats = max(1, game.about.min_seats - bots) if seats is None else seats
    check_seats(game.about, seats + bots)
    if seats < 1:
        raise InvalidOption("Keep a seat for yourself. To watch bots alone, use parlour simulate.")
    return seats
