"""The marks of erased people. They keep anybody else's act from storing such a person again."""

from collections.abc import Collection

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.model.people import Actor, mark_of
from bot.store import database
from bot.store.schema import erasures

KEPT_SECONDS = 365 * 24 * 3600


class ErasedMeanwhile(Exception):
    def __init__(self, user_ids: set[int]) -> None:
        super().__init__()
        self.user_ids = user_ids


async def take_turn(db: AsyncConnection, user_ids: Collection[int]) -> None:
    """Wait for any other transaction that stores or erases these people. Call it before any other write."""
    if database.is_sqlite(db.engine.url):
        await db.execute(erasures.delete().where(sa.false()))  # a write begins the transaction
    else:
        for mark in sorted(map(mark_of, user_ids)):
            await db.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.literal(mark, sa.BigInteger))))


async def check_may_store(db: AsyncConnection, user_ids: Collection[int], by: Actor | None) -> None:
    """An erased person comes back only by an act of their own, made after the erasure."""
    await take_turn(db, user_ids)
    marks = {mark_of(user_id): user_id for user_id in user_ids}
    rows = await db.execute(erasures.select().where(erasures.c.mark.in_(marks), ~erasures.c.back))
    erased_at = {marks[row.mark]: row.at for row in rows}
    if by and by.at >= erased_at.get(by.user_id, float("inf")):
        await db.execute(erasures.update().filter_by(mark=mark_of(by.user_id)).values(back=True))
        del erased_at[by.user_id]
    if erased_at:
        raise ErasedMeanwhile(set(erased_at))


async def note(db: AsyncConnection, mark: int, at: float) -> None:
    await db.execute(erasures.delete().filter_by(mark=mark))
    await db.execute(erasures.insert(), {"mark": mark, "at": at, "back": False})


async def every(engine: AsyncEngine) -> dict[int, float]:
    """Give when each was made, by its mark."""
    async with engine.connect() as db:
        return await read(db)


async def read(db: AsyncConnection) -> dict[int, float]:
    return {row.mark: row.at for row in await db.execute(erasures.select())}


async def was_erased_since(db: AsyncConnection, user_id: int, since: float) -> bool:
    own = sa.exists().where(erasures.c.mark == mark_of(user_id), erasures.c.at >= since)
    return bool(await db.scalar(sa.select(own)))


async def drop_old(engine: AsyncEngine, now: float) -> None:
    async with engine.begin() as db:
        await db.execute(erasures.delete().where(erasures.c.at < now - KEPT_SECONDS))
