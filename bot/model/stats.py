"""What a server's finished games add up to."""

from typing import NamedTuple


class Tally(NamedTuple):
    character: str
    side: str
    result: str
    dagger: str | None
    games: int


class Standing(NamedTuple):
    user_id: int
    name: str
    score: float
    games: int
