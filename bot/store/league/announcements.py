"""The league's announcements, from when they are made until they are posted."""

from collections.abc import Iterable

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.model.people import mark_of
from bot.store.database import as_json
from bot.store.schema import announcements
from bot.store.shards import Shards


class Announcements:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def add(self, key: int, guild_id: int, announcement: str, user_ids: Iterable[int]) -> None:
        marks = as_json([str(mark_of(user_id)) for user_id in user_ids])
        row = {"id": key, "guild_id": guild_id, "announcement": announcement, "marks": marks}
        async with self._engine.begin() as db:
            await db.execute(announcements.insert(), row)

    async def owed(self, shards: Shards) -> list[int]:
        query = sa.select(announcements.c.id, announcements.c.guild_id).order_by(announcements.c.id)
        async with self._engine.connect() as db:
            return [key for key, guild_id in await db.execute(query) if shards.owns(guild_id)]

    async def load(self, key: int) -> str | None:
        async with self._engine.connect() as db:
            found: str | None = await db.scalar(sa.select(announcements.c.announcement).filter_by(id=key))
        return found

    async def drop(self, key: int) -> None:
        async with self._engine.begin() as db:
            await db.execute(announcements.delete().filter_by(id=key))
