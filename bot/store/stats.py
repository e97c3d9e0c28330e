"""Reading a person's stats, over all seasons."""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.model.stats import Tally
from bot.store.schema import seats


class Stats:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def tallies(self, guild_id: int, user_id: int) -> list[Tally]:
        kinds = (seats.c.with_computers, seats.c.character, seats.c.side, seats.c.result, seats.c.dagger)
        query = sa.select(*kinds, sa.func.count()).where(
            seats.c.first_user_id == user_id, seats.c.guild_id == guild_id, seats.c.voided == sa.false()
        )
        async with self._engine.connect() as db:
            return [Tally(*row) for row in await db.execute(query.group_by(*kinds))]
