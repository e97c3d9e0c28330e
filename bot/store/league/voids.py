"""Voiding a game, and undoing that. One transaction holds the void and the ratings that follow from it."""

import asyncio

from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.engine import Refusal
from bot.model.people import Actor
from bot.model.table import Table
from bot.store import database
from bot.store.league.rating import Count
from bot.store.people import erasures
from bot.store.schema import cursors, rated_games, seasons, voids


class Voids:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def is_own_case(self, table: Table, user_id: int) -> bool:
        """Whether this person had a seat in the game, or may have had one and been erased since."""
        if table.seats_seen_by(user_id):
            return True
        blank = any(not seat.knight and None in (seat.user_id, seat.first_user_id) for seat in table.seats)
        async with self._engine.connect() as db:
            return blank and await erasures.was_erased_since(db, user_id, table.opened_at)

    async def set(self, table: Table, by: Actor, voided: bool) -> None:
        if not table.finished:
            raise Refusal("nothing_to_void")
        if await self.is_own_case(table, by.user_id):
            raise Refusal("own_case")
        while not await self._try(table, voided):
            pass

    async def _try(self, table: Table, voided: bool) -> bool:
        """Count first, so that no move waits for the arithmetic. Gives False if another void came between."""
        same_season = (seasons.c.guild_id == rated_games.c.guild_id) & (
            seasons.c.number == rated_games.c.season
        )
        async with database.reading(self._engine.url) as db:
            own = seasons.select().where(same_season, rated_games.c.table_id == table.id)
            season = (await db.execute(own)).first()
            count = Count(table.guild_id, season.number, 0, {}) if season else None
            games = await count.later_games(db) if count else ()
        if count:
            await asyncio.to_thread(count.add, games, table.id)
        async with database.writing_much(self._engine) as db:
            if season:
                unchanged = seasons.update().filter_by(
                    guild_id=table.guild_id, number=season.number, voids=season.voids
                )
                if not (await db.execute(unchanged.values(voids=season.voids + 1))).rowcount:
                    return False
            await _note(db, table.id, voided)
            if count:
                await count.save(db)
        return True


async def _note(db: AsyncConnection, table_id: int, voided: bool) -> None:
    row = {"table_id": table_id}
    change = database.insert_if_new(db, voids, row) if voided else voids.delete().filter_by(**row)
    if not (await db.execute(change)).rowcount:
        raise Refusal("done_already")
    await db.execute(cursors.update().filter_by(**row).values(done=False))  # its ending is to be drawn again
