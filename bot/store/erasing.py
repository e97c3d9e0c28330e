"""What a host erases on request: a whole server, or a person."""

from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.store import database, schema
from bot.store.schema import ratings, servers, tables


class Stored(NamedTuple):
    tables: int
    live: int
    ratings: int
    settings: int


async def stored_of(engine: AsyncEngine, guild_id: int) -> Stored:
    def count(rows: sa.Table, *which: sa.ColumnElement[bool]) -> sa.ScalarSelect[int]:
        return sa.select(sa.func.count()).where(rows.c.guild_id == guild_id, *which).scalar_subquery()

    counts = count(tables), count(tables, tables.c.live_channel_id > 0), count(ratings), count(servers)
    async with engine.connect() as db:
        return Stored(*(await db.execute(sa.select(*counts))).one())


async def erase_server(engine: AsyncEngine, guild_id: int) -> None:
    """No bot may be running: it would play on from its memory."""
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
