"""A table's pace, and the time for its open prompt."""

from typing import Literal, get_args

from msgspec import Struct

Pace = Literal["relaxed", "timed", "slow"]
PACES: tuple[Pace, ...] = get_args(Pace)


class Clock(Struct, frozen=True, omit_defaults=True):
    """The time for one prompt."""

    prompt: int = 0
    due: float | None = None
    as_of: float = 0  # when it was last set; while paused, when it stopped
    reminded: bool = False
    extended_by: tuple[int, ...] = ()
    first_nudge: float | None = None
    last_nudge: float | None = None
    timed_out: tuple[int, ...] | None = None  # whose moves the deadline made; empty where that is a secret
    patience: float | None = None  # as it was at the first nudge
    seated_after: dict[int, float] = {}  # how long after the first nudge a newcomer took each seat
    handed_over: tuple[int, ...] = ()  # the seats for which a computer answers, whoever sits there
