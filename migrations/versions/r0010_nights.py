"""Whether a server has all of its tables' chat heard."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("servers", sa.Column("hears_chat", sa.Boolean, nullable=False, server_default=sa.false()))
