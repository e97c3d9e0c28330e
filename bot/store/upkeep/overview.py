"""What a database holds, for its host."""

from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.schema import tables


class Held(NamedTuple):
    guild_id: int
    finished: int
    live: int
    opened_at: float  # of its latest table


async def servers(db: AsyncConnection) -> list[Held]:
    """The busiest first."""
    finished, live = (
        sa.func.count().filter(which) for which in (tables.c.finished, tables.c.live_channel_id > 0)
    )
    query = sa.select(tables.c.guild_id, finished, live, sa.func.max(tables.c.opened_at))
    return [
        Held(*row) for row in await db.execute(query.group_by(tables.c.guild_id).order_by(finished.desc()))
    ]


async def has_tables(db: AsyncConnection) -> bool:
    return bool(await db.scalar(sa.select(sa.exists().select_from(tables))))
