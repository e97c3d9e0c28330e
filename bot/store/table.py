"""A table as it is stored: a lobby, then a game, in one channel."""

from typing import Literal

from msgspec import Struct

from bot.engine import Move, State
from bot.engine.presets import Choice
from bot.engine.state import Pick

SNAPSHOT_FORMAT = 1
Mover = Literal["person", "computer", "deadline"]


class Seat(Struct, frozen=True):
    user_id: int | None
    name: str
    host: bool = False

    @property
    def knight(self) -> bool:
        """A computer with a name of its own."""
        return self.user_id is None

    @property
    def computer(self) -> bool:
        return self.knight


class Guest(Struct, frozen=True):
    """Somebody whom a table knows of, and who has no seat at it."""

    user_id: int
    kind: Literal["invited"]


class Snapshot(Struct, frozen=True, kw_only=True):
    """The part of a table that is stored as JSON. It holds seat numbers, never ids or names."""

    format: int = SNAPSHOT_FORMAT
    choice: Choice
    game: State | None = None
    closed: str | None = None  # why the table ended without a result
    suggestions: dict[int, tuple[Pick, ...]] = {}  # for the open prompt, by who made them


class Table(Snapshot, frozen=True, kw_only=True):
    id: int
    version: int = 1
    guild_id: int
    channel_id: int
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

    def seat_of(self, user_id: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.user_id == user_id), None)
