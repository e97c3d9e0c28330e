"""Reading a server's past, and erasing a person from it."""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.store.database import empty_log
from bot.store.schema import guests, inboxes, preferences, ratings, seats, tables

_SCORE = ratings.c.mu - 3 * ratings.c.sigma  # openskill's cautious estimate


class Tally(NamedTuple):
    character: str
    side: str
    result: str
    dagger: str | None
    games: int


class Standing(NamedTuple):
    user_id: int
    name: str
    score: float
    games: int


class Memory:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def tallies(self, guild_id: int, user_id: int) -> list[Tally]:
        kinds = (seats.c.character, seats.c.side, seats.c.result, seats.c.dagger)
        query = sa.select(*kinds, sa.func.count()).where(
            seats.c.first_user_id == user_id, seats.c.guild_id == guild_id
        )
        async with self._engine.connect() as db:
            return [Tally(*row) for row in await db.execute(query.group_by(*kinds))]

    async def leaders(self, guild_id: int, count: int) -> list[Standing]:
        query = sa.select(ratings.c.user_id, ratings.c.name, _SCORE, ratings.c.games)
        query = query.where(ratings.c.guild_id == guild_id).order_by(_SCORE.desc(), ratings.c.user_id)
        async with self._engine.connect() as db:
            return [Standing(*row) for row in await db.execute(query.limit(count))]

    async def history(
        self, guild_id: int, user_id: int, visible: Collection[int], skip: int, count: int
    ) -> list[int]:
        """The finished games that this person played in or can see, newest first."""
        column = tables.c
        allowed = (
            column.channel_id.in_(visible)
            | column.parent_id.in_(visible)
            | column.id.in_(_known_at(user_id, "sat"))
        )
        query = sa.select(column.id).where(column.guild_id == guild_id, column.finished == sa.true(), allowed)
        newest = query.order_by(column.ended_at.desc(), column.opened_at.desc())
        async with self._engine.connect() as db:
            return list(await db.scalars(newest.offset(skip).limit(count)))

    async def live_tables_of(self, user_id: int) -> list[int]:
        query = sa.select(tables.c.id).where(
            tables.c.id.in_(_known_at(user_id)), tables.c.live_channel_id > 0
        )
        async with self._engine.connect() as db:
            return list(await db.scalars(query))

    async def erase(self, user_id: int) -> None:
        """Live tables must have let go of the person first."""
        async with self._engine.begin() as db:
            # So that a copy read before this cannot be written back over it.
            await db.execute(
                tables.update()
                .where(tables.c.id.in_(_known_at(user_id)), tables.c.live_channel_id.is_(None))
                .values(version=tables.c.version + 1)
            )
            nobody = {"user_id": None, "name": "", "language": None, "left": True, "host": False}
            await db.execute(seats.update().where(seats.c.user_id == user_id).values(nobody))
            await db.execute(
                seats.update().where(seats.c.first_user_id == user_id).values(first_user_id=None)
            )
            for rows in (guests, ratings, preferences, inboxes):
                await db.execute(rows.delete().where(rows.c.user_id == user_id))
        await empty_log(self._engine)


def _known_at(user_id: int, guest_kind: str | None = None) -> sa.CompoundSelect[int]:
    as_guest = sa.select(guests.c.table_id).where(guests.c.user_id == user_id)
    return sa.union(
        sa.select(seats.c.table_id).where(seats.c.user_id == user_id),
        as_guest.where(guests.c.kind == guest_kind) if guest_kind else as_guest,
    )
