"""Runs the recounts that voids call for, in the background, one at a time."""

import asyncio

from sqlalchemy.ext.asyncio import AsyncEngine

from bot.store import recounting
from bot.store.shards import Shards
from bot.tables.alarms import Alarms


class Recounter:
    def __init__(self, engine: AsyncEngine, shards: Shards) -> None:
        self._engine, self._shards = engine, shards
        self._alarms = Alarms("recounting ratings", self._recount)
        self._turn = asyncio.Lock()
        self._wakes = 0

    def wake(self) -> None:
        """Call it at start-up, and after each void."""
        self._wakes += 1
        self._alarms.set(0, self._wakes, 0)

    async def close(self) -> None:
        await self._alarms.close()

    async def _recount(self, _: int) -> None:
        wakes = self._wakes
        async with self._turn:
            for guild_id, season in await recounting.due(self._engine):
                if self._shards.owns(guild_id):
                    await recounting.Recount(self._engine, guild_id, season).run()
        if wakes == self._wakes:
            self._alarms.clear(0)
