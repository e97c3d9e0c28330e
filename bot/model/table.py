"""A table as it is stored: a lobby, then a game, in one channel."""

from msgspec import Struct

from bot.engine import Move, State
from bot.engine.presets import Choice
from bot.engine.state import Pick
from bot.levels import DEFAULT_LEVEL, Level
from bot.model.clock import Clock, Lengths, Pace
from bot.model.league import RatingChange
from bot.model.makers import Mover, StandIn, Succession
from bot.model.motions import Motion
from bot.model.notices import ClosingReason, Notice
from bot.model.people import Guest, Seat
from bot.model.public import TableQueries

SNAPSHOT_FORMAT = 1


class Snapshot(Struct, frozen=True, kw_only=True):
    """The part of a table that is stored as JSON. It holds seat numbers, never people's ids or names."""

    format: int = SNAPSHOT_FORMAT
    choice: Choice
    pace: Pace = "relaxed"
    lengths: Lengths = Lengths()
    level: Level = DEFAULT_LEVEL
    pace_changed: bool = False  # since the deal
    pings: bool = True
    language: str = "en"
    game: State | None = None
    for_rating: bool = True  # the host's choice
    rated: bool = False  # settled at the deal
    voided: bool = False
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
    successions: tuple[Succession, ...] = ()
    stand_ins: tuple[StandIn, ...] = ()


class Table(Snapshot, TableQueries, frozen=True, kw_only=True):
    id: int
    version: int = 1
    guild_id: int
    channel_id: int
    parent_id: int | None = None  # of a public thread: whoever sees that channel can see this one
    opened_at: float
    ended_at: float | None = None
    seats: tuple[Seat, ...]
    guests: tuple[Guest, ...] = ()
    rating_changes: tuple[RatingChange, ...] = ()  # by seat, once a finished game is loaded
    move: tuple[Move, Mover] | None = None  # what made this version, to be stored along with it

    @property
    def finished(self) -> bool:
        return self.game is not None and self.game.outcome is not None

    @property
    def over(self) -> bool:
        return self.closed is not None or self.finished

    def ayes(self, motion: Motion) -> tuple[int, ...]:
        return self.motions.get(motion.key, ())
