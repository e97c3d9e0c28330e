"""The Discord application that has the live tables. Another would miss their servers, and close them."""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import database
from bot.store.schema import application, tables


async def with_live_tables(db: AsyncConnection) -> int | None:
    if not await db.run_sync(lambda sync: sa.inspect(sync).has_table(application.name)):
        return None  # a database that has yet to be upgraded
    query = sa.select(application.c.id).where(sa.exists().where(tables.c.live_channel_id > 0))
    known: int | None = await db.scalar(query)
    return known


def check(known: int | None, application_id: int) -> None:
    if known not in (None, application_id):
        raise database.DatabaseProblem("other_application", known=str(known))


async def claim(db: AsyncConnection, application_id: int) -> None:
    if not database.is_sqlite(db.engine.url):  # shards that start together take turns
        await db.exec_driver_sql("LOCK TABLE application IN SHARE ROW EXCLUSIVE MODE")
    check(await with_live_tables(db), application_id)
    await db.execute(application.delete())
    await db.execute(application.insert(), {"id": application_id})
