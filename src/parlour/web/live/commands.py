"""Carrying out what a table's page asks for."""

import asyncio
from urllib.parse import urlencode

from starlette.types import ASGIApp

from parlour.club.db import settings
from parlour.club.errors import Locked, NotAllowed
from parlour.club.people.devices import Device
from parlour.club.tables import crowds, lifecycle, seating
from parlour.club.tables.session import OtherTable, Session
from parlour.engine.choices import Question
from parlour.web.handoff import PAGES
from parlour.web.live.hub import Hub
from parlour.web.live.messages import Arrange, Confirm, Done, Play, Reply


def play(session: Session, device: Device, request: Play) -> Reply:
    match session.submit(
        device, request.seat, request.line, request.move, request.id, request.confirmed
    ):
        case Question(question):
            return Confirm(request.id, question)
        case OtherTable(other):
            return Done(request.id, f"/table/{other}")
    return Done(request.id)


def arrange(session: Session, device: Device, request: Arrange) -> Reply:
    where, go = (session.database, session.table.id, device), None
    match request.command:
        case "start":
            lifecycle.start(*where)
        case "add":
            seating.add_seat(*where)
        case "skip":
            session.skip(device, request.move)
        case "bot":
            seating.hand_to_bot(*where, request.seat, request.strength)
        case "back":
            seating.take_back(*where, request.seat)
        case "free":
            try:
                seating.free_seat(*where, request.seat)
            except Locked as locked:
                query = {"name": locked.names[0], "next": f"/table/{session.table.id}"}
                go = f"/unlock?{urlencode(query)}"
        case "take" if session.table.is_elsewhere_for(device):
            seating.take_up(*where)
        case "add-bot":
            crowds.add_bot(*where, request.strength)
        case "remove":
            crowds.remove(*where, request.seat)
        case "shut" | "unshut":
            crowds.set_door(*where, request.command == "shut")
        case "steer" | "unsteer":
            crowds.set_remote(*where, request.seat if request.command == "steer" else None)
        case "rematch":
            go = f"/table/{lifecycle.rematch(*where)}"
    session.refresh()
    return Done(request.id, go)


async def switch_network(hub: Hub, app: ASGIApp, device: Device, request: Arrange) -> Reply:
    if not (device.is_host and hub.network.has_switch):
        raise NotAllowed("Only the host of this parlour can open or close it to the network.")
    if request.command == "open":
        hub.network.open_lan(app)
    else:
        # Shielded: the page that asks may itself have come through that listener.
        await asyncio.shield(hub.network.close_lan())
    for room in hub.rooms.values():
        room.redraw()
    await PAGES.run(settings.put, hub.database, "lan", hub.network.lan_address or "")
    return Done(request.id)
