"""Groups of seats and their chances, as arrays. As one number, a group has a bit for each seat."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.engine.state import EVIL_SEATS, MOST_PLAYERS

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

NEVER = 1e-30  # the likelihood of what cannot be: not 0, so that there is always an answer
MEMBERS: Flags = (np.arange(1 << MOST_PLAYERS)[:, None] >> np.arange(MOST_PLAYERS)) % 2 == 1


def group(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in seats)


@cache
def seat_groups(players: int, size: int) -> tuple[tuple[int, ...], ...]:
    return tuple(combinations(range(players), size))


@cache
def seat_sets(players: int, size: int) -> Flags:
    """One row for each of the `seat_groups`."""
    return MEMBERS[list(map(group, seat_groups(players, size))), :players]


def evil_sets(players: int) -> Flags:
    return seat_sets(players, EVIL_SEATS[players])


@lru_cache(maxsize=256)
def sound_sets(players: int, team: tuple[int, ...], fails_needed: int = 1) -> Floats:
    """Give 1 for each Evil set that has too few on a team to fail it."""
    return np.asarray(evil_sets(players)[:, team].sum(axis=1) < fails_needed, dtype=float)


def score(likelihood: Floats | Flags) -> Floats:
    """Turn likelihoods into numbers that can be added."""
    scores: Floats = np.log(likelihood + np.float64(NEVER))
    return scores


def softmax(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores[scores.argmax()])
    odds /= np.add.reduce(odds)
    return odds


def totals(places: Ints, shares: Floats, size: int) -> Floats:
    """Add up the shares that have the same place."""
    return np.asarray(np.bincount(places, shares, size), dtype=float)
