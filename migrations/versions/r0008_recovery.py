"""What live messages show, announcements that are still to go out, and telling a restore from a start."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("cursors", sa.Column("showing", sa.Text))
    op.create_table(
        "announcements",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("announcement", sa.Text, nullable=False),
        sa.Column("marks", sa.Text, nullable=False),
    )
    op.create_table(
        "progress",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("generation", sa.BigInteger, nullable=False),
        sa.Column("is_backup", sa.Boolean, nullable=False),
        sa.Column("restored_at", sa.Double),
    )
    _convert_cursors()


def _convert_cursors() -> None:
    """Any number of results and old copies can now be owed."""
    db = op.get_bind()
    for table_id, text in db.execute(
        sa.text("SELECT table_id, cursor FROM cursors WHERE lane = 'channel'")
    ).all():
        with suppress(ValueError):  # its writer reports one that will not load
            cursor = json.loads(text)
            for old, new in (("closing", "results"), ("replaced_id", "replaced")):
                if owed := cursor.pop(old, None):
                    cursor[new] = [owed]
            update = sa.text("UPDATE cursors SET cursor = :cursor WHERE table_id = :id AND lane = 'channel'")
            db.execute(update, {"cursor": json.dumps(cursor), "id": table_id})
