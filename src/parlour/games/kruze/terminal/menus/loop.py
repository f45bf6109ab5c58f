"""Going round between the menus and the table, until the player leaves."""

from contextlib import suppress

from msgspec.structs import replace

from parlour.club.database import Database
from parlour.club.devices import TERMINAL
from parlour.terminal.desk import Desk
from parlour.terminal.screens.kruze.foyer import in_words
from parlour.terminal.screens.kruze.foyer.options import Options, Sailing
from parlour.terminal.screens.kruze.foyer.records import RecordsOffice
from parlour.terminal.screens.kruze.foyer.script import News, Script
from parlour.terminal.showing import Manner, has_screen, how_to_resume, visit


def from_the_door(database: Database, name: str | None, manner: Manner) -> None:
    options = Options(database, TERMINAL)
    _go_round(options, options.arrive(name), manner)


def from_table(desk: Desk, word: str, manner: Manner) -> None:
    """Whoever was playing has given their name already, and any PIN that it needs."""
    device = replace(TERMINAL, unlocked=desk.device.unlocked)
    options = Options(desk.database, device, desk.table.names[desk.seat or 0])
    _go_round(options, _after(options, desk, word), manner)


def _go_round(options: Options, script: Script[Sailing | None], manner: Manner) -> None:
    with suppress(KeyboardInterrupt):
        while sailing := _ask(script, manner):
            table_id, resumed = sailing
            desk = Desk(options.database, table_id, options.device)
            word = visit(desk, manner, resumed).exit
            if word == "quit":
                if line := how_to_resume(desk):
                    print(line)
                return
            script = _after(options, desk, word)


def _after(options: Options, desk: Desk, word: str) -> Script[Sailing | None]:
    table = desk.table
    if word == "challenge":
        # A resumed game is played as the device that began it, but this is still the host.
        device, status = replace(desk.device, is_host=True), table.options.status
        yield from RecordsOffice(desk.database, device, options.name, table.id, status).run()
    # Option 5 opens games for one player only.
    return (yield from options.run(News(how_to_resume(desk) if len(table.seats) > 1 else "")))


def _ask(script: Script[Sailing | None], manner: Manner) -> Sailing | None:
    if manner == "plain" or not has_screen():
        return in_words.run(script)

    from parlour.terminal.screens.kruze.foyer import on_screen

    return on_screen.run(script)
