"""What a host chooses for a table. A server can keep it as a named set-up."""

import hashlib
from typing import Literal, get_args

from msgspec import Struct

from bot.engine.levels import DEFAULT_LEVEL, Level
from bot.engine.presets import Choice
from bot.model.seats.clock import Lengths, Pace

MOST_SETUPS = 15  # with the presets, they must fit one menu
# Where the players are. In person, they vote by hand or on their phones.
Room = Literal["online", "hands", "ballots"]
ROOMS: tuple[Room, ...] = get_args(Room)


class TableSettings(Struct, frozen=True, kw_only=True):
    """A set-up has the name of its choice. Field names are the stored format, there and in a snapshot."""

    choice: Choice
    pace: Pace = "relaxed"
    lengths: Lengths = Lengths()
    level: Level = DEFAULT_LEVEL
    pings: bool = True
    for_rating: bool = True
    room: Room = "online"

    @property
    def in_person(self) -> bool:
        return self.room != "online"

    @property
    def settings(self) -> "TableSettings":
        """Those of a table, alone."""
        return TableSettings(**{name: getattr(self, name) for name in TableSettings.__struct_fields__})


def key_of(name: str) -> str:
    """A set-up's key: the same in any letter case, and short enough for a menu's value."""
    return hashlib.blake2s(name.casefold().encode(), digest_size=8).hexdigest()
