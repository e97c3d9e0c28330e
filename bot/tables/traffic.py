"""Moves have right of way, because a busy event loop slows every commit and every receipt."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_PATIENCE_SECONDS = 0.1


class Traffic:
    def __init__(self) -> None:
        self._moves = 0
        self._lull = asyncio.Event()
        self._queue = asyncio.Lock()

    @contextmanager
    def move(self) -> Iterator[None]:
        self._moves += 1
        self._lull.clear()
        try:
            yield
        finally:
            self._moves -= 1
            if not self._moves:
                self._lull.set()

    async def give_way(self) -> None:
        """Wait briefly for a lull. One goes on at a time, so that a new click is read in between."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS), self._queue:
                await asyncio.sleep(0)
                while self._moves:
                    await self._lull.wait()
                    await asyncio.sleep(0)  # the move's receipt goes first
