"""A table as it is stored: a lobby, then a game, in one channel."""

from typing import Literal

from msgspec import Struct

from bot.engine import Move, State
from bot.engine.presets import Choice
from bot.engine.state import Pick
from bot.model.clock import Clock, Pace
from bot.model.motions import Motion
from bot.model.notices import ClosingReason, Notice
from bot.model.people import Guest, GuestKind, Seat

SNAPSHOT_FORMAT = 1
Mover = Literal["person", "computer", "deadline"]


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
    closed: ClosingReason | None = None  # why the table ended without a result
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

    def guests_of(self, *kinds: GuestKind) -> tuple[Guest, ...]:
        return tuple(guest for guest in self.guests if guest.kind in kinds)

    def has_guest(self, user_id: int | None, kind: GuestKind) -> bool:
        return any(guest.user_id == user_id for guest in self.guests_of(kind))

    def ayes(self, motion: Motion) -> tuple[int, ...]:
        return self.motions.get(motion.key, ())
