import pytest
from jinja2 import UndefinedError

from parlour import registry
from parlour.club.people.devices import TERMINAL, Device
from parlour.club.tables import lifecycle
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.engine.choices import random_line
from parlour.web.render.scene import Viewer, scene_of
from parlour.web.render.screens import Address, scene_lines
from parlour.web.render.stencils import Memory, Stencils

REACH = Address("http://parlour.test", True, False)


def test_a_screen_that_remembers_shows_what_a_new_one_would(database):
    seats = [Seat("<Ann>", "a"), Seat("Bob", "b"), Seat("Cy", "b")]
    options = registry.about("detective").options()
    session = Session(
        database, lifecycle.open_table(database, TERMINAL, "detective", options, seats, "s").id
    )
    viewers = [Viewer(Device("a")), Viewer(Device("b"), uncovered=2), Viewer(TERMINAL, True)]
    memories, dice = [Memory() for _ in viewers], session.match().bot_dice()
    while (seat := session.table.to_act) is not None:
        choice = dice.pick([each for each in session.match().choices() if each.verb != "hint"])
        session.play(Device(seats[seat].device), seat, random_line(choice, dice))
        for viewer, memory in zip(viewers, memories, strict=True):
            scene = scene_of(session.table, viewer)
            lines = scene_lines(scene, REACH, memory)
            assert lines == scene_lines(scene, REACH, Memory())
            assert not any(sign in "".join(lines) for sign in ("<Ann>", "\n", "\0"))
    assert session.table.move == 60


def test_a_stencil_sees_nothing_that_it_was_not_given():
    with pytest.raises(UndefinedError):
        Stencils("detective/board.html").own("whereabouts")(0, "You", 3, 1)


def test_memory_draws_once_and_forgets_what_is_no_longer_asked_for():
    drawn, memory = [], Memory()

    def draw(number):
        drawn.append(number)
        return (str(number),)

    for number in range(1, 1_000):
        assert (memory(draw, 0), memory(draw, number)) == (("0",), (str(number),))
    memory(draw, 1)
    assert (drawn.count(0), drawn.count(1)) == (1, 2)
