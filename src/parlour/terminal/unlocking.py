"""Getting a PIN or the Master Code: from the environment for a program, unseen from a person."""

import os
import sys
from collections.abc import Callable
from getpass import getpass
from typing import TypeVar

from msgspec.structs import replace

from parlour.club.db.database import Database
from parlour.club.errors import Locked, MasterCodeNeeded, NotAllowed, WrongCode
from parlour.club.people import security
from parlour.club.people.devices import TERMINAL, Device

T = TypeVar("T")

PIN, MASTER_CODE = "PARLOUR_PIN", "PARLOUR_MASTER_CODE"


def can_ask() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def ask_unseen(prompt: str) -> str:
    try:
        return getpass(prompt)
    except (EOFError, UnicodeError):
        return ""


def unlocking(
    database: Database, device: Device, attempt: Callable[[Device], T], asks: bool = True
) -> T:
    """Make `attempt` with the device, and again with each PIN that it turns out to need."""
    while True:
        try:
            return attempt(device)
        except Locked as locked:
            opened = _unlock(database, locked, asks and can_ask()).unlocked
            if opened <= device.unlocked:
                raise
            device = replace(device, unlocked=device.unlocked | opened)


def master_code(database: Database) -> str:
    """What is offered as the Master Code, unchecked; nothing while security is off."""
    if not security.is_on(database):
        return ""
    if code := os.environ.get(MASTER_CODE) or (can_ask() and ask_unseen("Master Code: ")):
        return code
    raise NotAllowed(f"{MasterCodeNeeded().message} A program gives it in {MASTER_CODE}.")


def _unlock(database: Database, locked: Locked, asks: bool) -> Device:
    if code := os.environ.get(MASTER_CODE):
        return security.unlock(database, TERMINAL, locked.names[0], code)
    given = os.environ.get(PIN)
    if not (given or asks):
        raise NotAllowed(f"{locked.message} A program gives it in {PIN} or {MASTER_CODE}.")
    refusal: NotAllowed = locked
    for name in locked.names:
        # An empty answer passes on to the next player whose PIN would do.
        while secret := given or ask_unseen(f"{name}'s PIN, or the Master Code: "):
            try:
                return security.unlock(database, TERMINAL, name, secret)
            except WrongCode as wrong:
                if given:
                    refusal = wrong
                    break
                print(wrong.message, file=sys.stderr)
    raise refusal
