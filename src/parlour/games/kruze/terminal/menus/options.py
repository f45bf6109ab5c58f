"""Willy's options menu and its nine items."""

from contextlib import suppress

from parlour.club.db import folder
from parlour.club.db.database import Database
from parlour.club.errors import Locked
from parlour.club.people import security
from parlour.club.people.devices import Device
from parlour.engine.errors import ParlourError
from parlour.games.kruze.store.files import GameFile, describe, drives, other_status
from parlour.games.kruze.terminal.menus import unlocking
from parlour.games.kruze.terminal.menus.office import RecordsOffice
from parlour.games.kruze.terminal.menus.script import (
    UNDONE,
    Back,
    Item,
    News,
    Page,
    Question,
    Script,
    agrees,
    pick,
)
from parlour.games.kruze.text.manual import HOW_TO_PLAY
from parlour.terminal.unlocking import can_ask

_WELCOME = Page("Weird Willy's Kalendar Kruze", "Roll up, roll up! One year, hardly used.", "glad")
_SPEECHES = {
    "chicken": "Welcome, {}! A CHICKEN may duck doubtful days and my transporter. Bawk!",
    "gambler": "A GAMBLER, eh, {}? You take every risk and every ride. No arguing!",
}

Sailing = tuple[str, bool]
"""The id of a table to play at, and whether its game is being resumed."""


class Options:
    def __init__(self, database: Database, device: Device, name: str = "") -> None:
        self.database = database
        self.device = device
        self.name = name

    def arrive(self, name: str | None) -> Script[Sailing | None]:
        with suppress(Back):
            if (yield from agrees(_WELCOME, "Would you like the instructions?")):
                yield from _instructions()
        return (yield from self.run(News())) if (yield from self._sign_in(name, News())) else None

    def run(self, news: News) -> Script[Sailing | None]:
        """The menu, until a game is chosen. None is the choice to leave."""
        while True:
            try:
                game_file = GameFile(self.database, self.device, self.name)
                page, suggested = self._page(game_file)
            except Locked:
                # Security has come on since this name was given without its PIN.
                if not (yield from self._sign_in(self.name, news)):
                    return None
                continue
            key = None
            try:
                key = yield from pick(page, news, suggested)
                if key == "quit":
                    return None
                if key in ("4", "5"):
                    return (
                        (game_file.new_game(), False) if key == "4" else (game_file.go_on(), True)
                    )
                news = yield from self._obey(key, game_file, page)
            except Back:
                news = UNDONE if key else News()
            except ParlourError as error:
                news = News(error.message, True)

    def _sign_in(self, name: str | None, news: News) -> Script[bool]:
        """A program that is refused is stopped, or its next lines would be taken for names."""
        while True:
            try:
                yield from self._register(name, news)
            except Back:
                return False
            except ParlourError as error:
                if not can_ask():
                    raise
                name, news = None, News(error.message, True)
            else:
                return True

    def _register(self, name: str | None, news: News) -> Script[None]:
        self.name, self.device = yield from unlocking.register(
            self.database, self.device, name, news
        )

    def _obey(self, key: str, game_file: GameFile, page: Page) -> Script[News]:
        database, news = self.database, News()
        match key:
            case "1":
                file = game_file.file()
                table_id = file.id if file else None
                yield from RecordsOffice(
                    database, self.device, self.name, table_id, game_file.status()
                ).run()
            case "2":
                news = News(f"Your next game is as a {game_file.switch_status().upper()}.")
            case "3":
                if game_file.file() and not (yield from agrees(page, "Go back to January 1?")):
                    return UNDONE
                game_file.reset()
                news = News("Your game is back at January 1.")
            case "6":
                news = yield from self._reset_drives()
            case "7":
                news = yield from unlocking.reset_security(database, self.device, page)
            case "8":
                prompt = "Delete your game file? It cannot be brought back."
                if game_file.file() and not (yield from agrees(page, prompt)):
                    return UNDONE
                game_file.delete()
                news = News("Your game file is deleted.")
            case "9":
                yield from self._register(None, news)
            case "pin":
                news, self.device = yield from unlocking.change_pin(
                    database, self.device, self.name, page
                )
            case _:
                yield from _instructions()
        return news

    def _reset_drives(self) -> Script[News]:
        current = self.database.folder
        if current is None or current.is_fixed:
            given = "--database" if current is None else "PARLOUR_HOME"
            return News(f"Games are kept in {self.database.where}, as {given} says.")
        body = (
            f"Games are kept in {current.path}.",
            f"The usual folder is {folder.usual()}.",
            "Another is used from the next start. Nothing is moved or deleted.",
            "So an empty folder starts an empty parlour.",
        )
        page = Page("Reset drives", "Drives! I keep mine in the bath.", "sly", body=body)
        if not (yield from agrees(page, "Choose another folder?")):
            return UNDONE
        typed = yield Question(page, "line", "Its whole path (Enter for the usual one):")
        chosen = folder.choose(current, self.device.is_host, typed)
        warning = f" {folder.STARTS_EMPTY}" * folder.is_empty(chosen)
        return News(f"From the next start, games are kept in {chosen}.{warning}")

    def _page(self, game_file: GameFile) -> tuple[Page, str]:
        """With the item that is most likely wanted."""
        status, file = game_file.status(), game_file.file()
        program, games = drives(self.database)
        guard = "ON" if security.is_on(self.database) else "OFF"
        lines = (
            f"Program: {program}  Games: {games}",
            f"Security: {guard}  Status: {status.upper()}",
        )
        missing = "" if file else "No saved game"
        items = (
            Item("1", "Review high scores", "The Records Office"),
            Item("2", f"Become a {other_status(status).upper()}", "For your next game"),
            Item("3", "Reset the saved game", missing or "Back to January 1"),
            Item("4", "Play a new game", f"As a {status.upper()}"),
            Item("5", "Go on with the saved game", describe(file) if file else missing),
            Item("6", "Reset drives", "Where games are kept"),
            Item("7", "Reset security", "The Master Code"),
            Item("8", "Delete the game file", missing),
            Item("9", "Register another name"),
            Item("pin", "Change your PIN"),
            Item("help", "Read the instructions"),
            Item("quit", "Quit"),
        )
        page = Page("Willy's options", _SPEECHES[status].format(self.name), "calm", lines, items)
        return page, "5" if file and file.status == "playing" else "4"


def _instructions() -> Script[None]:
    with suppress(Back):
        for number, section in enumerate(HOW_TO_PLAY, 1):
            page = Page(section.heading, body=section.paragraphs)
            yield Question(page, "more", f"Page {number} of {len(HOW_TO_PLAY)}.")
