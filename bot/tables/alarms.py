"""One timer for each table, which rings again until its work is done. Table 0 stands for the process."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from functools import partial

from bot.process.logs import log_failure

_RETRY_SECONDS = 10
_CLOSING_SECONDS = 0.5


class Alarms:
    def __init__(self, doing: str, ring: Callable[[int], Awaitable[None]]) -> None:
        self._doing = doing
        self._on_alarm = ring
        self._timers: dict[int, tuple[Hashable, asyncio.Handle]] = {}
        self._ringing: set[asyncio.Task[None]] = set()
        self._closed = False

    def set(self, table_id: int, purpose: Hashable, seconds: float) -> None:
        """A timer that was set for the same purpose is left alone, even while it rings."""
        if self._closed or (table_id in self._timers and self._timers[table_id][0] == purpose):
            return
        self.clear(table_id)
        loop, start = asyncio.get_running_loop(), partial(self._start, table_id)
        # simcord spins on timers of no length, which starves the database's thread.
        self._timers[table_id] = (
            purpose,
            loop.call_later(seconds, start) if seconds > 0 else loop.call_soon(start),
        )

    def clear(self, table_id: int) -> None:
        if table_id in self._timers:
            self._timers.pop(table_id)[1].cancel()

    async def close(self) -> None:
        self._closed = True
        for table_id in list(self._timers):
            self.clear(table_id)
        if self._ringing:
            _, late = await asyncio.wait(self._ringing, timeout=_CLOSING_SECONDS)
            for task in late:
                task.cancel()  # its work is still due at the next start
            await asyncio.gather(*late, return_exceptions=True)

    def _start(self, table_id: int) -> None:
        task = asyncio.create_task(self._run(table_id, self._timers[table_id]))
        self._ringing.add(task)
        task.add_done_callback(self._ringing.discard)

    async def _run(self, table_id: int, timer: tuple[Hashable, asyncio.Handle]) -> None:
        try:
            await self._on_alarm(table_id)
        except Exception as error:
            log_failure(f"{self._doing} at table {table_id:x}" if table_id else self._doing, error)
        # Had it done its work, the table's next version would have set or cleared the timer.
        if self._timers.get(table_id) is timer:
            self.clear(table_id)
            self.set(table_id, timer[0], _RETRY_SECONDS)
