"""The Discord application that has the live tables. Another would miss their servers, and close them."""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import database
from bot.store.schema import application, tables


async def known(db: AsyncConnection, *which: sa.ColumnElement[bool]) -> int | None:
    if not await db.run_sync(lambda sync: sa.inspect(sync).has_table(application.name)):
        return None  # a database that has yet to be upgraded
    found: int | None = await db.scalar(sa.select(application.c.id).where(*which))
    return found


async def with_live_tables(db: AsyncConnection) -> int | None:
    return await known(db, sa.exists().where(tables.c.live_channel_id > 0))


def check(owner: int | None, application_id: int) -> None:
    if owner not in (None, application_id):
        raise database.DatabaseProblem("other_application", known=str(owner))


async def claim(db: AsyncConnection, application_id: int) -> None:
    if not database.is_sqlite(db.engine.url):  # shards that start together take turns
        await db.exec_driver_sql("LOCK TABLE application IN SHARE ROW EXCLUSIVE MODE")
    check(await with_live_tables(db), application_id)
    await db.execute(application.delete())
    await db.execute(application.insert(), {"id": application_id})
