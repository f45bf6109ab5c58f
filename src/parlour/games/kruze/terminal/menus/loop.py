"""Going round between the menus and the table, until the player leaves."""

from contextlib import suppress

from msgspec.structs import replace

from parlour.club.db.database import Database
from parlour.club.people.devices import TERMINAL
from parlour.games.kruze.terminal.menus import in_words
from parlour.games.kruze.terminal.menus.office import RecordsOffice
from parlour.games.kruze.terminal.menus.options import Options, Sailing
from parlour.games.kruze.terminal.menus.script import News, Script
from parlour.terminal.client import Client, Mode
from parlour.terminal.launch import has_screen, how_to_resume, visit


def from_the_door(database: Database, name: str | None, mode: Mode) -> None:
    options = Options(database, TERMINAL)
    _go_round(options, options.arrive(name), mode)


def from_table(client: Client, word: str, mode: Mode) -> None:
    """Whoever was playing has given their name already, and any PIN that it needs."""
    device = replace(TERMINAL, unlocked=client.device.unlocked)
    options = Options(client.database, device, client.table.names[client.seat or 0])
    _go_round(options, _after(options, client, word), mode)


def _go_round(options: Options, script: Script[Sailing | None], mode: Mode) -> None:
    with suppress(KeyboardInterrupt):
        while sailing := _ask(script, mode):
            table_id, resumed = sailing
            client = Client(options.database, table_id, options.device)
            word = visit(client, mode, resumed).exit
            if word == "quit":
                if line := how_to_resume(client):
                    print(line)
                return
            script = _after(options, client, word)


def _after(options: Options, client: Client, word: str) -> Script[Sailing | None]:
    table = client.table
    if word == "challenge":
        # A resumed game is played as the device that began it, but this is still the host.
        device, status = replace(client.device, is_host=True), table.options.status
        yield from RecordsOffice(client.database, device, options.name, table.id, status).run()
    # Option 5 opens games for one player only.
    return (yield from options.run(News(how_to_resume(client) if len(table.seats) > 1 else "")))


def _ask(script: Script[Sailing | None], mode: Mode) -> Sailing | None:
    if mode == "plain" or not has_screen():
        return in_words.run(script)

    from parlour.games.kruze.terminal.menus import on_screen

    return on_screen.run(script)
