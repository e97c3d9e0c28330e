"""Looking up earlier tables. It only reads."""

from collections import defaultdict
from collections.abc import Collection, Sequence

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.engine import Move
from bot.model.table import Table
from bot.store.games import Games
from bot.store.schema import guests, members, rated_games, seats, tables


class PastGames:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._games = Games(engine)

    async def latest(self, channel_id: int, *, finished: bool = False) -> Table | None:
        """Load the channel's newest table, or the newest that was played out."""
        return await self._games.latest(channel_id, finished=finished)

    async def load_all(self, table_ids: Sequence[int]) -> list[Table]:
        return await self._games.load_all(table_ids)

    async def moves(self, table_id: int) -> list[Move]:
        return await self._games.moves(table_id)

    async def finished(
        self,
        guild_id: int,
        user_id: int,
        visible: Collection[int],
        skip: int,
        count: int,
        *,
        rated: bool = False,
    ) -> list[int]:
        """List the ids of the finished games that this person played in or can see, newest first.

        With `rated`, it lists the server's other rated games too.
        """
        column = tables.c
        allowed = (
            column.channel_id.in_(visible)
            | column.parent_id.in_(visible)
            | column.id.in_(tables_that_know(user_id, "sat"))
            | (sa.exists().where(rated_games.c.table_id == column.id) if rated else sa.false())
        )
        query = sa.select(column.id).where(column.guild_id == guild_id, column.finished == sa.true(), allowed)
        newest = query.order_by(column.ended_at.desc(), column.opened_at.desc())
        async with self._engine.connect() as db:
            return list(await db.scalars(newest.offset(skip).limit(count)))

    async def recent(self, guild_id: int, audience: int, since: float, count: int) -> list[Table]:
        """Load the latest finished games of a channel and its public threads, newest first."""
        column = tables.c
        query = sa.select(column.id).where(
            column.guild_id == guild_id,
            column.finished == sa.true(),
            column.ended_at >= since,
            (column.channel_id == audience) | (column.parent_id == audience),
        )
        return await self._load(query.order_by(column.ended_at.desc(), column.opened_at.desc()).limit(count))

    async def met(self, guild_id: int, crowd_id: int, since: float) -> list[set[int]]:
        """Give who sat together at each of a crowd's tables."""
        query = sa.select(seats.c.table_id, seats.c.first_user_id).join(tables)
        query = query.where(
            tables.c.guild_id == guild_id, tables.c.crowd_id == crowd_id, tables.c.opened_at >= since
        )
        found: defaultdict[int, set[int]] = defaultdict(set)
        async with self._engine.connect() as db:
            for table_id, user_id in await db.execute(query.where(seats.c.first_user_id.is_not(None))):
                found[table_id].add(user_id)
        return list(found.values())

    async def live_of(self, user_id: int, count: int) -> list[Table]:
        """Load the live tables at which this person has a seat, on any server, oldest first."""
        theirs = sa.exists().where(seats.c.table_id == tables.c.id, seats.c.user_id == user_id, ~seats.c.left)
        query = sa.select(tables.c.id).where(tables.c.live_channel_id > 0, theirs)
        return await self._load(query.order_by(tables.c.opened_at).limit(count))

    async def places_of(self, user_id: int) -> dict[int, int]:
        """Give this person's places on waiting lists, by channel. Only a live table has such a list."""
        own, ahead = members.alias(), members.alias()
        place = sa.select(sa.func.count()).where(
            ahead.c.crowd_id == own.c.crowd_id, ahead.c.place <= own.c.place
        )
        live = sa.exists().where(tables.c.live_channel_id > 0, tables.c.crowd_id == own.c.crowd_id)
        query = sa.select(own.c.crowd_id, place.scalar_subquery()).where(
            own.c.user_id == user_id, own.c.place.is_not(None), live
        )
        async with self._engine.connect() as db:
            return {channel_id: place for channel_id, place in await db.execute(query)}  # noqa: C416

    async def _load(self, query: sa.Select[int]) -> list[Table]:
        async with self._engine.connect() as db:
            table_ids = list(await db.scalars(query))
        return await self.load_all(table_ids)


def tables_that_know(user_id: int, guest_kind: str | None = None) -> sa.CompoundSelect[int]:
    """Select the ids of the tables where this person has a seat or is a guest."""
    as_guest = sa.select(guests.c.table_id).where(guests.c.user_id == user_id)
    return sa.union(
        sa.select(seats.c.table_id).where(seats.c.user_id == user_id),
        as_guest.where(guests.c.kind == guest_kind) if guest_kind else as_guest,
    )
