"""Who wants to play in a channel. One crowd serves that channel's table, and the tables in its threads."""

from msgspec import Struct
from msgspec.structs import replace

from bot.engine.state import MOST_PLAYERS, Result
from bot.model.people import Person, mark_of

MOST_PEOPLE = 60
MOST_WAITING = MOST_PEOPLE - MOST_PLAYERS


class Member(Person, frozen=True):
    channel_id: int | None = None  # of the table at which they sit, last sat, or are invited
    seated: bool = False  # there, now
    invited: bool = False  # pinged to join, without a seat
    place: int | None = None  # the lowest has waited longest
    declined: bool = False  # they left, so only they can seat themselves again
    streak: int = 0  # the games that they have been dealt into in a row; 0 for one who sat the last out
    organises: bool = False  # the game night, which others host only while they are at a table


class Score(Struct, frozen=True):
    """How the latest game stands in one of a game night's threads."""

    channel_id: int
    table_id: int
    players: int
    results: tuple[Result, ...] = ()
    over: bool = False
    reason: str = ""  # of its result, if it has one


class Crowd(Struct, frozen=True):
    id: int = 0  # its channel's
    version: int = 0  # 0 until it is stored
    members: tuple[Member, ...] = ()  # by user id
    removed: tuple[int, ...] = ()  # marks, so that a removal outlasts an erasure
    removed_before: tuple[int, ...] = ()  # `/avalon new`; a rematch of the game before brings them back
    scores: tuple[Score, ...] = ()  # by channel id

    @property
    def waiting(self) -> list[Member]:
        """The waiting list, in its order."""
        return sorted((m for m in self.members if m.place is not None), key=lambda m: m.place or 0)

    @property
    def is_playing(self) -> bool:
        """Whether a game night has a table that is not over."""
        return any(not score.over for score in self.scores)

    def member(self, user_id: int) -> Member:
        """Somebody who is not in the crowd has the defaults."""
        return next((member for member in self.members if member.user_id == user_id), Member(user_id))

    def is_removed(self, user_id: int) -> bool:
        return bool(self.removed) and mark_of(user_id) in self.removed

    def with_member(self, new: Member) -> "Crowd":
        members = (*self.without(new.user_id).members, new)
        return replace(self, members=tuple(sorted(members, key=lambda member: member.user_id)))

    def without(self, user_id: int) -> "Crowd":
        return replace(self, members=tuple(member for member in self.members if member.user_id != user_id))
