"""The Discord application that a database belongs to."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table("application", sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False))
