"""Stats, seasons and ratings."""

from collections.abc import Sequence
from typing import NamedTuple

GAMES_TO_BE_LISTED = 5


class Season(NamedTuple):
    number: int
    name: str  # blank until somebody names it
    started_at: float
    ended_at: float | None


class Standing(NamedTuple):
    user_id: int | None  # None in an ended season, for somebody who has since been erased
    name: str  # blank for them, and for somebody who has left the leaderboard
    rating: int
    games: int
    wins: int
    unlisted: bool

    @property
    def listed(self) -> bool:
        return self.games >= GAMES_TO_BE_LISTED and not self.unlisted


def places(best_first: Sequence[Standing]) -> list[int]:
    """Equal ratings share a place."""
    first: dict[int, int] = {}
    return [first.setdefault(each.rating, place) for place, each in enumerate(best_first, 1)]


class Listing(NamedTuple):
    """Who keeps a person off the leaderboard."""

    by_moderator: bool
    by_choice: bool


class RatingChange(NamedTuple):
    before: int
    after: int


# How the assassination went for the dagger's holder, and for Merlin. These are stored.
HIT, MISSED = "hit", "missed"
FOUND, SURVIVED = "found", "survived"


class Tally(NamedTuple):
    with_computers: bool
    character: str
    side: str
    result: str
    dagger: str | None
    games: int
