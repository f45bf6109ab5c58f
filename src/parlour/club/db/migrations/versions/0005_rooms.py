"""What a table needs to hold a whole room, and to be one of an evening's games."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column(
        "tables", sa.Column("is_shut", sa.Boolean, nullable=False, server_default=sa.false())
    )
    for name in ("remote", "evening", "afterwards", "parent"):
        op.add_column("tables", sa.Column(name, sa.Text))
    op.create_index("tables_by_evening", "tables", ["evening"])
    op.create_index("tables_by_parent", "tables", ["parent"])

    changed = sa.text("status IN ('ended', 'closed') AND marked_version <> version")
    columns = ["game", "id", "status", "marked_version", "version"]
    op.drop_index("tables_to_mark", "tables")
    op.create_index(
        "tables_to_mark", "tables", columns, sqlite_where=changed, postgresql_where=changed
    )
