"""What servers and people may choose."""

from typing import Literal, NamedTuple, get_args

from bot.model.seats.clock import Pace

DMs = Literal["role", "secret", "all"]
DM_LEVELS: tuple[DMs, ...] = get_args(DMs)
FIRST_GAMES = 3  # a person gets tips until they have this many results


class Server(NamedTuple):
    language: str = "en"
    pace: Pace = "relaxed"
    pace_set_at: float = 0  # a channel's own last pace counts only if it is newer


class Personal(NamedTuple):
    dms: DMs | None = None  # None follows the table's pace
    language: str | None = None  # None follows their client
    tips: bool = True
