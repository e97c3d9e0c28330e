"""A table as it is stored: a lobby, then a game, in one channel."""

from typing import Literal, get_args

from msgspec import Struct

from bot.engine import Move, State
from bot.engine.presets import Choice
from bot.engine.state import Pick

SNAPSHOT_FORMAT = 1
Mover = Literal["person", "computer", "deadline"]
Pace = Literal["relaxed", "timed", "slow"]
PACES: tuple[Pace, ...] = get_args(Pace)


class Seat(Struct, frozen=True):
    user_id: int | None
    name: str
    host: bool = False
    language: str | None = None  # of the player's client, for their DMs
    first_user_id: int | None = None  # who had it at the deal, and gets its result
    covered: bool = False  # a computer plays it for now
    left: bool = False  # its owner gave it up

    @property
    def knight(self) -> bool:
        """A computer with a name of its own."""
        return self.user_id is None and not self.left

    @property
    def computer(self) -> bool:
        return self.user_id is None or self.covered


class Guest(Struct, frozen=True):
    """Somebody whom a table knows of, apart from any seat that they have now."""

    user_id: int
    # Pinged for a rematch, or for a saved seat; waiting for the next game; asking for `seat`; once at `seat`;
    # removed from the lobby; named in a notice, where the alias in `seat` stands for them.
    kind: Literal["invited", "saved", "next", "asks", "sat", "removed", "named"]
    name: str = ""
    language: str | None = None
    seat: int | None = None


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


NoticeKind = Literal[
    # Waiting
    "reminder",
    "reminder_all",
    "nudge",
    "nudge_all",
    "timeout",
    "timeout_all",
    "idle_lobby",
    "idle_game",
    # Votes
    "move_on",
    "move_on_all",
    "asks",
    "request_lapsed",
    "abandon",
    # Seats
    "covered",  # stored games have it for both of the next two
    "handed_over",
    "missed_twice",
    "moved_on",
    "left",
    "back",
    "taken",
    "replaced",
    "voted_in",
    "removed",
    # Hosting
    "host_asked",
    "host_here",
    "host_taken",
    "host_given",
    "host_left",
    "host_passed",
    "set_up",
    "started",
    "ended",
    # Pace and clock
    "pace",
    "paused",
    "resumed",
    "extended",
    "pings_on",
    "pings_off",
]


class Notice(Struct, frozen=True, omit_defaults=True):
    """Something to tell the channel that is no event of the game."""

    number: int
    kind: NoticeKind
    prompt: int
    seats: tuple[int, ...]
    # These two hold the aliases of "named" guests: a seat can change hands, and a moderator has none.
    by: int | None = None
    whom: tuple[int, ...] = ()
    at: float = 0  # when `by` did it
    pace: Pace | None = None


MotionKind = Literal["hand_over", "take", "abandon"]
_STORED_AS: dict[MotionKind, str] = {"hand_over": "cover", "take": "take", "abandon": "abandon"}


class Motion(Struct, frozen=True):
    """Something that the players vote on, outside the game."""

    kind: MotionKind
    about: int | None  # a seat, or None if who is late is a secret; for abandoning, the quest
    asker: int | None = None  # the alias of who asks for the seat

    @property
    def key(self) -> str:
        """How it is stored."""
        key = f"{_STORED_AS[self.kind]}:{self.about}"
        return key if self.asker is None else f"{key}:{self.asker}"

    @staticmethod
    def parse(key: str) -> "Motion":
        word, about, *asker = key.split(":")
        kind = next(kind for kind, stored in _STORED_AS.items() if stored == word)
        return Motion(kind, None if about == "None" else int(about), int(asker[0]) if asker else None)


class Snapshot(Struct, frozen=True, kw_only=True):
    """The part of a table that is stored as JSON. It holds seat numbers, never ids or names."""

    format: int = SNAPSHOT_FORMAT
    choice: Choice
    pace: Pace = "relaxed"
    pace_changed: bool = False  # since the deal
    pings: bool = True
    language: str = "en"
    game: State | None = None
    rated: bool = False
    closed: str | None = None  # why the table ended without a result
    suggestions: dict[int, tuple[Pick, ...]] = {}  # for the open prompt, by who made them
    clock: Clock = Clock()
    paused: bool = False
    active_at: float = 0  # when a person last did something
    warned_at: float | None = None
    stopped_at: float | None = None  # since when its time has stood still, if that has lasted
    misses: dict[int, int] = {}  # deadlines missed in a row
    last_acted: dict[int, int] = {}  # the last prompt that each person answered
    motions: dict[str, tuple[int, ...]] = {}  # who has voted for each, by its key
    forgotten: tuple[int, ...] = ()  # seats whose secrets are known to somebody whom we have erased
    notices: tuple[Notice, ...] = ()


class Table(Snapshot, frozen=True, kw_only=True):
    id: int
    version: int = 1
    guild_id: int
    channel_id: int
    parent_id: int | None = None  # of a public thread: whoever sees that channel can see this one
    opened_at: float
    ended_at: float | None = None
    seats: tuple[Seat, ...]
    guests: tuple[Guest, ...] = ()
    move: tuple[Move, Mover] | None = None  # what made this version, to be stored along with it

    @property
    def finished(self) -> bool:
        return self.game is not None and self.game.outcome is not None

    @property
    def over(self) -> bool:
        return self.closed is not None or self.finished

    @property
    def people(self) -> list[int]:
        """The seats that people are playing now."""
        return [number for number, seat in enumerate(self.seats) if not seat.computer]

    def seat_of(self, user_id: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def names_of_players(self) -> dict[int, str]:
        """By user id: everybody who has a seat, or had one in this game."""
        names = {guest.user_id: guest.name for guest in self.guests_of("sat")}
        return names | {seat.user_id: seat.name for seat in self.seats if seat.user_id is not None}

    def guests_of(self, *kinds: str) -> tuple[Guest, ...]:
        return tuple(guest for guest in self.guests if guest.kind in kinds)

    def has_guest(self, user_id: int | None, kind: str) -> bool:
        return any(guest.user_id == user_id for guest in self.guests_of(kind))

    def ayes(self, motion: Motion) -> tuple[int, ...]:
        return self.motions.get(motion.key, ())
