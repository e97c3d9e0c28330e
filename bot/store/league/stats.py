"""Reading a person's stats, over all seasons."""

from collections.abc import Collection

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.model.league import Tally
from bot.model.place import NO_SERVER
from bot.store.past import tables_that_know
from bot.store.schema import seats, voids


class Stats:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def tallies(
        self, guild_id: int, user_id: int, reader_id: int | None, visible: Collection[int] = ()
    ) -> list[Tally]:
        """Count the rated games, and the unrated ones in visible channels or that the reader played in.

        Solo games are for their player's eyes alone.
        """
        kinds = (seats.c.with_computers, seats.c.character, seats.c.side, seats.c.result, seats.c.dagger)
        query = sa.select(*kinds, sa.func.count()).where(
            seats.c.first_user_id == user_id,
            seats.c.guild_id.in_({guild_id, NO_SERVER} if reader_id == user_id else {guild_id}),
            seats.c.table_id.not_in(voids.select()),
        )
        if reader_id != user_id:
            played = (
                sa.false() if reader_id is None else seats.c.table_id.in_(tables_that_know(reader_id, "sat"))
            )
            query = query.where(seats.c.audience.is_(None) | seats.c.audience.in_(visible) | played)
        async with self._engine.connect() as db:
            return [Tally(*row) for row in await db.execute(query.group_by(*kinds))]
