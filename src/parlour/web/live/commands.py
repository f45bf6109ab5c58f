"""Carrying out what a table's page asks for."""

import asyncio

from starlette.types import ASGIApp

from parlour.club import dealing, seating, settings, unfinished
from parlour.club.devices import Device
from parlour.club.errors import NotAllowed
from parlour.club.sitting import Sitting
from parlour.web.house import House
from parlour.web.messages import Arrange, Confirm, Done, Play, Reply


def play(sitting: Sitting, device: Device, request: Play) -> Reply:
    table = sitting.table
    may_play = table.held_by(device) or table.is_hosted_by(device)
    if may_play and table.status == "playing" and not request.confirmed:
        match = sitting.match()
        action = match.parse(request.line)
        if (name := match.game.loads(action, match.state)) is not None:
            other = unfinished.to_load(sitting.database, device, table, name)
            return Done(request.id, f"/table/{other}")
        if question := match.game.confirmation(action):
            # A try on this copy, so that nobody is asked about what would be refused anyway.
            match.play(action, now=table.played(sitting.database.now()))
            return Confirm(request.id, question)
    sitting.play(device, request.seat, request.line, request.move, request.id)
    return Done(request.id)


def arrange(sitting: Sitting, device: Device, request: Arrange) -> Reply:
    where, go = (sitting.database, sitting.table.id, device), None
    match request.command:
        case "start":
            dealing.start(*where)
        case "add":
            seating.add_seat(*where)
        case "skip":
            sitting.skip(device, request.move)
        case "bot":
            seating.hand_to_bot(*where, request.seat, request.strength)
        case "back":
            seating.take_back(*where, request.seat)
        case "free":
            seating.free_seat(*where, request.seat)
        case "rematch":
            go = f"/table/{dealing.rematch(*where)}"
    sitting.refresh()
    return Done(request.id, go)


async def switch_network(house: House, app: ASGIApp, device: Device, request: Arrange) -> Reply:
    if not (device.is_host and house.doors.has_switch):
        raise NotAllowed("Only the host of this parlour can open or close it to the network.")
    if request.command == "open":
        house.doors.open_lan(app)
    else:
        # Shielded: the page that asks may itself have come in by that door.
        await asyncio.shield(house.doors.close_lan())
    for room in house.rooms.values():
        room.redraw()
    await asyncio.to_thread(settings.put, house.database, "lan", house.doors.lan_address or "")
    return Done(request.id)
