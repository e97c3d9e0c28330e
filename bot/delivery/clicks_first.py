"""When the process is busy, delivery waits and clicks do not. A late edit is merged with the next."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

_LONGEST_WAIT_SECONDS = 0.05  # a click may itself be waiting for delivery


class ClicksFirst:
    def __init__(self, paced: bool) -> None:
        """simcord is not `paced`, and cannot settle on a wait this short."""
        self._paced = paced
        self._in_hand: set[asyncio.Future[None]] = set()

    @contextmanager
    def answering(self) -> Iterator[None]:
        answered = asyncio.get_running_loop().create_future()
        self._in_hand.add(answered)
        try:
            yield
        finally:
            self._in_hand.discard(answered)
            answered.set_result(None)

    async def give_way(self) -> None:
        if self._in_hand and self._paced:
            await asyncio.wait(self._in_hand, timeout=_LONGEST_WAIT_SECONDS)
