"""When a process was last known to be up."""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.store.database import put
from bot.store.schema import heartbeats


class Heartbeat:
    def __init__(self, engine: AsyncEngine, process: str) -> None:
        self._engine = engine
        self._process = process

    async def last(self) -> float:
        query = sa.select(heartbeats.c.at).where(heartbeats.c.process == self._process)
        async with self._engine.connect() as db:
            return await db.scalar(query) or 0

    async def beat(self, now: float) -> None:
        await put(self._engine, heartbeats, process=self._process, at=now)
