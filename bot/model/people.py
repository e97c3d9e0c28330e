"""The people at a table and around it, and what they and their servers may choose."""

import hashlib
from typing import Literal, NamedTuple, get_args

from msgspec import Struct, field

from bot.model.seats.clock import Pace

GuestKind = Literal["asks", "sat", "named", "guessed"]


def mark_of(user_id: int) -> int:
    """Give what is kept of an erased person. It knows their id again, and is too short to give it back."""
    return int.from_bytes(hashlib.blake2s(str(user_id).encode(), digest_size=6).digest())


class Person(Struct, frozen=True):
    """Somebody who may be given a seat."""

    user_id: int
    name: str = ""
    language: str | None = None
    asked_at: float | None = (
        None  # when they last showed, by an act of their own, that they want a rated game
    )
    asked_slow: bool = False  # and at the slow pace


class Seat(Struct, frozen=True):
    user_id: int | None
    name: str
    host: bool = False
    language: str | None = None  # of the player's client, for their DMs
    first_user_id: int | None = None  # who had it at the deal, and gets its result
    taken_over: bool = field(default=False, name="covered")  # a computer plays it for now
    left: bool = False  # its owner gave it up
    asked_at: float | None = None  # as a person's
    asked_slow: bool = False
    called: bool = False  # somebody else's act seated its owner, so the lobby pings them

    @property
    def knight(self) -> bool:
        """A computer with a name of its own."""
        return self.user_id is None and not self.left

    @property
    def key(self) -> str:
        """What a lobby's player is known by, as its seats move."""
        return str(self.user_id or self.name)

    @property
    def computer(self) -> bool:
        return self.user_id is None or self.taken_over

    @property
    def played_by_computer(self) -> bool:
        """Unlike `computer`, it is not so of somebody who played a game to its end and was then erased."""
        return self.knight or self.taken_over

    @property
    def with_first_owner(self) -> bool:
        return self.user_id is not None and self.user_id == self.first_user_id

    @property
    def owner(self) -> Person:
        assert self.user_id is not None
        return Person(self.user_id, self.name, self.language, self.asked_at, self.asked_slow)


class Guess(NamedTuple):
    """A spectator's guess. Field order is the stored format."""

    quest: int  # at which it was sealed
    target: int | None  # the seat that the dagger seeks, if it seeks one
    evil: tuple[int, ...]


class Guest(Struct, frozen=True):
    """Somebody whom a table knows of, apart from any seat that they have now."""

    user_id: int
    kind: GuestKind
    name: str = ""
    language: str | None = None
    seat: int | None = None  # that one who "asks" wants, or one who "sat" had
    guess: Guess | None = None  # of one who "guessed"
    alias: int | None = None  # by which the snapshot knows one who is "named"


class Erased(NamedTuple):
    """An erased person knows a running game's seat. Field order is the stored format."""

    seat: int
    mark: int | None  # None where none was kept, so that it could be anybody


class Checked(NamedTuple):
    """What was found out just now about somebody who is to be seated."""

    name: str = ""
    refusal: Literal["may_not_sit", "not_checked", "erased"] | None = None


class Actor(Struct, frozen=True):
    """Who asks for a change, where and when."""

    user_id: int
    name: str
    now: float  # by the table's clock, which stands still while it cannot be played
    moderator: bool = False
    language: str | None = None
    channel_id: int | None = None
    stood_still: float = 0  # for how long that clock has

    @property
    def at(self) -> float:
        """The real time."""
        return self.now + self.stood_still

    @property
    def person(self) -> Person:
        return Person(self.user_id, self.name, self.language)


DMs = Literal["role", "secret", "all"]
DM_LEVELS: tuple[DMs, ...] = get_args(DMs)
FIRST_GAMES = 3  # a person gets tips until they have this many results


class Server(NamedTuple):
    language: str = "en"
    pace: Pace = "relaxed"
    pace_set_at: float = 0  # a channel's own last pace counts only if it is newer
    hears_chat: bool = False


class Personal(NamedTuple):
    dms: DMs | None = None  # None follows the table's pace
    language: str | None = None  # None follows their client
    tips: bool = True
