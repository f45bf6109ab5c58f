"""Registering, PINs and the Master Code."""

from msgspec.structs import replace

from parlour.club.db.database import Database
from parlour.club.errors import Locked, MasterCodeNeeded, NotAllowed
from parlour.club.people import players, security
from parlour.club.people.devices import Device
from parlour.engine.text import clean_name
from parlour.games.kruze.terminal.menus.script import (
    UNDONE,
    News,
    Page,
    Question,
    Script,
    agrees,
    new_secret,
    secret,
)
from parlour.terminal.unlocking import MASTER_CODE, PIN, can_ask

BOOK = Page("Sign Willy's book", "Halt! Who goes there? And were you followed?", "sly")


def register(
    database: Database, device: Device, name: str | None, news: News
) -> Script[tuple[str, Device]]:
    """A name, and the device once it has given that name's PIN."""
    if name is None:
        own = players.name_of_host(database)
        typed = yield Question(BOOK, "line", f"Your name (Enter for {own}):", news)
        name = clean_name(typed) if typed.strip() else own
        news = News()
    pin = ""
    if security.has_pin(database, name):
        variables = (PIN, MASTER_CODE) if security.is_on(database) else (PIN,)
        pin = yield Question(BOOK, "secret", f"{name}'s PIN:", news, variables=variables)
    elif not players.is_default(name):
        note = "A PIN locks your games whenever security is on."
        prompt = f"A PIN of four digits for {name}, or Enter for none:"
        pin = yield from new_secret(replace(BOOK, body=(note,) * can_ask()), prompt, PIN)
    try:
        return name, security.register(database, device, name, pin)
    except Locked as locked:
        advice = "" if can_ask() else f" A program gives it in {PIN} or {MASTER_CODE}."
        raise NotAllowed(locked.message + advice) from None


def change_pin(
    database: Database, device: Device, name: str, page: Page
) -> Script[tuple[News, Device]]:
    if not can_ask():
        raise NotAllowed("A PIN is changed at a terminal, where it can be typed unseen.")
    if players.is_default(name):
        raise NotAllowed(f"Anybody may play as {name}. Choose 9 for a name of your own.")
    old, had_one = "", security.has_pin(database, name)
    if had_one:
        way_round = "the Master Code" if security.is_on(database) else "Enter if it is lost"
        old = yield from secret(page, f"The old PIN, or {way_round}:")
    new = (yield from new_secret(page, "The new PIN, or Enter for none:")).strip()
    if not new and not (had_one and (yield from agrees(page, f"Leave {name} with no PIN?"))):
        return UNDONE, device
    with database.write() as connection:  # A name that was given here is no slip of the keys.
        players.enrol(connection, name, device.owner_id, database.now())
    device = security.change_pin(database, device, name, old, new)
    return News(f"{name} has {'a new' if new else 'no'} PIN."), device


def reset_security(database: Database, device: Device, page: Page) -> Script[News]:
    is_on = security.is_on(database)
    now, then = ("ON", "OFF") if is_on else ("OFF", "ON")
    if not (yield from agrees(page, f"Security is {now}. Switch it {then}?")):
        return UNDONE
    if is_on:
        security.switch_off(database, device, (yield from master_code(database, page)))
        return News("Security is OFF. PINs are kept, but lock nothing.")
    prompt = f"A new Master Code, of {security.SHORTEST_CODE} characters or more:"
    code = yield from new_secret(page, prompt, MASTER_CODE)
    if not (code or can_ask()):
        raise NotAllowed(f"That takes a new Master Code. A program gives it in {MASTER_CODE}.")
    security.switch_on(database, device, code)
    return News("Security is ON. Do not forget the Master Code!")


def master_code(database: Database, page: Page) -> Script[str]:
    """What is offered as the Master Code, unchecked; nothing while security is off."""
    if not security.is_on(database):
        return ""
    code = yield from secret(page, "Master Code:", MASTER_CODE)
    if not (code or can_ask()):
        raise NotAllowed(f"{MasterCodeNeeded().message} A program gives it in {MASTER_CODE}.")
    return code
