"""What servers and people may choose."""

from typing import Literal, NamedTuple, get_args

from bot.model.clock import Pace

DMs = Literal["role", "secret", "all"]
DM_LEVELS: tuple[DMs, ...] = get_args(DMs)


class Server(NamedTuple):
    language: str = "en"
    pace: Pace = "relaxed"
