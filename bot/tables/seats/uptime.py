"""Notices time that passed while the process was not running, and changes of the system's clock."""

import asyncio
import math
from collections.abc import Awaitable, Callable

from bot.tables.alarms import Alarms

SHORTEST_STOP = 3  # seconds; a shorter one is not worth an edit at every table


class Uptime:
    def __init__(
        self,
        clock: Callable[[], float],
        stopped: Callable[[float], None],
        beat: Callable[[], Awaitable[None]],
    ) -> None:
        """`stopped` is told what the clock would read without the lost time. `beat` runs when asked for."""
        self._clock, self._stopped, self._beat = clock, stopped, beat
        self._alarms = Alarms("noting the time", self._on_alarm)
        self._last: tuple[float, float] | None = None  # by the system's clock, and by the event loop's
        self._next_beat = math.inf

    def now(self) -> float:
        """The system's time, once any time lost since the last call has been reported."""
        now, running = self._clock(), asyncio.get_running_loop().time()
        (then, ran), self._last = self._last or (now, running), (now, running)
        expected = then + running - ran
        if running > self._next_beat + SHORTEST_STOP:
            # The process was frozen. Nobody can tell when, so it counts from the last moment that it ran.
            expected, self._next_beat = then, running
        if abs(now - expected) > SHORTEST_STOP:
            self._stopped(expected)
        return now

    def beat_within(self, seconds: float) -> None:
        when = asyncio.get_running_loop().time() + seconds
        if when < self._next_beat:
            self._next_beat = when
            self._alarms.set(0, when, seconds)

    async def close(self) -> None:
        await self._alarms.close()

    async def _on_alarm(self, _: int) -> None:
        self.now()
        self._next_beat = math.inf
        self._alarms.clear(0)
        await self._beat()
