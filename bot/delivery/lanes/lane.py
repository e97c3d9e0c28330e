"""A lane has a stored cursor for each table, and a writer that moves it along."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from typing import Generic, TypeVar

import msgspec

from bot.delivery.calls import Calls
from bot.delivery.lanes.writers import Writers
from bot.model.table import Table
from bot.store import database
from bot.store.cursors import Cursors
from bot.store.games import Unreadable
from bot.store.shards import Shards
from bot.tables.hall import Hall

Cursor = TypeVar("Cursor", bound=msgspec.Struct)

_CATCHING_UP_AT_ONCE = 4
_GIVE_UP_SECONDS = 30 * 24 * 3600  # after a table's end


class Lane(ABC, Generic[Cursor]):
    cursor_type: type[Cursor]

    def __init__(self, calls: Calls, hall: Hall, cursors: Cursors) -> None:
        self.calls = calls
        self.hall = hall
        self.writers: Writers[int] = Writers(self._deliver, lambda table_id: f"Table {table_id:x}")
        self._store = cursors
        self._cursors: dict[int, Cursor] = {}
        self._saved: dict[int, str] = {}
        self._resuming: list[asyncio.Task[None]] = []
        hall.listeners.append(lambda table: self.writers.wake(table.id))

    @abstractmethod
    async def catch_up(self, table: Table, cursor: Cursor) -> bool:
        """Deliver all that `table` has beyond `cursor`, moving it along. False puts that off until a wake."""

    def forget(self, table_id: int) -> None:
        """Let go of a table that has nothing more to deliver."""
        self._cursors.pop(table_id, None)
        self._saved.pop(table_id, None)

    async def resume(self, shards: Shards) -> None:
        self._saved = await self._store.unfinished(shards)
        for table_id, saved in self._saved.items():
            with suppress(msgspec.DecodeError):  # its writer will report that
                self._cursors[table_id] = msgspec.json.decode(saved, type=self.cursor_type)
        waiting = iter(list(self._saved))
        self._resuming = [
            asyncio.create_task(self._catch_up_each(waiting)) for _ in range(_CATCHING_UP_AT_ONCE)
        ]

    async def _catch_up_each(self, table_ids: Iterator[int]) -> None:
        """Catch up one table at a time, so that a fresh click never queues behind a thousand of them."""
        for table_id in table_ids:
            if not self.writers.failures(table_id):
                self.writers.wake(table_id)
                await self.wait(table_id)

    async def wait(self, table_id: int) -> None:
        """Until what was begun for the table has gone out or failed."""
        await self.writers.wait(table_id)

    async def save(self, table_id: int) -> None:
        cursor = msgspec.json.encode(self._cursors[table_id]).decode()
        if cursor != self._saved[table_id]:
            with database.saving():
                await self._store.save(table_id, cursor)
            self._saved[table_id] = cursor

    async def close(self, patience: float) -> None:
        """Stop the writers. What is left undelivered goes out after the next start."""
        for task in self._resuming:
            task.cancel()
        await self.writers.close(patience)

    async def _deliver(self, table_id: int) -> None:
        await self.calls.clicks.give_way()
        if table_id not in self._cursors:
            if (saved := await self._store.load(table_id)) is None:
                return self.forget(table_id)
            self._cursors[table_id] = msgspec.json.decode(saved, type=self.cursor_type)
            self._saved[table_id] = saved
        try:
            table = await self.hall.get(table_id)
        except Unreadable:
            return self.forget(table_id)
        long_over = table.ended_at is not None and self.hall.clock() - table.ended_at > _GIVE_UP_SECONDS
        given_up = long_over and self.writers.failures(table_id)
        if (given_up or await self.catch_up(table, self._cursors[table_id]) or long_over) and table.over:
            await self._store.finish(table_id)
            self.forget(table_id)
        return None
