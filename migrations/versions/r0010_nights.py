"""Game nights' scores, call lists, planned games, and whether a server has all its chat heard."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("servers", sa.Column("hears_chat", sa.Boolean, nullable=False, server_default=sa.false()))
    # A spare thread is now known by its owner.
    op.drop_column("crowds", "spare_threads")
    op.add_column("crowds", sa.Column("scores", sa.Text, nullable=False, server_default="[]"))
    op.add_column("members", sa.Column("organises", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_table(
        "calls",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("until", sa.Double),
        sa.Column("called_at", sa.Double, nullable=False),
    )
    op.create_table(
        "plans",
        sa.Column("event_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("parent_id", sa.BigInteger),
        sa.Column("user_id", sa.BigInteger),
        sa.Column("due", sa.Double),
    )
