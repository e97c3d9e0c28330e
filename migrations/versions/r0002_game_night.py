"""Seats that change hands, results and ratings, preferences, and the heartbeat."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", sa.Column("parent_id", sa.BigInteger))
    op.create_index("tables_by_server", "tables", ["guild_id", "finished", "ended_at", "opened_at"])
    for name in ("language", "dagger"):
        op.add_column("seats", sa.Column(name, sa.Text))
    for name in ("first_user_id", "guild_id"):
        op.add_column("seats", sa.Column(name, sa.BigInteger))
    for name in ("covered", "left"):
        op.add_column("seats", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute("UPDATE seats SET first_user_id = user_id")
    op.execute("UPDATE seats SET guild_id = (SELECT guild_id FROM tables WHERE id = table_id AND finished)")
    op.create_index("seats_by_user", "seats", ["user_id"])
    op.create_index(
        "results_by_user", "seats", ["first_user_id", "guild_id", "character", "side", "result", "dagger"]
    )
    op.add_column("guests", sa.Column("name", sa.Text, nullable=False, server_default=""))
    op.add_column("guests", sa.Column("language", sa.Text))
    op.add_column("guests", sa.Column("seat", sa.Integer))
    op.create_index("guests_by_user", "guests", ["user_id"])
    op.create_table(
        "ratings",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
    )
    op.create_table(
        "servers",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("pace", sa.Text, nullable=False),
    )
    op.create_table(
        "preferences",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("dms", sa.Text, nullable=False),
    )
    op.create_table(
        "heartbeats",
        sa.Column("process", sa.Text, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
    )
