"""The ids of people's DM channels. Discord blocks a bot that opens many, so each is opened once."""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.store.commits import Commits
from bot.store.database import looking_up
from bot.store.schema import inboxes, seats

_THEIRS = inboxes.c.user_id == sa.bindparam("user")
_FIND = sa.select(inboxes.c.channel_id).where(_THEIRS)
_DROP = inboxes.delete().where(_THEIRS)
# Only for somebody with a seat: they may have had themselves erased while the channel was being opened.
_KEEP = inboxes.insert().from_select(
    ["user_id", "channel_id"],
    sa.select(seats.c.user_id, sa.bindparam("channel", type_=sa.BigInteger))
    .where(seats.c.user_id == sa.bindparam("user"))
    .limit(1),
)


class Inboxes:
    def __init__(self, engine: AsyncEngine, commits: Commits) -> None:
        self._engine, self._commits = engine, commits

    async def channel_of(self, user_id: int) -> int | None:
        async with looking_up(self._engine) as db:
            channel_id: int | None = await db.scalar(_FIND, {"user": user_id})
        return channel_id

    async def keep(self, user_id: int, channel_id: int) -> None:
        async def write(db: AsyncConnection) -> None:
            await db.execute(_DROP, {"user": user_id})
            await db.execute(_KEEP, {"user": user_id, "channel": channel_id})

        await self._commits.run(write)

    async def drop(self, user_id: int) -> None:
        await self._commits.run(lambda db: db.execute(_DROP, {"user": user_id}))
