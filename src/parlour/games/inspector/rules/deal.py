"""A new city, with its secrets."""

from parlour.engine.dice import Dice
from parlour.games.inspector.city import CORNERS, OUTFITS, START, Corner, lay_out
from parlour.games.inspector.faces import draw_line_up
from parlour.games.inspector.paintings import draw_painting, draw_wall
from parlour.games.inspector.passwords import PASSWORDS
from parlour.games.inspector.state import Museum, Setup, State
from parlour.games.inspector.tuning import TIME_LIMIT, WANTED
from parlour.games.inspector.walking import look_around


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
