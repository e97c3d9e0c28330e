"""Discord's limits, and the failures that it has on a bad day."""

import time
from dataclasses import dataclass, field
from random import Random

FAULTS = ("429", "500", "503", "dropped", "500 after the work", "dropped after the work")


@dataclass
class _Window:
    ends: float
    used: int = 0


@dataclass
class Limits:
    """A rate is so many calls in so many seconds."""

    acknowledge_seconds: float = 3
    token_seconds: float = 15 * 60
    nonce_seconds: float = 120
    rated: bool = True
    overall: tuple[int, float] = (50, 1)
    per_channel: tuple[int, float] = (5, 5)  # for each of posting, editing and deleting
    per_token: tuple[int, float] = (5, 2)
    threads: tuple[int, float] = (50, 300)
    banned_until: float = 0  # by time.monotonic
    failing: float = 0  # the share of calls
    faults: tuple[str, ...] = FAULTS
    retry_after: float = 0.3  # of a 429 that is a fault
    delay: float = 0  # seconds before each call takes effect
    chance: Random = field(default_factory=lambda: Random(0))
    _windows: dict[str, _Window] = field(default_factory=dict)

    def take(self, bucket: str, rate: tuple[int, float]) -> tuple[int, float]:
        """The calls left after this one, below zero if it is refused, and the seconds until the reset."""
        now, window = time.monotonic(), self._windows.get(bucket)
        if window is None or window.ends <= now:
            window = self._windows[bucket] = _Window(now + rate[1])
        window.used += 1
        return rate[0] - window.used, window.ends - now

    def fault(self) -> str:
        return self.chance.choice(self.faults) if self.chance.random() < self.failing else ""
