"""A table as it is stored: a lobby, then a game, in one channel."""

from typing import NamedTuple

from msgspec.structs import asdict, replace

from bot.engine import State
from bot.engine.state import Event, Pick
from bot.model.league import RatingChange
from bot.model.lobby.crowd import Crowd
from bot.model.lobby.night import Night
from bot.model.lobby.settings import TableSettings
from bot.model.notices import CHANNEL_LOST, ClosingReason, Notice
from bot.model.people import Checked, Erased, Guest, Seat, mark_of
from bot.model.place import Place
from bot.model.public import TableQueries
from bot.model.seats.clock import Clock
from bot.model.seats.holders import Made, StandIn, Succession
from bot.model.seats.motions import Motion
from bot.model.solo import Solo

SNAPSHOT_FORMAT = 1


class BeforeVote(NamedTuple):
    state: State  # without its events, which are the first of the game's
    events: int


class Snapshot(TableSettings, frozen=True, kw_only=True):
    """The part of a table that is stored as JSON. It holds seat numbers, never people's ids or names."""

    format: int = SNAPSHOT_FORMAT
    set_back_at: float | None = None  # when it was last restored from a backup
    was_slow: bool = False  # at any time since the deal
    language: str = "en"
    hears_chat: bool = False  # all of it, and not only what is addressed to the bot
    solo: Solo | None = None
    night: Night | None = None  # of a lobby, once it has sent people to tables in threads
    game: State | None = None
    before_vote: BeforeVote | None = None  # while a vote that was entered by hand can be corrected
    rated: bool = False  # settled at the deal
    closed: ClosingReason | None = None  # why the table ended without a result
    played_out: ClosingReason | None = None  # why computers finish a game that must have one
    suggestions: dict[int, tuple[Pick, ...]] = {}  # for the open prompt, by who made them
    computer_due: float | None = None  # until when a computer waits for those
    clock: Clock = Clock()
    paused: bool = False
    active_at: float = 0  # when a person last did something
    warned_at: float | None = None
    stopped_at: float | None = None  # since when its time has stood still, if that has lasted
    misses: dict[int, int] = {}  # deadlines missed in a row
    last_acted: dict[int, int] = {}  # the last prompt that each person answered
    acted_at: dict[int, float] = {}  # when each person last made a move
    told_at: dict[int, float] = {}  # when a DM told each that a computer has their seat
    quit: tuple[int, ...] = ()  # the seats whose first owners left by their own choice
    motions: dict[str, tuple[int, ...]] = {}  # who has voted for each, by its key
    erased: tuple[Erased, ...] = ()  # only while the game runs
    notices: tuple[Notice, ...] = ()
    successions: tuple[Succession, ...] = ()
    stand_ins: tuple[StandIn, ...] = ()


class Table(Snapshot, TableQueries, frozen=True, kw_only=True):
    id: int
    version: int = 1  # 0 for a draft
    place: Place
    opened_at: float
    ended_at: float | None = None
    seats: tuple[Seat, ...]
    guests: tuple[Guest, ...] = ()
    crowd: Crowd = Crowd()
    voided: bool = False
    rating_changes: tuple[RatingChange, ...] = ()  # by seat, for a rated game that counts
    # These two last only for a change.
    moves: tuple[Made, ...] = ()  # that it makes
    checked: dict[int, Checked] = {}  # by user id

    @property
    def prompt(self) -> int:
        """The number of the latest."""
        return self.game.prompts if self.game else 0

    @property
    def finished(self) -> bool:
        return self.game is not None and self.game.outcome is not None

    @property
    def over(self) -> bool:
        return self.closed is not None or self.finished

    @property
    def channel_lost(self) -> bool:
        return (self.closed or self.played_out) in CHANNEL_LOST

    @property
    def revision(self) -> tuple[int, int, bool]:
        """It differs whenever the table's screens may."""
        return self.version, self.crowd.version, self.voided

    @property
    def motion_to_abandon(self) -> Motion:
        """This quest's. Votes on an earlier quest's no longer count."""
        return Motion("abandon", self.game.quest if self.game else None)

    @property
    def user_ids(self) -> set[int]:
        """Of its seats' owners and its guests."""
        return {s.user_id for s in self.seats if s.user_id is not None} | {g.user_id for g in self.guests}

    def with_settings(self, source: TableSettings) -> "Table":
        return replace(self, **asdict(source.settings))

    def seats_seen_by(self, user_id: int) -> set[int]:
        """Give the seats whose secrets this person knows, or may know."""
        seen = {self.seat_of(user_id), *(g.seat for g in self.guests_of("sat") if g.user_id == user_id)}
        seen |= {erased.seat for erased in self.erased if erased.mark in (None, mark_of(user_id))}
        return {seat for seat in seen if seat is not None}

    def ayes(self, motion: Motion) -> tuple[int, ...]:
        return self.motions.get(motion.key, ())


class Change(NamedTuple):
    """What a commit did to one table. `after` has the moves, and any rating changes."""

    before: Table
    after: Table

    @classmethod
    def opening(cls, table: Table) -> "Change":
        return cls(replace(table, version=0), table)

    @property
    def events(self) -> tuple[Event, ...]:
        known = len(self.before.game.events) if self.before.game else 0
        return self.after.game.events[known:] if self.after.game else ()
