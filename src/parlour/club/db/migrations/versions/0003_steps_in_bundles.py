"""Earlier steps are compressed. `shrinking` does that afterwards, a game at a time."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "bundles",
        sa.Column("table_id", sa.Text, table, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("heads", sa.LargeBinary, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.execute(
        "INSERT INTO settings (key, value) SELECT 'shrink', 'due' "
        "WHERE EXISTS (SELECT 1 FROM steps)"
    )
