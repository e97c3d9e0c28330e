"""Slows a person who clicks or types faster than anybody plays."""

import asyncio
from collections import OrderedDict

BURST, PER_SECOND = 60, 2


class Throttle:
    def __init__(self, burst: int = BURST, per_second: float = PER_SECOND) -> None:
        self._burst, self._per_second = burst, per_second
        self._rested_at: OrderedDict[int, float] = OrderedDict()  # when each has their whole burst again

    def admits(self, user_id: int) -> bool:
        now, rested = asyncio.get_running_loop().time(), self._rested_at
        while rested and next(iter(rested.values())) <= now:
            rested.popitem(last=False)
        owed = max(rested.get(user_id, now) - now, 0) + 1 / self._per_second
        if owed > self._burst / self._per_second:
            return False
        rested[user_id] = now + owed
        rested.move_to_end(user_id)
        return True

    def forgive(self, user_id: int) -> None:
        """Moving a game along is never spam, however quick the table."""
        self._rested_at.pop(user_id, None)
