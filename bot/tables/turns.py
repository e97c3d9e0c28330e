"""One change to a table at a time, in the order in which they came."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.store import database

_LONGEST_WAIT_SECONDS = 10


class Turns:
    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._failures = 0

    @asynccontextmanager
    async def take(self) -> AsyncIterator[None]:
        """When the database fails one, those behind it fail too, rather than each wait for the same."""
        failures = self._failures
        with database.saving():
            async with asyncio.timeout(_LONGEST_WAIT_SECONDS if self._lock.locked() else None):
                await self._lock.acquire()
        try:
            if self._failures != failures:
                raise database.NotSaved("the change before it failed")
            try:
                with database.saving():
                    yield
            except database.NotSaved:
                self._failures += 1
                raise
        finally:
            self._lock.release()
