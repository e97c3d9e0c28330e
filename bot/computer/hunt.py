"""Who is Merlin, for one who knows the Evil set."""

import numpy as np

from bot.computer.conduct import Conduct
from bot.computer.course import Flags, Floats, Ints
from bot.computer.weights import PAIR_FEATURES, PAIR_SHAPE, Weights


class Hunt:
    """Weighs each account of who is Percival and who is Merlin. The flags have a row for each round."""

    def __init__(self, conduct: Conduct, evil: Flags, seen_by_merlin: Flags, percival: Flags) -> None:
        self._conduct, self._percival = conduct, percival[:, None, None]
        self._sights, self._truth = conduct.own_cases(seen_by_merlin), conduct.own_cases(evil)
        # Every feature of a pair holds both seats' votes, so none applies to a round without a vote.
        self._voted = conduct.played.voted[:, None, None]
        self._pairs, self._good_pairs = _pair_features(conduct, evil), good_pairs(evil) & self._voted

    def scores(self, weights: Weights) -> Floats:
        """By round, Percival and Merlin."""
        conduct = self._conduct
        merlin = conduct.scores(weights["sighted"], self._sights)
        merlin += conduct.scores(weights["hunted"], self._truth)
        merlin += (weights["company"][self._pairs] * self._good_pairs).sum(axis=1, keepdims=True)
        percival = conduct.scores(weights["percival"], self._truth).swapaxes(1, 2)
        scores: Floats = merlin + self._percival * (percival + weights["follower"][self._pairs] * self._voted)
        return scores

    def gradient(self, error: Floats) -> Weights:
        conduct, merlin, pair = self._conduct, error.sum(axis=1, keepdims=True), error * self._percival

        def by_pair(weighted: Floats) -> Floats:
            return np.bincount(self._pairs.ravel(), weighted.ravel(), PAIR_FEATURES).astype(np.float32)

        return {
            "sighted": conduct.gradient(self._sights, merlin),
            "hunted": conduct.gradient(self._truth, merlin),
            "company": by_pair(self._good_pairs * merlin),
            "follower": by_pair(pair * self._voted),
            "percival": conduct.gradient(self._truth, pair.sum(axis=2)[:, None]),
        }


def good_pairs(evil: Flags) -> Flags:
    """For each Evil set, the seats that can be Percival and Merlin."""
    return ~evil[:, :, None] & ~evil[:, None, :] & ~np.eye(evil.shape[1], dtype=bool)


def _pair_features(conduct: Conduct, evil: Flags) -> Ints:
    """By round, one seat, and the seat that may be Merlin."""
    played = conduct.played
    own = (played.ayes, played.team, played.leader[:, None] == np.arange(conduct.players))
    facts = [
        *(fact[:, :, None] for fact in own),
        *(fact[:, None, :] for fact in own),
        *(fact[:, None, None] for fact in (np.asarray((played.team & evil).any(axis=1)), conduct.late)),
    ]
    return np.asarray(np.ravel_multi_index(np.broadcast_arrays(*facts), PAIR_SHAPE))
