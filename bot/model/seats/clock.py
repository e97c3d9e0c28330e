"""A table's pace, and the time for its open prompt."""

from typing import Literal, get_args

from msgspec import Struct

Pace = Literal["relaxed", "timed", "slow"]
PACES: tuple[Pace, ...] = get_args(Pace)
LengthName = Literal["discussed", "other", "slow"]
LENGTHS: dict[LengthName, tuple[int, ...]] = {
    "discussed": (2, 4, 6, 10, 20),
    "other": (1, 2, 3, 5),
    "slow": (12, 24, 48),
}


class Lengths(Struct, frozen=True):
    """The time for a move."""

    discussed: int = 4  # minutes at the timed pace, where the table talks first
    other: int = 2  # minutes at the timed pace
    slow: int = 24  # hours

    def added(self, pace: Pace) -> int:
        """Give the time that a player may add: hours at the slow pace, and otherwise minutes."""
        return (self.slow if pace == "slow" else self.discussed) // 2


class Clock(Struct, frozen=True, omit_defaults=True):
    """The time for the open prompt."""

    due: float | None = None
    as_of: float = 0  # when it was last set; while paused, when it stopped
    reminded: bool = False
    extended_by: tuple[int, ...] = ()
    first_nudge: float | None = None
    last_nudge: float | None = None
    unused_nudge: float | None = None  # the first since somebody handed a seat over without a vote
    timed_out: tuple[int, ...] | None = None  # whose moves the deadline made; empty where that is a secret
    patience: float | None = None  # as it was at the first nudge
    seated_after: dict[int, float] = {}  # how long after the first nudge a newcomer took each seat
    handed_over: tuple[int, ...] = ()  # the seats for which a computer answers, whoever sits there
