"""Bringing people to a lobby: the call list, and planned games."""

from typing import NamedTuple

from bot.model.place import Place

TONIGHT_HOURS = 8  # the bot does not know anybody's time zone
HOURS_BETWEEN_CALLS = 2
MOST_SHORT = 2  # players that a lobby may lack, to call any
MOST_PLANS = 20  # on a server


class Plan(NamedTuple):
    """Ties one of Discord's scheduled events to a channel."""

    event_id: int
    place: Place
    user_id: int | None  # who hosts; None once they are erased
    due: float | None  # the event's next start, as last heard; None once that has had its lobby


class Event(NamedTuple):
    """What Discord says of a scheduled event."""

    id: int
    name: str
    starts_at: float
    repeats: bool
    creator_id: int | None
