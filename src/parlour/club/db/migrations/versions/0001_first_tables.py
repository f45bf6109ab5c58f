"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_ANNOUNCE = """
    CREATE FUNCTION announce_version() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
        PERFORM pg_notify('parlour_tables', NEW.id || ' ' || NEW.version);
        RETURN NULL;
    END $$
"""
_ON_EVERY_VERSION = """
    CREATE TRIGGER announce_version AFTER UPDATE ON tables FOR EACH ROW
    WHEN (OLD.version <> NEW.version) EXECUTE FUNCTION announce_version()
"""


def upgrade() -> None:
    op.create_table("settings", _key("key"), *_required(sa.Text, "value"))
    op.create_table(
        "players",
        _key("id"),
        *_required(sa.Text, "name", "name_key"),
        *_required(sa.BigInteger, "created_at"),
        sa.Column("pin_hash", sa.Text),
        sa.UniqueConstraint("name_key", name="one_player_a_name"),
    )
    op.create_table(
        "devices", _key("id"), *_required(sa.Boolean, "is_host"), *_required(sa.Text, "preferences")
    )
    op.create_table(
        "unlocks",
        _key("device"),
        sa.Column(
            "player_id", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
        ),
        *_required(sa.BigInteger, "until"),
    )
    op.create_table(
        "tables",
        _key("id"),
        *_required(sa.Text, "game", "status", "owner", "options", "seed"),
        *_required(sa.Integer, "format", "rules_version", "version", "step"),
        *_required(sa.Boolean, "seed_chosen", "ranked", "clocks", "paused"),
        *_required(sa.BigInteger, "clock_banked", "created_at", "updated_at"),
        sa.Column("code", sa.Text),
        sa.Column("daily", sa.Text),
        sa.Column("clock_since", sa.BigInteger),
        sa.Column("deadline", sa.BigInteger),
        sa.Column("rematch", sa.Text),
        sa.UniqueConstraint("code", name="one_table_a_code"),
        sa.Index("tables_by_owner", "owner", "status"),
        sa.Index("tables_by_status", "status", "updated_at"),
        sa.Index("tables_by_day", "game", "daily"),
    )
    op.create_table("setups", _table_id(), *_required(sa.Text, "setup"))
    op.create_table(
        "seats",
        _table_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        *_required(sa.Text, "name"),
        sa.Column("player_id", sa.Text, sa.ForeignKey("players.id")),
        sa.Column("device", sa.Text),
        sa.Column("bot", sa.Integer),
        sa.Column("won", sa.Boolean),
        sa.Column("score", sa.BigInteger),
        sa.Column("turns", sa.Integer),
        sa.Column("remark", sa.Text),
        sa.Index("seats_by_device", "device"),
        sa.Index("seats_by_player", "player_id"),
    )
    op.create_table(
        "steps",
        _table_id(),
        sa.Column("step", sa.Integer, primary_key=True),
        *_required(sa.Integer, "move"),
        *_required(sa.BigInteger, "played"),
        sa.Column("seat", sa.Integer),
        sa.Column("request", sa.Text),
        *_required(sa.Text, "line", "events", "state", "dice"),
        sa.UniqueConstraint("table_id", "request", name="one_step_a_request"),
    )
    op.create_table(
        "visits",
        _key("id"),
        _table_id(primary_key=False),
        *_required(sa.Text, "process", "device"),
        *_required(sa.Boolean, "is_host"),
        *_required(sa.BigInteger, "seen_at"),
        sa.Index("visits_by_table", "table_id"),
    )
    op.create_table(
        "wrong_tries",
        _key("subject"),
        *_required(sa.Integer, "tries"),
        *_required(sa.BigInteger, "since"),
    )
    op.create_table(
        "honours",
        _table_id(),
        sa.Column("seat", sa.Integer, primary_key=True),
        *_required(sa.Text, "roll", "name", "remark"),
        *_required(sa.BigInteger, "score", "entered_at"),
        *_required(sa.Boolean, "struck"),
        sa.Index("honours_by_roll", "roll", "score"),
    )
    op.create_table(
        "keepsakes",
        _key("game"),
        _key("owner"),
        _key("key"),
        *_required(sa.Integer, "format"),
        *_required(sa.LargeBinary, "data"),
    )
    if op.get_bind().dialect.name == "postgresql":
        op.execute(_ANNOUNCE)
        op.execute(_ON_EVERY_VERSION)


def _key(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, primary_key=True)


def _table_id(primary_key: bool = True) -> sa.Column[str]:
    parent = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, parent, primary_key=primary_key, nullable=False)


def _required(kind: type, *names: str) -> list[sa.Column[object]]:
    return [sa.Column(name, kind, nullable=False) for name in names]
