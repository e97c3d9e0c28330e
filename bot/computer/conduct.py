"""Public conduct as indicator features.

What a seat did in a round is judged by three things that depend on who is Evil: whether that seat is,
whether the Leader is, and how many on the team are. So each (round, seat) has 16 cases. A `Conduct` holds
the features of every case, and any guess at the Evil set just picks its cases from them.
"""

from math import prod
from typing import Any

import numpy as np

from bot.computer.course import Flags, Floats, Ints, Past, Played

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
    "habit": 4,
    "turn": 3,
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
        "evil approves dirty aboard habit fifth",
        "evil approves dirty aboard turn number",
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
_OF_THE_CASE = {"evil", "leader_evil", "evil_riders", "evil_aboard", "evil_others", "dirty"}


def _lay_out() -> tuple[list[tuple[str, int, list[tuple[str, int]]]], int]:
    """Give each table's kind, first feature and strides; and how many features there are."""
    layout, start = [], 1  # feature 0 stands for "does not apply", and keeps the weight 0
    for kind, lines in _TABLES.items():
        for facts in map(str.split, lines):
            sizes = [_SIZES[fact] for fact in facts]
            layout.append((kind, start, [(fact, prod(sizes[at + 1 :])) for at, fact in enumerate(facts)]))
            start += prod(sizes)
    return layout, start


_LAYOUT, FEATURES = _lay_out()


class Conduct:
    """The rounds may be of one game, or of many with the same number of players."""

    def __init__(self, past: Past, played: Played, mordred: Flags) -> None:
        self.played, self.late = played, past.won + past.lost >= 2
        rounds, self.players = played.team.shape
        self._features = self._index(past, played, mordred)
        self._cells = np.arange(rounds * self.players).reshape(-1, 1, self.players) * _CASES

    def cases(self, sets: Flags) -> Ints:
        """Which case holds, by round, set and seat."""
        evil = sets.astype(int)
        by_round = 4 * evil[:, self.played.leader].T + np.minimum(self.played.team @ evil.T, 3)
        cases: Ints = self._cells + 8 * evil + by_round[:, :, None]
        return cases

    def own_cases(self, evil: Flags) -> Ints:
        """As `cases`, where each round has one set of its own."""
        leader_evil = evil[np.arange(len(evil)), self.played.leader]
        by_round = 4 * leader_evil + np.minimum((self.played.team & evil).sum(axis=1), 3)
        cases: Ints = self._cells + (8 * evil + by_round[:, None])[:, None]
        return cases

    def scores(self, weights: Floats, cases: Ints) -> Floats:
        """By round, set and seat."""
        scores: Floats = weights.take(self._features).sum(axis=0).ravel().take(cases)
        return scores

    def gradient(self, cases: Ints, by_set_and_seat: Floats) -> Floats:
        """Of the scores, each weighted as given, with respect to the weights."""
        weighted = np.broadcast_to(by_set_and_seat, cases.shape).ravel()
        by_case = np.bincount(cases.ravel(), weighted, self._features[0].size)
        used = np.flatnonzero(by_case)
        features = self._features.reshape(len(self._features), -1)[:, used]
        gradient = np.bincount(features.ravel(), np.tile(by_case[used], len(features)), FEATURES)
        gradient[0] = 0
        return gradient.astype(np.float32)

    def _index(self, past: Past, played: Played, mordred: Flags) -> Ints:
        """Feature numbers, by table, round, seat and case."""

        def each(values: Any) -> Any:
            return values[:, None, None]

        players, team, quest = self.players, played.team, past.won + past.lost
        aboard, approves = team[:, :, None], played.ayes[:, :, None]
        until_lead = (np.arange(players) - played.leader[:, None])[:, :, None] % players
        unproven = (team & ((past.successes == 0) | (past.failures > 0))).sum(axis=1)
        habit = np.where(past.left_out < 2, 0, 1 + 3 * past.obliged // (past.left_out + 1))
        facts = {
            "evil": _SEAT_EVIL,
            "leader_evil": _LEADER_EVIL,
            "evil_riders": _EVIL_ABOARD,
            "evil_aboard": np.minimum(_EVIL_ABOARD, 2),
            "evil_others": np.clip(_EVIL_ABOARD - _SEAT_EVIL * aboard, 0, 2),
            "dirty": _EVIL_ABOARD > 0,
            "aboard": aboard,
            "leads": until_lead == 0,
            "turn": (until_lead == 1) + 2 * ((until_lead > 1) & (until_lead <= 4 - each(past.rejections))),
            "approves": approves,
            "habit": habit[:, :, None],
            "backing": 5 * (each(played.ayes.sum(axis=1)) - approves) // players,
            "own_failures": np.minimum(past.failures, 2)[:, :, None],
            "tainted": each(np.minimum((team & (past.failures > 0)).sum(axis=1), 2)),
            "proven": each(np.minimum(unproven, 2)),
            "number": each(past.rejections),
            "fifth": each(past.rejections == 4),
            "quest": each(quest),
            "late": each(self.late),
            "score": each(3 * past.won + past.lost),
            "two_fails": each((quest == 3) & (players >= 7)),
            "fails": each(np.minimum(played.fails, 2)),
            "size": each(np.minimum(team.sum(axis=1), 5) - 2),
            "players": players - 5,
            "mordred": each(mordred),
        }
        # The weights come from plain games. Cards that a power has touched are weighed elsewhere.
        applies = {
            "vote": each(played.voted),
            "proposal": facts["leads"],
            "cards": facts["leads"] & each(played.plain),
        }
        tables = np.empty((sum(map(len, _TABLES.values())), len(team), players, _CASES), dtype=np.int16)
        for at, (kind, start, strides) in enumerate(_LAYOUT):
            # Apart, so that only the last sum is as large as the table.
            by_case, by_round = (
                sum(stride * facts[fact] for fact, stride in strides if (fact in _OF_THE_CASE) == wanted)
                for wanted in (True, False)
            )
            tables[at] = (start + by_round + by_case) * applies[kind]
        return tables
