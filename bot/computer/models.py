"""The two fitted models: who is Evil, and who is Merlin."""

from functools import cache
from pathlib import Path

import numpy as np

from bot.computer.conduct import FEATURES, Conduct, Flags, Floats, Ints

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
_PAIR_SHAPE = (2,) * 8
PAIR_FEATURES = 1 + 2**8

Weights = dict[str, Floats]
SHAPES = {
    # The Evil set: what anybody does, and what Merlin does on top of that.
    **dict.fromkeys(("anybody", "merlin"), FEATURES),
    # Merlin, for one who knows the Evil set: against those he sees, against the truth, and Percival's part.
    **dict.fromkeys(("sighted", "hunted", "percival"), FEATURES),
    # How Percival, and how any Good player, behaves towards Merlin.
    **dict.fromkeys(("follower", "company"), PAIR_FEATURES),
}


@cache
def shipped_weights() -> Weights:
    with np.load(WEIGHTS_FILE) as file:
        return {name: file[name].astype(float) for name in SHAPES}


def softmax(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max())
    return odds / float(odds.sum())


def pair_features(conduct: Conduct, evil: Flags) -> Ints:
    """By round, one seat, and the seat that may be Merlin."""
    leads = conduct.leaders[:, None] == np.arange(conduct.players)
    dirty = conduct.teams @ evil
    own = (conduct.ayes, conduct.teams, leads)
    facts = [
        *(f[:, :, None] for f in own),
        *(f[:, None, :] for f in own),
        *(f[:, None, None] for f in (dirty, conduct.late)),
    ]
    index: Ints = (1 + np.ravel_multi_index(np.broadcast_arrays(*facts), _PAIR_SHAPE)) * conduct.voted[
        :, None, None
    ]
    return index


class Hunt:
    """Every account of a game, given its Evil set: what Merlin saw, who he is, and who Percival is."""

    def __init__(self, conduct: Conduct, evil: Flags, sights: Flags, percival: bool) -> None:
        self._conduct, self._percival = conduct, percival
        self._sights, self._truth = conduct.cases(sights), conduct.cases(evil[None])
        self._pairs = pair_features(conduct, evil)
        self._good_pairs = ~evil[:, None] & ~evil[None, :] & ~np.eye(conduct.players, dtype=bool)

    def odds(self, weights: Weights) -> Floats:
        """By sight, Percival and Merlin."""
        conduct = self._conduct
        merlin = conduct.scores(weights["sighted"], self._sights).sum(axis=0)
        merlin = merlin + conduct.scores(weights["hunted"], self._truth).sum(axis=0)
        merlin = merlin + (weights["company"][self._pairs].sum(axis=0) * self._good_pairs).sum(axis=0)
        pair = np.where(self._good_pairs, 0.0, -np.inf)
        if self._percival:
            pair += weights["follower"][self._pairs].sum(axis=0)
            pair += conduct.scores(weights["percival"], self._truth).sum(axis=0).T
        return softmax(merlin[:, None, :] + pair)

    def gradient(self, error: Floats) -> Weights:
        conduct, merlin = self._conduct, error.sum(axis=1)

        def by_pair(weighted: Floats) -> Floats:
            spread = np.broadcast_to(weighted, self._pairs.shape).ravel()
            total = np.bincount(self._pairs.ravel(), spread, PAIR_FEATURES).astype(float)
            total[0] = 0
            return total

        gradient = {
            "sighted": conduct.gradient(self._sights, merlin),
            "hunted": conduct.gradient(self._truth, merlin.sum(axis=0)),
            "company": by_pair(self._good_pairs * merlin.sum(axis=0)),
        }
        if self._percival:
            gradient["follower"] = by_pair(error.sum(axis=0))
            gradient["percival"] = conduct.gradient(self._truth, error.sum(axis=(0, 2)))
        return gradient
