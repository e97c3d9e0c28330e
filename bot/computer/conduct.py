"""Public conduct as indicator features.

What a seat did in a round is judged by three things that depend on who is Evil: whether that seat is,
whether the Leader is, and how many on the team are. So each (round, seat) has 16 cases. A `Conduct` holds
the features of every case, and any guess at the Evil set just picks its cases from them.
"""

from functools import cache, lru_cache
from itertools import combinations
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bot.engine.kinds import Round
from bot.engine.registry import CARDS
from bot.engine.state import EVIL_SEATS

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

# Cards that leave a token come first: they do more than the plain one.
_CARDS = sorted(CARDS.values(), key=lambda card: not card.leaves_token)
SUCCESSES, FAILS, FLIPS = (
    tuple(card.key for card in _CARDS if card.counts_as == result) for result in ("success", "fail", None)
)
_CASES = 16
_SEAT_EVIL, _LEADER_EVIL, _EVIL_ABOARD = (axis.reshape(1, 1, -1) for axis in np.indices((2, 2, 4)))

# How many values each fact takes.
_SIZES = {
    **dict.fromkeys(("evil", "leader_evil", "aboard", "leads", "approves", "dirty", "fifth", "two_fails"), 2),
    "evil_aboard": 3,
    "evil_others": 3,
    "evil_riders": 4,
    "fails": 3,
    "tainted": 3,
    "proven": 3,
    "number": 5,
    "quest": 5,
    "score": 9,
    "players": 6,
    "size": 4,
    "backing": 5,
    "own_failures": 3,
    "mordred": 2,
    "late": 2,
}
# Each line is a table with one weight for every combination of its facts.
_TABLES = {
    "vote": [
        "evil approves dirty",
        "evil approves evil_aboard aboard leads number",
        "evil approves evil_aboard aboard score",
        "evil approves evil_aboard aboard leader_evil players",
        "evil approves dirty aboard backing fifth late",
        "evil approves dirty aboard tainted proven late",
        "evil approves dirty aboard own_failures leader_evil mordred",
    ],
    "proposal": [
        "evil evil_others aboard mordred late",
        "evil evil_others aboard score",
        "evil evil_others players size",
        "evil evil_others tainted proven own_failures",
    ],
    "cards": [
        "evil_riders fails",
        "evil_riders fails quest two_fails size",
        "evil_riders fails score leader_evil",
        "evil_riders fails players late",
    ],
}
# Feature 0 stands for "does not apply", and keeps the weight 0.
FEATURES = 1 + sum(
    prod(_SIZES[fact] for fact in line.split()) for lines in _TABLES.values() for line in lines
)


@cache
def evil_sets(players: int) -> Flags:
    """One row for each possible set of Evil seats."""
    return seat_sets(players, EVIL_SEATS[players])


@cache
def seat_sets(players: int, size: int) -> Flags:
    return np.array(
        [[seat in seats for seat in range(players)] for seats in combinations(range(players), size)]
    )


class Conduct:
    def __init__(self, rounds: tuple[Round, ...], players: int, mordred: bool) -> None:
        self.players = players
        self.leaders = np.array([r.leader for r in rounds], dtype=int)
        self.teams = _flags([r.team for r in rounds], players)
        self.ayes = _flags([r.ayes or () for r in rounds], players)
        self.voted = np.array([r.ayes is not None for r in rounds], dtype=bool)
        self.late = np.array([r.quest > 2 for r in rounds], dtype=bool)
        self._features = self._index(rounds, mordred)
        self._cells = np.arange(len(rounds) * players).reshape(-1, 1, players) * _CASES

    def cases(self, sets: Flags) -> Ints:
        """Which case holds, by round, set and seat."""
        evil = sets.astype(int)
        by_round = 4 * evil[:, self.leaders].T + np.minimum(self.teams @ evil.T, 3)
        cases: Ints = self._cells + 8 * evil + by_round[:, :, None]
        return cases

    def scores(self, weights: Floats, cases: Ints) -> Floats:
        """By round, set and seat."""
        scores: Floats = weights[self._features].sum(axis=0).ravel()[cases]
        return scores

    def gradient(self, cases: Ints, by_set_and_seat: Floats) -> Floats:
        """Of the scores, each weighted as given, with respect to the weights."""
        weighted = np.broadcast_to(by_set_and_seat, cases.shape).ravel()
        by_case = np.bincount(cases.ravel(), weighted, self._features[0].size)
        gradient = np.bincount(self._features.ravel(), np.tile(by_case, len(self._features)), FEATURES)
        gradient[0] = 0
        return gradient.astype(float)

    def _index(self, rounds: tuple[Round, ...], mordred: bool) -> Ints:
        """Feature numbers, by table, round, seat and case."""

        def each(values: Any) -> Ints:
            return np.array(values, dtype=int).reshape(-1, 1, 1)

        def before(flags: Flags) -> Ints:
            counts: Ints = flags.cumsum(axis=0) - flags
            return counts

        failed, succeeded = (
            np.array([r.result == key for r in rounds], dtype=bool) for key in ("fail", "success")
        )
        failures, successes = before(self.teams & failed[:, None]), before(self.teams & succeeded[:, None])
        aboard, approves = self.teams[:, :, None], self.ayes[:, :, None]
        leads = (self.leaders[:, None] == np.arange(self.players))[:, :, None]
        size = each(self.teams.sum(axis=1))
        unproven = (self.teams & ((successes == 0) | (failures > 0))).sum(axis=1)
        facts = {
            "evil": _SEAT_EVIL,
            "leader_evil": _LEADER_EVIL,
            "evil_riders": _EVIL_ABOARD,
            "evil_aboard": np.minimum(_EVIL_ABOARD, 2),
            "evil_others": np.clip(_EVIL_ABOARD - _SEAT_EVIL * aboard, 0, 2),
            "dirty": _EVIL_ABOARD > 0,
            "aboard": aboard,
            "leads": leads,
            "approves": approves,
            "backing": 5 * (each(self.ayes.sum(axis=1)) - approves) // self.players,
            "own_failures": np.minimum(failures, 2)[:, :, None],
            "tainted": each(np.minimum((self.teams & (failures > 0)).sum(axis=1), 2)),
            "proven": each(np.minimum(unproven, 2)),
            "number": each([r.number - 1 for r in rounds]),
            "fifth": each([r.number == 5 for r in rounds]),
            "quest": each([r.quest - 1 for r in rounds]),
            "late": each(self.late),
            "score": each(3 * before(succeeded) + before(failed)),
            "two_fails": each([r.quest == 4 and self.players >= 7 for r in rounds]),
            "fails": each([min(2, sum(card in FAILS for card in r.cards)) for r in rounds]),
            "size": np.minimum(size, 5) - 2,
            "players": self.players - 5,
            "mordred": int(mordred),
        }
        # The weights come from plain games. Cards that a power has touched are weighed elsewhere.
        applies = {
            "vote": each(self.voted),
            "proposal": leads,
            "cards": leads * each(list(map(is_plain, rounds))),
        }
        tables = np.empty(
            (sum(map(len, _TABLES.values())), len(rounds), self.players, _CASES), dtype=np.int16
        )
        start, at = 1, 0
        for kind, lines in _TABLES.items():
            for line in lines:
                index: Any = 0
                for fact in line.split():
                    index = index * _SIZES[fact] + facts[fact]
                tables[at] = (start + index) * applies[kind]
                start, at = start + prod(_SIZES[fact] for fact in line.split()), at + 1
        return tables


def is_plain(played: Round) -> bool:
    untouched = played.counted == played.team and played.turned is None
    return bool(played.cards) and untouched and not any(card in FLIPS for card in played.cards)


@lru_cache(maxsize=64)
def conduct(rounds: tuple[Round, ...], players: int, mordred: bool) -> Conduct:
    """Public, so every computer at a table shares it."""
    return Conduct(rounds, players, mordred)


def _flags(sets: list[tuple[int, ...]], players: int) -> Flags:
    return np.array([[seat in seats for seat in range(players)] for seats in sets], dtype=bool).reshape(
        -1, players
    )
