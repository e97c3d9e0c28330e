"""Seasons and ratings."""

from typing import NamedTuple

GAMES_TO_BE_LISTED = 5


class Season(NamedTuple):
    number: int
    name: str  # blank until somebody names it
    started_at: float
    ended_at: float | None
    recounting: bool  # a void has yet to reach its ratings


class Standing(NamedTuple):
    user_id: int
    name: str
    rating: int
    games: int
    wins: int
    unlisted: bool  # by a moderator

    @property
    def listed(self) -> bool:
        return self.games >= GAMES_TO_BE_LISTED and not self.unlisted


class RatingChange(NamedTuple):
    before: int
    after: int
