"""What anybody may know of a table. Nothing here holds a game's secrets."""

from msgspec import Struct

from bot.engine.presets import Choice
from bot.engine.state import FEWEST_PLAYERS, Outcome, Setup
from bot.model.league import RatingChange
from bot.model.lobby.calls import MOST_SHORT
from bot.model.lobby.crowd import Crowd, Member
from bot.model.lobby.night import Night
from bot.model.lobby.settings import Room, TableSettings
from bot.model.notices import ClosingReason, Notice
from bot.model.people import Guest, GuestKind, Person, Seat
from bot.model.place import Place
from bot.model.seats.holders import FIRST, Earlier, Holder, StandIn, Succession
from bot.model.solo import Solo


class TableQueries:
    """The look-ups that a whole table and its public facts share."""

    __slots__ = ()

    id: int
    place: Place
    choice: Choice
    for_rating: bool
    room: Room
    seats: tuple[Seat, ...]
    guests: tuple[Guest, ...]
    crowd: Crowd
    successions: tuple[Succession, ...]

    @property
    def guild_id(self) -> int:
        return self.place.guild_id

    @property
    def channel_id(self) -> int:
        return self.place.channel_id

    @property
    def head_count(self) -> int:
        """The table size that a lobby plans for."""
        return max(len(self.seats), FEWEST_PLAYERS)

    def planned_setup(self) -> Setup:
        return self.choice.setup(self.head_count, self.id)

    @property
    def people(self) -> list[int]:
        """The seats that people are playing now."""
        return [number for number, seat in enumerate(self.seats) if not seat.computer]

    @property
    def waiting(self) -> list[Member]:
        return self.crowd.waiting

    @property
    def unready(self) -> list[int]:
        """The seats of a lobby for whose owners' tap a rated game waits."""
        return [n for n in self.people if self.seats[n].asked_at is None] if self.will_be_rated else []

    @property
    def has_knights(self) -> bool:
        return any(seat.knight for seat in self.seats)

    @property
    def will_be_rated(self) -> bool:
        return self.for_rating and not self.has_knights and self.room == "online"

    @property
    def everybody(self) -> list[Person]:
        """A lobby's people, with or without a seat, in the order in which they came."""
        return [*(self.seats[number].owner for number in self.people), *self.waiting]

    @property
    def may_call(self) -> bool:
        """Whether a lobby is nearly enough to start."""
        return 0 < FEWEST_PLAYERS - len(self.seats) <= MOST_SHORT

    @property
    def is_of_a_night(self) -> bool:
        return any(score.table_id == self.id for score in self.crowd.scores)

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

    def holder(self, seat: int, prompt: int, *, answer: bool = False, claim: int | None = None) -> Holder:
        """Find who had a seat when a prompt closed; or who made its `answer`; or that statement, from 0."""
        for change in (change for change in self.successions if change.seat == seat):
            before = prompt < change.prompt or bool(answer and prompt == change.prompt and change.answered)
            if before if claim is None else claim < change.claims:
                return Holder(self.user_behind(seat, change.earlier), change.earlier)
        return Holder(self.seats[seat].user_id, None)

    def user_behind(self, seat: int, who: Earlier) -> int | None:
        guest = self.person_behind(who) if isinstance(who, int) else None
        return self.seats[seat].first_user_id if who == FIRST else guest.user_id if guest else None

    def person_behind(self, alias: int | None) -> Guest | None:
        """Find whom an alias stands for. Gives None if they have been erased."""
        return next((guest for guest in self.guests_of("named") if guest.alias == alias), None)


class PublicTable(TableSettings, TableQueries, frozen=True, kw_only=True):
    """All that a screen is told of a table, apart from a view of its game."""

    id: int
    place: Place
    seats: tuple[Seat, ...]
    guests: tuple[Guest, ...]  # those who have guessed, only once it is over
    crowd: Crowd
    rated: bool
    voided: bool
    rating_changes: tuple[RatingChange, ...]
    started: bool
    over: bool
    closed: ClosingReason | None
    played_out: ClosingReason | None
    idle_ends_at: float | None  # once it has been warned
    votes_to_abandon: int | None  # in a rated game
    outcome: Outcome | None
    ended_at: float | None
    prompt: int  # the number of the latest
    deadline: float | None
    computer_due: float | None  # until when a computer waits for suggestions
    hears_chat: bool
    solo: Solo | None
    night: Night | None
    may_correct: bool  # a vote that was entered by hand
    have_news: tuple[int, ...]  # in person: whose phones would have chimed since the last prompt
    paused: bool
    host_answer_due: float | None  # while a lobby's host is being asked whether they are there
    notices: tuple[Notice, ...]
    # While the game runs, these two say nothing of who answered a secret prompt.
    successions: tuple[Succession, ...]
    stand_ins: tuple[StandIn, ...]


class Rights(Struct, frozen=True, kw_only=True):
    """What one person may do at a table now, outside the game. It follows from public facts."""

    seat: int | None
    playing: bool
    moderator: bool
    in_charge: bool
    may_take_hosting: bool
    waits_for_next: bool
    # Only in a running game:
    voted_to_abandon: bool = False
    may_abandon: bool = False
    may_take_back: bool = False
    may_hand_over: tuple[int | None, ...] = ()  # None stands for whoever is late, where that is a secret
    free_seats: tuple[int, ...] = ()
    may_guess: bool = False
