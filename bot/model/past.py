"""What an evening's games add up to."""

from typing import Literal, NamedTuple

from bot.engine.state import Outcome
from bot.model.people import Seat

BREAK_SECONDS = 6 * 3600  # a longer gap between two games ends an evening
HonourKind = Literal["liar", "unfound", "dagger", "judge"]


class Player(NamedTuple):
    seat: Seat  # their latest, for the id and the name
    games: int
    wins: int
    rating_change: int | None  # None without a rated game


class Played(NamedTuple):
    outcome: Outcome
    winners: tuple[int, ...]  # places in `Evening.players`
    computers_won: bool


class Honour(NamedTuple):
    kind: HonourKind
    holders: tuple[int, ...]  # places in `Evening.players`
    score: int


class Evening(NamedTuple):
    guild_id: int
    began_at: float
    games: tuple[Played, ...]
    players: tuple[Player, ...]  # the most wins first
    honours: tuple[Honour, ...]
