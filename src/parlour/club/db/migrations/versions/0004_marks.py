"""An index of the halls, which starts empty, and indexes that keep a page to its own rows."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("tables", sa.Column("marked_by", sa.Text))
    op.add_column(
        "tables", sa.Column("marked_version", sa.Integer, nullable=False, server_default="-1")
    )
    changed = sa.text("status IN ('ended', 'closed') AND marked_version <> version")
    op.create_index(
        "tables_to_mark", "tables", ["game", "id"], sqlite_where=changed, postgresql_where=changed
    )
    op.create_index("tables_by_marker", "tables", ["game", "marked_by"])
    op.create_table(
        "marks",
        sa.Column(
            "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("marked_by", sa.Text, nullable=False),
        sa.Column("division", sa.Text, nullable=False),
        sa.Column("ranked", sa.Boolean, nullable=False),
        sa.Column("standing", sa.Double),
        sa.Column("since", sa.BigInteger, nullable=False),
    )
    order = ["marked_by", "division", "ranked", "standing", "since", "table_id", "seat"]
    op.create_index("marks_best_first", "marks", order)

    op.drop_index("seats_by_device", "seats")
    op.create_index("seats_by_device", "seats", ["device", "turns"])
    op.drop_index("seats_by_player", "seats")
    op.create_index("seats_by_player", "seats", ["player_id", "turns"])
    op.drop_index("honours_by_roll", "honours")
    op.create_index(
        "honours_by_roll",
        "honours",
        ["roll", "struck", sa.text("score DESC"), "entered_at", "table_id", "seat"],
    )
