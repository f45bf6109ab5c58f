"""Each browser gets players of its own. What was everybody's goes to the host."""

import json
import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

from parlour.engine.text import name_key

revision = "0002"
down_revision = "0001"

_HOST = "house"


def upgrade() -> None:
    for table, column in (
        ("players", sa.Column("barred", sa.Boolean, nullable=False, server_default=sa.false())),
        ("devices", sa.Column("player_id", sa.Text)),
        ("devices", sa.Column("admitted", sa.Boolean, nullable=False, server_default=sa.false())),
        ("devices", sa.Column("knock", sa.Text)),
        ("tables", sa.Column("opener", sa.Text)),
        ("tables", sa.Column("deputy", sa.Text)),
        ("visits", sa.Column("plays", sa.Boolean, nullable=False, server_default=sa.true())),
    ):
        op.add_column(table, column)
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "known_players",
        sa.Column("device", sa.Text, primary_key=True),
        sa.Column("player_id", sa.Text, player, primary_key=True),
    )
    _introduce_devices(_leave_guests_their_unfinished_games())
    _give_slots_to_the_host()
    _bring_back_finished_games()
    _fold_names()


def _leave_guests_their_unfinished_games() -> set[str]:
    """The nameless players that all browsers shared are the host's now, by their keys alone.

    Returns the players that are made for guests. The terminal can still resume their games.
    """
    made = set()
    for seat in _run(
        "SELECT table_id, number, device, players.name, name_key FROM seats"
        " JOIN players ON players.id = player_id JOIN tables ON tables.id = table_id"
        " WHERE status IN ('lobby', 'playing') AND device <> :host AND name_key LIKE 'player%'",
        host=_HOST,
    ):
        if _is_default(seat.name_key):
            made.add(own := _player(seat.name, f"{seat.name_key}\t{seat.device}"))
            _run(
                "UPDATE seats SET player_id = :own WHERE table_id = :table AND number = :number",
                own=own,
                table=seat.table_id,
                number=seat.number,
            )
    return made


def _introduce_devices(guests: set[str]) -> None:
    """Nobody is asked "Is that you?" about a name that they have been playing under."""
    known = {(_HOST, guest) for guest in guests} | {
        tuple(row)
        for row in _run(
            "SELECT device, player_id FROM seats WHERE device IS NOT NULL AND player_id IS NOT NULL"
            " UNION SELECT device, player_id FROM unlocks"
        )
    }
    for device in _run("SELECT id, preferences FROM devices"):
        try:
            name = json.loads(device.preferences)["name"]
        except (ValueError, LookupError, TypeError):
            continue
        if name and not _is_default(key := name_key(name, exact=True)):
            player = _player(name, key)
            known.add((device.id, player))
            _run("UPDATE devices SET player_id = :own WHERE id = :id", own=player, id=device.id)
    for device_id, player in known:
        _run("INSERT INTO known_players VALUES (:device, :own)", device=device_id, own=player)


def _give_slots_to_the_host() -> None:
    """The host may be three players: Player, PLAYER1 in `parlour aclusl`, and a browser's name."""
    slots = "keepsakes WHERE game = 'aclusl' AND owner = '' AND key LIKE 'slot/%'"
    if not _run(f"SELECT key FROM {slots} LIMIT 1"):
        return
    others = _run(
        "SELECT id FROM players WHERE name_key = 'player1'"
        " OR id IN (SELECT player_id FROM devices WHERE id = :host)",
        host=_HOST,
    )
    for owner in [_player("Player", "player"), *(row.id for row in others)]:
        _run(
            "INSERT INTO keepsakes (game, owner, key, format, data)"
            f" SELECT game, :owner, key, format, data FROM {slots}",
            owner=owner,
        )
    _run(f"DELETE FROM {slots}")


def _bring_back_finished_games() -> None:
    """Deleting a Kruze game file used to put a finished game away. Now the file alone is gone."""
    lost = _run(
        "SELECT id, player_id FROM tables JOIN seats ON table_id = id WHERE game = 'kruze'"
        " AND status = 'closed' AND turns IS NOT NULL AND player_id IS NOT NULL ORDER BY created_at"
    )
    for table in lost:
        _run("UPDATE tables SET status = 'ended' WHERE id = :id", id=table.id)
    for owner, table_id in {table.player_id: table.id for table in lost}.items():
        _run(
            "INSERT INTO keepsakes (game, owner, key, format, data)"
            " VALUES ('kruze', :owner, 'deleted', 1, :data)",
            owner=owner,
            data=table_id.encode(),
        )


def _fold_names() -> None:
    """Of the players whose names now fold together, all but one are known by their spelling too."""
    everybody = _run("SELECT id, name_key FROM players ORDER BY created_at, id")
    taken = {player.name_key for player in everybody}
    for player in everybody:
        if "\t" not in player.name_key and (key := name_key(player.name_key)) != player.name_key:
            key += f"\t{player.name_key}" * (key in taken)
            taken.add(key)
            _run("UPDATE players SET name_key = :key WHERE id = :id", key=key, id=player.id)


def _player(name: str, key: str) -> str:
    if found := _run("SELECT id FROM players WHERE name_key = :key", key=key):
        return str(found[0].id)
    row = {"id": secrets.token_hex(12), "name": name, "key": key}
    _run("INSERT INTO players (id, name, name_key, created_at) VALUES (:id, :name, :key, 0)", **row)
    return row["id"]


def _is_default(key: str) -> bool:
    return key.rstrip("0123456789 ") == "player"


def _run(statement: str, **values: object) -> list[Any]:
    result = op.get_bind().execute(sa.text(statement), values)
    return list(result) if result.returns_rows else []
