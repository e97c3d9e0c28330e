"""Tables, their seats and guests, their moves, and delivery cursors."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _table_id() -> sa.Column[int]:
    return sa.Column("table_id", sa.BigInteger, sa.ForeignKey("tables.id"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("live_channel_id", sa.BigInteger),
        sa.Column("opened_at", sa.Double, nullable=False),
        sa.Column("ended_at", sa.Double),
        sa.Column("finished", sa.Boolean, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
    )
    op.create_index("one_live_table_per_channel", "tables", ["live_channel_id"], unique=True)
    op.create_index("tables_by_channel", "tables", ["channel_id", "opened_at"])
    op.create_table(
        "seats",
        _table_id(),
        sa.Column("seat", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("host", sa.Boolean, nullable=False),
        sa.Column("character", sa.Text),
        sa.Column("side", sa.Text),
        sa.Column("result", sa.Text),
    )
    op.create_table(
        "guests",
        _table_id(),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
    )
    op.create_table(
        "moves",
        _table_id(),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("move", sa.Text, nullable=False),
        sa.Column("mover", sa.Text, nullable=False),
    )
    op.create_table(
        "cursors",
        _table_id(),
        sa.Column("lane", sa.Text, primary_key=True),
        sa.Column("cursor", sa.Text, nullable=False),
    )
