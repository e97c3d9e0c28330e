"""How far a database has come, so that a start can tell when it has been set back."""

from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import insert_if_new
from bot.store.schema import progress


class Progress(NamedTuple):
    generation: int = 0  # it goes up soon after any change
    is_backup: bool = False  # made as one, and no bot has run on it yet
    restored_at: float | None = None  # tables that opened before this have been set back


async def is_kept(db: AsyncConnection) -> bool:
    """A database that has yet to be upgraded has none."""
    return await db.run_sync(lambda sync: sa.inspect(sync).has_table(progress.name))


async def read(db: AsyncConnection) -> Progress:
    row = (await db.execute(sa.select(*progress.c[Progress._fields]))).first()
    return Progress(*row) if row else Progress()


async def change(db: AsyncConnection, **values: object) -> Progress:
    """The row stays locked until the transaction ends."""
    await db.execute(insert_if_new(db, progress, {"id": 1, **Progress()._asdict()}))
    await db.execute(progress.update().values({"id": 1, **values}))
    return await read(db)


async def advance(db: AsyncConnection) -> int:
    return (await change(db, generation=progress.c.generation + 1)).generation
