"""What servers and people have chosen."""

from collections.abc import Collection

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.model.people import FIRST_GAMES, Personal, Server
from bot.store.database import FAILED, looking_up, put
from bot.store.schema import preferences, seats, servers
from bot.store.shards import UNSHARDED, Shards

_MOST_TABLES = 2000
_played = seats.alias()
_LAST_OF_THE_FIRST = (
    sa.select(_played.c.result)
    .where(_played.c.first_user_id == seats.c.user_id, _played.c.result.is_not(None))
    .offset(FIRST_GAMES - 1)
    .limit(1)
)
_NEW_AT_TABLE = sa.select(seats.c.user_id, _LAST_OF_THE_FIRST.scalar_subquery().is_(None)).where(
    seats.c.table_id == sa.bindparam("table")
)


class Preferences:
    def __init__(self, engine: AsyncEngine, shards: Shards = UNSHARDED) -> None:
        self._engine = engine
        self._shared = shards.shared
        self._servers: dict[int, Server] = {}
        self._people: dict[int, Personal] = {}  # only those who have chosen
        self._new: dict[int, dict[int, bool]] = {}  # by table and person: whether these are their first games

    async def load(self) -> None:
        async with self._engine.connect() as db:
            self._servers = {
                row.guild_id: Server(row.language, row.pace, row.pace_set_at, row.hears_chat)
                for row in await db.execute(servers.select())
            }
            self._people = await _read(db)

    def server(self, guild_id: int | None) -> Server:
        return self._servers.get(guild_id or 0, Server())

    async def set_server(self, guild_id: int, server: Server) -> None:
        await put(self._engine, servers, guild_id=guild_id, **server._asdict())
        self._servers[guild_id] = server

    def person(self, user_id: int) -> Personal:
        return self._people.get(user_id, Personal())

    async def wants_tips(self, user_id: int, table_id: int) -> bool:
        """Whether they are in their first games, and have tips on. Results are counted once a table."""
        if not self.person(user_id).tips:
            return False
        if user_id not in self._new.get(table_id, ()):
            try:
                async with looking_up(self._engine) as db:
                    rows = await db.execute(_NEW_AT_TABLE, {"table": table_id})
            except FAILED:  # the move that asks may be stored already, and must be confirmed
                return False
            if len(self._new) >= _MOST_TABLES:
                del self._new[next(iter(self._new))]
            self._new[table_id] = {row[0]: bool(row[1]) for row in rows} | self._new.get(table_id, {})
        return self._new[table_id].get(user_id, False)

    async def refresh(self, user_ids: Collection[int]) -> None:
        """Take in what these people have chosen through other processes, if there are any."""
        if self._shared:
            await self._reload(user_ids)

    async def choose(self, user_id: int, **chosen: object) -> None:
        """Change some of the fields of `Personal`."""
        await put(self._engine, preferences, user_id=user_id, **chosen)
        await self._reload([user_id])

    async def reset(self, user_id: int) -> None:
        async with self._engine.begin() as db:
            await db.execute(preferences.delete().where(preferences.c.user_id == user_id))
        self.forget(user_id)

    def forget(self, user_id: int) -> None:
        """Drop from memory somebody whose row is gone."""
        self._people.pop(user_id, None)
        for people in self._new.values():
            people.pop(user_id, None)

    async def _reload(self, user_ids: Collection[int]) -> None:
        async with self._engine.connect() as db:
            stored = await _read(db, preferences.c.user_id.in_(user_ids))
        for user_id in user_ids:
            self._people.pop(user_id, None)
        self._people |= stored


async def _read(db: AsyncConnection, *which: sa.ColumnElement[bool]) -> dict[int, Personal]:
    rows = await db.execute(preferences.select().where(*which))
    return {row.user_id: Personal(row.dms, row.language, row.tips) for row in rows}
