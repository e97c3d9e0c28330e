"""Reading a server's stats and its leaderboard."""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.model.stats import Standing, Tally
from bot.store.schema import ratings, seats

_SCORE = ratings.c.mu - 3 * ratings.c.sigma  # openskill's cautious estimate


class Stats:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def tallies(self, guild_id: int, user_id: int) -> list[Tally]:
        kinds = (seats.c.character, seats.c.side, seats.c.result, seats.c.dagger)
        query = sa.select(*kinds, sa.func.count()).where(
            seats.c.first_user_id == user_id, seats.c.guild_id == guild_id
        )
        async with self._engine.connect() as db:
            return [Tally(*row) for row in await db.execute(query.group_by(*kinds))]

    async def leaders(self, guild_id: int, count: int) -> list[Standing]:
        query = sa.select(ratings.c.user_id, ratings.c.name, _SCORE, ratings.c.games)
        query = query.where(ratings.c.guild_id == guild_id).order_by(_SCORE.desc(), ratings.c.user_id)
        async with self._engine.connect() as db:
            return [Standing(*row) for row in await db.execute(query.limit(count))]
