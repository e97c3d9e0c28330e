"""The ids of people's DM channels, and their preferences of language and tips."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "inboxes",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
    )
    with op.batch_alter_table("preferences") as preferences:
        preferences.alter_column("dms", existing_type=sa.Text, nullable=True)
        preferences.add_column(sa.Column("language", sa.Text))
        preferences.add_column(sa.Column("tips", sa.Boolean, nullable=False, server_default=sa.true()))
