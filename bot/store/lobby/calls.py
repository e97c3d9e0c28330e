"""A server's call list: who has asked to be pinged when a lobby is short."""

import math
from collections.abc import Collection

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.model.lobby.calls import HOURS_BETWEEN_CALLS
from bot.model.people import Actor
from bot.model.place import NO_SERVER
from bot.store.database import insert_if_new
from bot.store.people import erasures
from bot.store.schema import calls, seats, tables


def _due(guild_id: int, now: float) -> sa.ColumnElement[bool]:
    return (calls.c.guild_id == guild_id) & (calls.c.called_at <= now - HOURS_BETWEEN_CALLS * 3600)


class CallList:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def until(self, guild_id: int, user_id: int) -> float:
        """Give when they drop off the list: infinity for never, and 0 if they are not on it."""
        async with self._engine.connect() as db:
            row = (await db.execute(calls.select().filter_by(guild_id=guild_id, user_id=user_id))).first()
        return (row.until or math.inf) if row else 0

    async def add(self, guild_id: int, person: Actor, until: float | None) -> None:
        who = {"guild_id": guild_id, "user_id": person.user_id}
        async with self._engine.begin() as db:
            await erasures.check_may_store(db, [person.user_id], person)
            await db.execute(insert_if_new(db, calls, who | {"called_at": 0}))
            await db.execute(calls.update().filter_by(**who).values(until=until))

    async def drop(self, guild_id: int, user_id: int) -> None:
        async with self._engine.begin() as db:
            await db.execute(calls.delete().filter_by(guild_id=guild_id, user_id=user_id))

    async def free(self, guild_id: int, now: float, count: int) -> list[int]:
        """Draw from those who have no seat at a table in any server, and have not been called lately."""
        playing = sa.exists().where(
            seats.c.user_id == calls.c.user_id,
            ~seats.c.left,
            seats.c.table_id == tables.c.id,
            tables.c.live_channel_id > 0,
            tables.c.guild_id != NO_SERVER,
        )
        query = sa.select(calls.c.user_id).where(_due(guild_id, now), ~playing)
        async with self._engine.begin() as db:
            await db.execute(calls.delete().where(calls.c.until <= now))
            return list(await db.scalars(query.order_by(sa.func.random()).limit(count)))

    async def take(self, guild_id: int, user_ids: Collection[int], now: float) -> set[int]:
        """Note that these are called now. Gives those whom no other lobby has called meanwhile."""
        due = calls.update().where(_due(guild_id, now), calls.c.user_id.in_(user_ids))
        async with self._engine.begin() as db:
            return set(await db.scalars(due.values(called_at=now).returning(calls.c.user_id)))
