"""The people at a table, and around it."""

from typing import Literal, NamedTuple

from msgspec import Struct, field

GuestKind = Literal["invited", "saved", "next", "asks", "sat", "removed", "named", "guessed"]


class Seat(Struct, frozen=True):
    user_id: int | None
    name: str
    host: bool = False
    language: str | None = None  # of the player's client, for their DMs
    first_user_id: int | None = None  # who had it at the deal, and gets its result
    taken_over: bool = field(default=False, name="covered")  # a computer plays it for now
    left: bool = False  # its owner gave it up
    streak: int = 0  # the games that its owner has been dealt into in a row, this evening

    @property
    def knight(self) -> bool:
        """A computer with a name of its own."""
        return self.user_id is None and not self.left

    @property
    def computer(self) -> bool:
        return self.user_id is None or self.taken_over


class Guess(NamedTuple):
    """A spectator's guess. Field order is the stored format."""

    quest: int  # at which it was sealed
    target: int | None  # the seat that the dagger seeks, if it seeks one
    evil: tuple[int, ...]


class Guest(Struct, frozen=True):
    """Somebody whom a table knows of, apart from any seat that they have now."""

    user_id: int
    # Pinged to join, or for a seat that they were given; at place `seat` of the waiting list; asking for
    # `seat`; once at `seat`; removed from the lobby; named in the snapshot, where the alias in `seat` stands
    # for them; the maker of `guess`.
    kind: GuestKind
    name: str = ""
    language: str | None = None
    seat: int | None = None
    guess: Guess | None = None


class Actor(Struct, frozen=True):
    """Who asks for a change, and when."""

    user_id: int
    name: str
    now: float
    moderator: bool = False
    language: str | None = None
