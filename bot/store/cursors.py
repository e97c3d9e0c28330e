"""How far each lane of delivery has got with each table. Kept apart, so that delivery never blocks a move."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

import msgspec
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.store.commits import Commits
from bot.store.database import as_json, looking_up
from bot.store.schema import cursors, tables
from bot.store.shards import Shards

LaneName = Literal["channel", "dm"]
LANES: tuple[LaneName, ...] = ("channel", "dm")

_THE_ROW = (cursors.c.table_id == sa.bindparam("id"), cursors.c.lane == sa.bindparam("name"))
_LOAD = sa.select(cursors.c.cursor).where(*_THE_ROW)
_SAVE = cursors.update().where(*_THE_ROW)
_DROP = cursors.delete().where(*_THE_ROW)


class Showing(NamedTuple):
    """What a live message shows. Field order is the stored format."""

    revision: tuple[int, int, bool]
    due: float | None


class Cursors:
    def __init__(self, engine: AsyncEngine, lane: LaneName, commits: Commits | None = None) -> None:
        self._commits = commits or Commits(engine)
        self._engine = engine
        self._lane = lane

    async def unfinished(self, shards: Shards) -> dict[int, str]:
        return await self._of_unfinished(cursors.c.cursor, shards)

    async def showing(self, shards: Shards) -> dict[int, Showing]:
        found = await self._of_unfinished(cursors.c.showing, shards)
        return {table_id: msgspec.json.decode(text, type=Showing) for table_id, text in found.items() if text}

    async def note_showing(self, showing: Mapping[int, Showing]) -> None:
        if rows := [{"id": key, "name": self._lane, "showing": as_json(own)} for key, own in showing.items()]:
            await self._commits.run(lambda db: db.execute(_SAVE, rows))

    async def _of_unfinished(self, column: sa.ColumnElement[str], shards: Shards) -> dict[int, str]:
        own = sa.exists().where(tables.c.id == cursors.c.table_id, shards.own_tables)
        query = sa.select(cursors.c.table_id, column).where(
            cursors.c.lane == self._lane, ~cursors.c.done, own
        )
        async with self._engine.connect() as db:
            return {row[0]: row[1] for row in await db.execute(query)}

    async def load(self, table_id: int) -> str | None:
        async with looking_up(self._engine) as db:
            cursor: str | None = await db.scalar(_LOAD, {"id": table_id, "name": self._lane})
        return cursor

    async def save(self, table_id: int, cursor: str) -> None:
        row = {"id": table_id, "name": self._lane, "cursor": cursor}
        await self._commits.run(lambda db: db.execute(_SAVE, row))

    async def finish(self, table_id: int) -> None:
        """Note that the table's end is delivered. The channel's cursor stays, since it knows the ending."""
        finish = _SAVE.values(done=True) if self._lane == "channel" else _DROP
        await self._commits.run(lambda db: db.execute(finish, {"id": table_id, "name": self._lane}))
