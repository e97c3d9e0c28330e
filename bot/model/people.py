"""The people at a table, and around it."""

from typing import Literal

from msgspec import Struct, field

GuestKind = Literal["invited", "saved", "next", "asks", "sat", "removed", "named"]


class Seat(Struct, frozen=True):
    user_id: int | None
    name: str
    host: bool = False
    language: str | None = None  # of the player's client, for their DMs
    first_user_id: int | None = None  # who had it at the deal, and gets its result
    taken_over: bool = field(default=False, name="covered")  # a computer plays it for now
    left: bool = False  # its owner gave it up

    @property
    def knight(self) -> bool:
        """A computer with a name of its own."""
        return self.user_id is None and not self.left

    @property
    def computer(self) -> bool:
        return self.user_id is None or self.taken_over


class Guest(Struct, frozen=True):
    """Somebody whom a table knows of, apart from any seat that they have now."""

    user_id: int
    # Pinged for a rematch, or for a saved seat; waiting for the next game; asking for `seat`; once at `seat`;
    # removed from the lobby; named in the snapshot, where the alias in `seat` stands for them.
    kind: GuestKind
    name: str = ""
    language: str | None = None
    seat: int | None = None


class Actor(Struct, frozen=True):
    """Who asks for a change, and when."""

    user_id: int
    name: str
    now: float
    moderator: bool = False
    language: str | None = None
