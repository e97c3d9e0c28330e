"""Erasing a whole server, or a person."""

from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.store import database, schema
from bot.store.history import tables_that_know
from bot.store.schema import (
    guests,
    inboxes,
    preferences,
    ratings,
    seasons,
    seats,
    servers,
    setups,
    tables,
    unlisted,
)


class Stored(NamedTuple):
    tables: int
    live: int
    ratings: int
    settings: int


async def stored_of(engine: AsyncEngine, guild_id: int) -> Stored:
    def count(rows: sa.Table, *which: sa.ColumnElement[bool]) -> sa.ScalarSelect[int]:
        return sa.select(sa.func.count()).where(rows.c.guild_id == guild_id, *which).scalar_subquery()

    settings = count(servers) + count(seasons) + count(setups)
    counts = count(tables), count(tables, tables.c.live_channel_id > 0), count(ratings), settings
    async with engine.connect() as db:
        return Stored(*(await db.execute(sa.select(*counts))).one())


async def erase_server(engine: AsyncEngine, guild_id: int) -> None:
    """Delete all of a server's rows. No bot may be running: it would play on from its memory."""
    its_tables = sa.select(tables.c.id).where(tables.c.guild_id == guild_id)
    async with engine.begin() as db:
        for rows in reversed(schema.metadata.sorted_tables):
            if "table_id" in rows.c:
                await db.execute(rows.delete().where(rows.c.table_id.in_(its_tables)))
            elif "guild_id" in rows.c:
                await db.execute(rows.delete().where(rows.c.guild_id == guild_id))
    await database.empty_log(engine)


async def knows_person(engine: AsyncEngine, user_id: int) -> bool:
    columns = [
        column
        for rows in schema.metadata.sorted_tables
        for column in rows.c
        if column.name.endswith("user_id")
    ]
    query = sa.select(sa.or_(*(sa.exists().where(column == user_id) for column in columns)))
    async with engine.connect() as db:
        return bool(await db.scalar(query))


class PersonEraser:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def live_tables_of(self, user_id: int) -> list[int]:
        query = sa.select(tables.c.id).where(
            tables.c.id.in_(tables_that_know(user_id)), tables.c.live_channel_id > 0
        )
        async with self._engine.connect() as db:
            return list(await db.scalars(query))

    async def erase(self, user_id: int) -> None:
        """Erase the person's id and name from every row. Take them out of live tables first."""
        async with self._engine.begin() as db:
            # So that a copy read before this cannot be written back over it.
            await db.execute(
                tables.update()
                .where(tables.c.id.in_(tables_that_know(user_id)), tables.c.live_channel_id.is_(None))
                .values(version=tables.c.version + 1)
            )
            nobody = {"user_id": None, "name": "", "language": None, "left": True, "host": False}
            await db.execute(seats.update().where(seats.c.user_id == user_id).values(nobody))
            await db.execute(
                seats.update().where(seats.c.first_user_id == user_id).values(first_user_id=None)
            )
            await db.execute(setups.update().where(setups.c.user_id == user_id).values(user_id=None))
            for rows in (guests, ratings, unlisted, preferences, inboxes):
                await db.execute(rows.delete().where(rows.c.user_id == user_id))
        await database.empty_log(self._engine)
