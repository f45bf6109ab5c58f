"""A new city, with its secrets."""

from parlour.engine.dice import Dice
from parlour.games.inspector.rules.city import CORNERS, OUTFITS, START, Corner, lay_out
from parlour.games.inspector.rules.faces import draw_line_up
from parlour.games.inspector.rules.paintings import draw_painting, draw_wall
from parlour.games.inspector.rules.passwords import PASSWORDS
from parlour.games.inspector.rules.scenes.walking import look_around
from parlour.games.inspector.rules.state import Museum, Setup, State
from parlour.games.inspector.rules.tuning import TIME_LIMIT, WANTED


def deal(instructions: int, clocks: bool, dice: Dice) -> tuple[Setup, State]:
    stream = dice.stream("city")
    city, line_up, stolen = lay_out(stream), draw_line_up(stream), draw_painting(stream)
    setup = Setup(
        city=city,
        line_up=line_up,
        grinbow=stream.pick(line_up),
        passcode=str(stream.between(100, 999)),
        dealer=stream.pick(OUTFITS),
        stolen=stolen,
        museums=tuple(Museum(c, draw_wall(stolen, stream)) for c in city.all_of("museum")),
    )
    wanted: list[Corner] = []
    while len(wanted) < WANTED:
        if (corner := stream.pick(CORNERS)) not in (START, *wanted):
            wanted.append(corner)
    state = State(
        limit=TIME_LIMIT if clocks else None,
        wanted=tuple(wanted),
        password=stream.pick(PASSWORDS),
        instructions=instructions,
    )
    return setup, look_around(setup, state)
