"""What servers and people have chosen."""

from collections.abc import Collection

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.model.preferences import DMs, Server
from bot.store.database import put
from bot.store.schema import preferences, servers
from bot.store.shards import UNSHARDED, Shards


class Preferences:
    def __init__(self, engine: AsyncEngine, shards: Shards = UNSHARDED) -> None:
        self._engine = engine
        self._shared = shards.shared
        self._servers: dict[int, Server] = {}
        self._choosers: set[int] = set()  # most people never choose, which spares each prompt a query

    async def load(self) -> None:
        async with self._engine.connect() as db:
            self._servers = {
                row.guild_id: Server(row.language, row.pace) for row in await db.execute(servers.select())
            }
            self._choosers = set(await db.scalars(sa.select(preferences.c.user_id)))

    def server(self, guild_id: int | None) -> Server:
        return self._servers.get(guild_id or 0, Server())

    async def set_server(self, guild_id: int, server: Server) -> None:
        await put(self._engine, servers, guild_id=guild_id, **server._asdict())
        self._servers[guild_id] = server

    async def dms(self, user_ids: Collection[int]) -> dict[int, DMs]:
        """Only for those who have chosen."""
        if not self._shared and self._choosers.isdisjoint(user_ids):
            return {}
        async with self._engine.connect() as db:
            rows = await db.execute(preferences.select().where(preferences.c.user_id.in_(user_ids)))
        return {row.user_id: row.dms for row in rows}

    async def set_dms(self, user_id: int, dms: DMs) -> None:
        self._choosers.add(user_id)
        await put(self._engine, preferences, user_id=user_id, dms=dms)
