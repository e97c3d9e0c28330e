"""A lane runs at most one writer per table, and tries again after a failure."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

import discord
import msgspec

from bot.delivery.calls import CALL_FAILED, Calls
from bot.logs import describe, log, log_failure
from bot.store import database
from bot.store.cursors import Cursors
from bot.store.games import Unreadable
from bot.store.table import Table
from bot.tables.hall import Hall

Cursor = TypeVar("Cursor", bound=msgspec.Struct)

RETRY_SECONDS = (2, 6, 15, 30, 60, 120, 300, 600)
_SETTLE_SECONDS = 10
_CATCHING_UP_AT_ONCE = 4
_GIVE_UP_SECONDS = 7 * 24 * 3600  # after a table's end


@dataclass
class _Job:
    task: asyncio.Task[None] | None = None
    again: bool = False
    failures: int = 0
    retry: asyncio.TimerHandle | None = None
    refused: bool = False
    saved: str | None = None


class Lane(ABC, Generic[Cursor]):
    cursor_type: type[Cursor]

    def __init__(self, calls: Calls, hall: Hall, cursors: Cursors) -> None:
        self.calls = calls
        self.hall = hall
        self._store = cursors
        self._cursors: dict[int, Cursor] = {}
        self._jobs: dict[int, _Job] = {}
        self._rounds: list[asyncio.Task[None]] = []
        self._closed = False
        hall.listeners.append(lambda table: self.wake(table.id))

    @abstractmethod
    async def catch_up(self, table: Table, cursor: Cursor) -> None:
        """Deliver all that `table` has beyond `cursor`, moving the cursor along."""

    def forget(self, table_id: int) -> None:
        """Let go of a table that has nothing more to deliver."""
        self._cursors.pop(table_id, None)
        self._jobs.pop(table_id, None)

    async def resume(self) -> None:
        for table_id, saved in (await self._store.unfinished(self.hall.games.shards)).items():
            self._jobs[table_id] = _Job(saved=saved)
            with suppress(msgspec.DecodeError):  # its writer will report that
                self._cursors[table_id] = msgspec.json.decode(saved, type=self.cursor_type)
        waiting = iter(list(self._jobs))
        self._rounds = [asyncio.create_task(self._go_round(waiting)) for _ in range(_CATCHING_UP_AT_ONCE)]

    async def _go_round(self, table_ids: Iterator[int]) -> None:
        """A few at a time, so that a fresh click never queues behind a thousand tables' catching up."""
        for table_id in table_ids:
            if (job := self._jobs.get(table_id)) and not job.failures:
                self.wake(table_id)
                if job.task:
                    await asyncio.wait([job.task])

    def wake(self, table_id: int, *, insist: bool = False) -> None:
        """A channel that has refused us waits out its pause, unless there is reason to insist."""
        job = self._jobs.setdefault(table_id, _Job())
        job.again = True
        if job.task or self._closed or (job.refused and not insist):
            return
        if job.retry:
            job.retry.cancel()
        job.task = asyncio.create_task(self._work(table_id, job))

    async def settled(self, table_id: int) -> bool:
        """Wait for the table's writer to stop, and say whether it had caught up."""
        if (job := self._jobs.get(table_id)) and job.task:
            _, late = await asyncio.wait([job.task], timeout=_SETTLE_SECONDS)
            if late:
                return False
        return not self.is_behind(table_id)

    def is_behind(self, table_id: int) -> bool:
        return table_id in self._jobs and self._jobs[table_id].failures > 0

    async def save(self, table_id: int) -> None:
        cursor, job = self._encoded(table_id), self._jobs[table_id]
        if cursor != job.saved:
            await self.hall.traffic.give_way()
            await self._store.save(table_id, cursor)
            job.saved = cursor

    def _encoded(self, table_id: int) -> str:
        return msgspec.json.encode(self._cursors[table_id]).decode()

    async def close(self, patience: float) -> None:
        """What is left undelivered goes out after the next start."""
        if self._closed:
            return
        self._closed = True
        for job in self._jobs.values():
            if job.retry:
                job.retry.cancel()
        if tasks := [*self._rounds, *(job.task for job in self._jobs.values() if job.task)]:
            _, late = await asyncio.wait(tasks, timeout=patience)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)
        cursors = [(key, self._jobs[key].saved, self._encoded(key)) for key in self._cursors]
        if moved := [(key, old, new) for key, old, new in cursors if old != new]:
            with suppress(*database.FAILED):  # it only spares the next start some edits
                await self._store.swap(moved)

    async def _work(self, table_id: int, job: _Job) -> None:
        try:
            done = False
            while job.again and not done:
                await self.hall.traffic.give_way()
                job.again = False
                done = await self._deliver(table_id, job)
            job.failures, job.refused = 0, False
            if done:
                self.forget(table_id)
        except Unreadable:
            self.forget(table_id)
        except Exception as error:
            self._retry_later(table_id, job, error)
        finally:
            job.task = None

    async def _deliver(self, table_id: int, job: _Job) -> bool:
        """True once the table's end has been delivered."""
        if table_id not in self._cursors:
            job.saved = job.saved or await self._store.load(table_id)
            if job.saved is None:
                return True
            self._cursors[table_id] = msgspec.json.decode(job.saved, type=self.cursor_type)
        table = await self.hall.get(table_id)
        if not (job.failures and table.ended_at and self.hall.clock() - table.ended_at > _GIVE_UP_SECONDS):
            await self.catch_up(table, self._cursors[table_id])
        if table.over:
            await self._store.drop(table_id)
        return table.over

    def _retry_later(self, table_id: int, job: _Job, error: Exception) -> None:
        job.refused = isinstance(error, discord.Forbidden)
        # Discord bans an address that is refused too often, so a refusal starts further along.
        pause = RETRY_SECONDS[min(job.failures + 2 * job.refused, len(RETRY_SECONDS) - 1)]
        job.failures += 1
        if isinstance(error, CALL_FAILED):
            log.warning(
                "Table %x: a call failed (%s). Trying again in %d s.", table_id, describe(error), pause
            )
        else:
            log_failure(f"delivering table {table_id:x}", error)
        if not self._closed:
            job.retry = asyncio.get_running_loop().call_later(pause, lambda: self.wake(table_id, insist=True))
