"""How likely a seat is to make each proposal, vote and card, from what it believes."""

from functools import cache
from typing import NamedTuple

import numpy as np

from bot.computer.course import Flags, Floats, Ints, Past, evil_sets, seat_sets, softmax
from bot.computer.network import Network
from bot.computer.weights import Weights

PROPOSE, VOTE, CARD = "propose", "vote", "card"
ROLES = SERVANT, MERLIN, PERCIVAL, EVIL = range(4)
TEAM_FEATURES, CONTEXT_FEATURES = 14, 42
_IMPOSSIBLE = 1e-15
_BARRED = 30  # taken off the score of what no computer does


class Outlook(NamedTuple):
    """What a seat knows and believes. The beliefs are over the Evil sets."""

    seat: Ints
    role: Ints
    leader: Ints
    own: Floats
    public: Floats
    merlin: Floats  # by seat
    cast: Flags  # whether there is a Merlin, an Evil player whom he misses, and one whom Evil misses


class Decision:
    """One kind of move for some seats, on quests with the same team size and Fails needed.

    A proposal has an option for each team. A vote or a card is about `team`, which is a number among the
    teams, and has two options: Reject and Approve, or Success and Fail.
    """

    def __init__(
        self, kind: str, outlook: Outlook, past: Past, size: int, needed: int, team: Ints | None = None
    ) -> None:
        self.kind, self.role = kind, outlook.role
        rows, players = past.failures.shape
        at, sets, teams = np.arange(rows), evil_sets(players), seat_sets(players, size)
        aboard = np.broadcast_to(teams, (rows, *teams.shape)) if team is None else teams[team, None]
        members = aboard.astype(np.float32)
        pretended = outlook.public * ~sets.T[outlook.seat] + np.float32(1e-30)
        pretended /= pretended.sum(axis=1, keepdims=True)
        # A Servant hides nothing, so whatever a power has shown him counts in full.
        pretended = np.where(outlook.role[:, None] == SERVANT, outlook.own, pretended)
        fifth_leader = (outlook.leader + 4 - past.rejections) % players
        leaders = np.stack([outlook.leader, (outlook.leader + 1) % players, fifth_leader], axis=1)

        def chosen(by_team: Floats) -> Floats:
            return by_team if team is None else by_team[at, team, None]

        def among(by_seat: Floats | Flags) -> Floats:
            total: Floats = (members @ by_seat.astype(np.float32)[:, :, None])[:, :, 0]
            return total

        by_team, context, suspicions, sure_to_fail = [], [], [], []
        for odds in (outlook.own, pretended):
            sound, suspicion = odds @ _fewer_aboard(players, size, needed), odds @ sets
            best = sound.max(axis=1, keepdims=True) + 1e-9
            clean = odds @ _fewer_aboard(players, size, 1)
            by_team += [chosen(sound), 2 * chosen(sound) / best - 1, chosen(clean), among(suspicion) - 1]
            context += [best, 2 * suspicion[at[:, None], leaders] - 1]
            suspicions.append(suspicion)
            sure_to_fail.append(chosen(sound) < _IMPOSSIBLE)
        seats, public = np.arange(players), outlook.public @ sets
        by_team += [
            2 * among(seats == outlook.seat[:, None]) - 1,
            among(seats == outlook.leader[:, None]),
            among(outlook.merlin),
            np.minimum(among(past.failures > 0), 2),
            np.minimum(among((past.successes == 0) | (past.failures > 0)), 2) - 1,
            among(past.failures + past.successes == 0) / size,
        ]
        # Allies can agree without talking on who plays the Fail: whoever is nearest the Leader, clockwise.
        turns = (seats - outlook.leader[:, None]) % players
        nearer = among(suspicions[0] * (turns < turns[at, outlook.seat, None]))[:, :1] * (kind == CARD)
        own_facts = (public, past.failures, (past.obliged + 0.5) / (past.left_out + 1))
        context += [
            leaders == outlook.seat[:, None],
            outlook.merlin[at, outlook.leader, None],
            nearer,
            *(fact[at, outlook.seat, None] for fact in own_facts),
            outlook.cast,
            *(np.eye(most)[count] for count, most in ((past.rejections, 5), (past.won, 3), (past.lost, 3))),
            np.eye(len(ROLES))[outlook.role],
            np.broadcast_to([*np.eye(6)[players - 5], needed - 1, 1], (rows, 8)),
        ]
        self.soundness = by_team[0]
        self.options = np.stack(by_team, axis=2, dtype=np.float32)
        self.context = np.concatenate(context, axis=1, dtype=np.float32)
        self.barred = self._barred(outlook, past, *sure_to_fail)

    def _barred(self, outlook: Outlook, past: Past, known_to_fail: Flags, seen_to_fail: Flags) -> Flags:
        """Find the options that would throw the game away, or that no player would understand."""
        good, fifth, deciding = outlook.role != EVIL, past.rejections == 4, past.lost == 2
        # Merlin may hide what only he knows, but nobody Good ignores what a Servant could see.
        losing: Flags = good[:, None] & (seen_to_fail | (known_to_fail & deciding[:, None]))
        if self.kind == PROPOSE:
            return losing
        if self.kind == CARD:
            return np.stack([deciding | (past.won == 2), good], axis=1)
        must_reject = losing[:, 0] & ~fifth
        own_team = (outlook.seat == outlook.leader) & ~fifth & ~must_reject
        return np.stack([own_team | (good & fifth), must_reject], axis=1)

    def network(self, weights: Weights) -> Network:
        return Network(weights, self.kind, self.options, self.context, self.role)

    def odds(self, network: Network) -> Floats:
        """By row and option."""
        scores = network.scores if self.kind == PROPOSE else network.scores * np.arange(2, dtype=np.float32)
        return softmax(
            np.clip(scores - scores.max(axis=1, keepdims=True), -15, 0) - _BARRED * self.barred, axis=1
        )

    def gradient(self, network: Network, by_option: Floats) -> Weights:
        return network.gradient(by_option if self.kind == PROPOSE else by_option[:, 1:])


@cache
def _fewer_aboard(players: int, size: int, count: int) -> Floats:
    """By Evil set and team: whether the team has fewer than that many Evil members."""
    return np.asarray(evil_sets(players).astype(int) @ seat_sets(players, size).T < count, dtype=np.float32)
