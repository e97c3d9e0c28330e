"""The public course of games, as arrays. One game is read in play, and many at once in fitting."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from bot.engine.kinds import Round
from bot.engine.registry import CARDS
from bot.engine.state import EVIL_SEATS

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
Arrays = TypeVar("Arrays", bound=tuple[Any, ...])

# Cards that leave a token come first: they do more than the plain one.
_CARDS = sorted(CARDS.values(), key=lambda card: not card.leaves_token)
SUCCESSES, FAILS, FLIPS = (
    tuple(card.key for card in _CARDS if card.counts_as == result) for result in ("success", "fail", None)
)


class Past(NamedTuple):
    """What came before a proposal. Like every tuple of arrays here, it has a row for each."""

    won: Ints  # quests, by Good
    lost: Ints
    rejections: Ints
    # By seat:
    failures: Ints  # failed quests that it rode on
    successes: Ints
    left_out: Ints  # votes on teams without it
    obliged: Ints  # those of them that it approved

    @classmethod
    def at_the_deal(cls, games: int, players: int) -> "Past":
        zeros = np.zeros((games, players), dtype=int)
        return cls(zeros[:, 0], zeros[:, 0], zeros[:, 0], zeros, zeros, zeros, zeros)

    def after(self, played: "Played") -> "Past":
        won, lost = played.result > 0, played.result < 0
        return Past(
            self.won + won,
            self.lost + lost,
            (self.rejections + 1) * ~(won | lost),
            self.failures + (played.team & lost[:, None]),
            self.successes + (played.team & won[:, None]),
            self.left_out + (~played.team & played.voted[:, None]),
            self.obliged + (played.ayes & ~played.team),
        )


class Played(NamedTuple):
    """A proposal that has been decided, and its quest if it had one."""

    leader: Ints
    team: Flags
    voted: Flags  # otherwise it rode without a vote, and `ayes` says nothing
    ayes: Flags
    result: Ints  # 1 for a success, -1 for a failure, otherwise 0
    fails: Ints
    plain: Flags  # its cards were shown, and no power touched them


def course(rounds: Sequence[Round], players: int) -> tuple[Past, Played]:
    """One game's decided rounds. Its past has a further row for the next one, without its rejections."""
    played = Played(
        np.array([each.leader for each in rounds], dtype=int),
        seat_flags([each.team for each in rounds], players),
        np.array([each.ayes is not None for each in rounds], dtype=bool),
        seat_flags([each.ayes or () for each in rounds], players),
        np.array([{"success": 1, "fail": -1}.get(each.result or "", 0) for each in rounds], dtype=int),
        np.array([sum(card in FAILS for card in each.cards) for each in rounds], dtype=int),
        np.array(list(map(is_plain, rounds)), dtype=bool),
    )
    steps = Past.at_the_deal(len(rounds), players).after(played)
    past = Past(
        *(
            np.concatenate([zero, step]).cumsum(axis=0)
            for zero, step in zip(Past.at_the_deal(1, players), steps, strict=True)
        )
    )
    return past._replace(rejections=np.array([*(each.number - 1 for each in rounds), 0])), played


def is_plain(played: Round) -> bool:
    untouched = played.counted == played.team and played.turned is None
    return bool(played.cards) and untouched and not any(card in FLIPS for card in played.cards)


def take(arrays: Arrays, rows: Ints | Flags | slice) -> Arrays:
    return type(arrays)(*(array[rows] for array in arrays))


def stack(parts: Sequence[Arrays]) -> Arrays:
    return type(parts[0])(*map(np.concatenate, zip(*parts, strict=True)))


@cache
def evil_sets(players: int) -> Flags:
    """One row for each possible set of Evil seats."""
    return seat_sets(players, EVIL_SEATS[players])


@cache
def seat_sets(players: int, size: int) -> Flags:
    return seat_flags(list(combinations(range(players), size)), players)


def seat_flags(groups: Sequence[Sequence[int]], players: int) -> Flags:
    flags = [[seat in seats for seat in range(players)] for seats in groups]
    return np.array(flags, dtype=bool).reshape(-1, players)


def place_among(sets: Flags, seats: Flags) -> Ints:
    """For each row of seats, the number of the set that has just those."""
    places: Ints = (seats.astype(np.float32) @ sets.T).argmax(axis=1)
    return places


def softmax(scores: Floats, axis: int | tuple[int, ...] | None = None) -> Floats:
    odds = np.exp(scores - scores.max(axis=axis, keepdims=True))
    shares: Floats = odds / odds.sum(axis=axis, keepdims=True)
    return shares
