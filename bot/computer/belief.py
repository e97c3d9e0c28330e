"""A probability for each possible set of Evil seats."""

from functools import cache, cached_property

import numpy as np

from bot.computer import knowledge
from bot.computer.course import Flags, Floats, evil_sets, softmax
from bot.computer.hearsay import Hearsay
from bot.computer.hunt import Hunt, good_pairs
from bot.computer.knowledge import score
from bot.computer.record import record
from bot.computer.weights import Weights, shipped
from bot.engine import View
from bot.engine.clues import CharacterAmong, SidesSwapped
from bot.engine.history import clues, rounds
from bot.engine.state import TABLE

# The powers to which a speaker's insight counts towards being Merlin, and Percival, who knows a little too.
_MERLINS_INSIGHT, _PERCIVALS_INSIGHT = 0.55, 0.45


class Belief:
    """Without weights it reads a game as one among people."""

    def __init__(self, view: View, weights: Weights | None = None) -> None:
        self.view = view
        self.rounds = rounds(view.events)
        self.sets = evil_sets(view.setup.players)
        self._weights = weights or shipped("casual")
        self._clues = list(clues(view))
        self._characters = [clue for _, clue in self._clues if isinstance(clue, CharacterAmong)]
        decided = tuple(played for played in self.rounds if played.ayes is not None or played.approved)
        self.record = record(decided, view.setup.players, view.setup.has("mordred"))
        swaps = [(event.quest, clue) for event, clue in self._clues if isinstance(clue, SidesSwapped)]
        self._swappers = {character for _, clue in swaps for character in clue.characters}
        # For each quest, whether two players are on each other's sides.
        self._swapped = [sum(at <= quest for at, _ in swaps) % 2 for quest in range(6)]

    @cached_property
    def odds(self) -> Floats:
        """From everything in the view."""
        return self._weigh(private=True)

    @cached_property
    def public(self) -> Floats:
        """What a spectator would think."""
        return self._weigh(private=False)

    @cached_property
    def pretended(self) -> Floats:
        """What a Servant in this seat would think. Acting on it gives no secret away."""
        return softmax(score(self.public) + score(~self.sets[:, self.view.seat or 0]))

    def suspicion(self, odds: Floats) -> Floats:
        return odds @ self.sets

    def likeliest(self) -> tuple[int, ...]:
        return tuple(map(int, np.flatnonzero(self.sets[self.odds.argmax()])))

    def merlin_odds(self) -> Floats:
        """For each seat, as an Evil player sees it."""
        likeliest = [at for at in np.argsort(-self.odds)[:4] if self.odds[at] > 0.02 * self.odds.max()]
        return np.asarray(sum(self.odds[at] * self.merlin_given(at) for at in likeliest))

    def merlin_given(self, at: int) -> Floats:
        """For each seat, if the Evil set is the one with this number."""
        evil, conduct = self.sets[at], self.record.conduct
        each_round = np.ones((len(self.record.rounds), 1), dtype=bool)
        percival = each_round[:, 0] & self.view.setup.has("percival")
        scores = [
            Hunt(conduct, each_round & evil, each_round & seen, percival).scores(self._weights).sum(axis=0)
            for seen in self._merlins_sights(evil)
        ]
        insight = score(self._hearsay.shown[:, at])
        talk = (
            _MERLINS_INSIGHT * insight
            + _PERCIVALS_INSIGHT * self.view.setup.has("percival") * insight[:, None]
        )
        odds: Floats = softmax(np.array(scores) + talk + score(good_pairs(evil[None]))).sum(axis=(0, 1))
        return odds

    def followed_merlin(self) -> Floats:
        """For each seat, as Percival sees it."""
        candidates = ~self.sets & self._may_be("merlin")
        odds: Floats = self.odds @ softmax(self._merlin.sum(axis=0) + score(candidates), axis=1)
        return odds

    def _merlins_sights(self, evil: Flags) -> Flags:
        """One row for each player who may be Mordred."""
        if not self.view.setup.has("mordred"):
            return evil[None]
        hidden = evil & self._may_be("mordred")
        hidden = hidden if hidden.any() else evil
        sights: Flags = evil & ~np.eye(len(evil), dtype=bool)[hidden]
        return sights

    @cached_property
    def _anybody(self) -> Floats:
        """Scores, by round and set."""
        record = self.record
        scores: Floats = record.conduct.scores(self._weights["anybody"], record.cases).sum(axis=2)
        return scores + record.by_the_cards

    @cached_property
    def _merlin(self) -> Floats:
        """What is added to them, by round, set and who is Merlin."""
        scores = self.record.conduct.scores(self._weights["merlin"], self.record.cases)
        return scores * np.float64(self.view.setup.has("merlin"))

    def _over_merlins(self, rounds: int, candidates: Flags | bool = True) -> Floats:
        return score((np.exp(self._merlin[:rounds].sum(axis=0)) * (~self.sets & candidates)).sum(axis=1))

    @cached_property
    def _hearsay(self) -> Hearsay:
        return Hearsay(self.view, self.sets, lambda n: self._anybody[:n].sum(axis=0) + self._over_merlins(n))

    def _weigh(self, *, private: bool) -> Floats:
        view, sets, decided = self.view, self.sets, self.record.rounds
        # One row for the sets as dealt, and one for the sets while two players have swapped.
        scores = np.zeros((2, len(sets)))
        for played, by_set in zip(decided, self._anybody, strict=True):
            scores[self._swapped[played.quest]] += by_set
        known = [(event, clue) for event, clue in self._clues if private or event.audience == TABLE]
        seen = [(event, score(odds)) for event, odds in knowledge.sightings(view, known, sets)]
        for event, by_set in (*seen, *self._hearsay.scores):
            scores[self._swapped[event.quest]] += by_set
        if view.setup.has("merlin"):
            scores[0] += self._over_merlins(len(decided), self._may_be("merlin") if private else True)
        if private:
            scores[0] += score(knowledge.from_the_deal(view, known, sets))
        dealt, swapped = scores
        if not any(self._swapped):
            return softmax(dealt)
        joint = softmax(dealt[:, None] + swapped + score(self._swaps(private=private)))
        now: Floats = joint.sum(axis=1 - self._swapped[view.quest])
        return now

    @property
    def _others(self) -> Flags:
        return np.array([seat != self.view.seat for seat in range(self.view.setup.players)])

    def _may_be(self, character: str) -> Flags:
        """The seats that can have this character, by all that the viewer has been shown."""
        if self.view.character == character:
            return ~self._others
        possible = self._others
        for clue in self._characters:
            named = np.array([seat in clue.seats for seat in range(len(possible))])
            if clue.character == character:
                possible &= named
            elif len(clue.seats) == 1:
                possible &= ~named
        return possible

    def _swaps(self, *, private: bool) -> Flags:
        """Which dealt set can have become which other."""
        view, sets = self.view, self.sets
        possible = _one_apart(view.setup.players)
        if private and view.seat is not None:
            moves = sets[:, None, view.seat] != sets[None, :, view.seat]
            possible = possible & (moves == (view.character in self._swappers))
            for clue in self._characters:
                if clue.character in self._swappers and len(clue.seats) == 1:
                    possible = possible & (sets[:, None, clue.seats[0]] != sets[None, :, clue.seats[0]])
        return possible


@cache
def _one_apart(players: int) -> Flags:
    sets = evil_sets(players)
    apart: Flags = (sets[:, None] != sets[None, :]).sum(axis=2) == 2
    return apart
