"""A probability for each possible set of Evil seats."""

from functools import cache, cached_property

import numpy as np

from bot.computer import knowledge
from bot.computer.conduct import Flags, Floats, conduct, evil_sets
from bot.computer.models import Hunt, Weights, shipped_weights
from bot.engine import View
from bot.engine.history import rounds

_NEVER = 1e-30  # for what cannot be: not 0, so that there is always an answer


class Belief:
    def __init__(self, view: View, weights: Weights | None = None) -> None:
        self.view = view
        self.rounds = rounds(view.events)
        self.sets = evil_sets(view.setup.players)
        self._weights = weights or shipped_weights()
        self._secret_cast = view.setup.ruleset == "extended"
        self._conduct = conduct(self.rounds, view.setup.players, view.setup.has("mordred"))
        switches = [e.quest for e in view.events if e.kind == "allegiance" and e.words == ("switch",)]
        # For each quest, whether the Lancelots are on each other's sides.
        self._swapped = [sum(at <= quest for at in switches) % 2 for quest in range(6)]

    @cached_property
    def odds(self) -> Floats:
        """From everything in the view."""
        return self._weigh(private=True)

    @cached_property
    def cover(self) -> Floats:
        """What a Servant in this seat would think. Acting on it gives no secret away."""
        return self._weigh(private=False)

    def suspicion(self, odds: Floats) -> Floats:
        return odds @ self.sets

    def likeliest(self) -> tuple[int, ...]:
        return tuple(map(int, np.flatnonzero(self.sets[self.odds.argmax()])))

    def merlin_odds(self) -> Floats:
        """For each seat, as an Evil player sees it."""
        total = np.zeros(self.view.setup.players)
        for at in np.argsort(-self.odds)[:4]:
            if self.odds[at] > 0.02 * self.odds.max():
                evil = self.sets[at]
                hunt = Hunt(self._conduct, evil, self._merlins_sights(evil), self.view.setup.has("percival"))
                total += self.odds[at] * hunt.odds(self._weights).sum(axis=(0, 1))
        return total

    def _merlins_sights(self, evil: Flags) -> Flags:
        """One row for each player who may be Mordred."""
        if not self.view.setup.has("mordred"):
            return evil[None]
        own = np.arange(len(evil)) == self.view.seat
        hidden = own if self.view.character == "mordred" else evil & ~own
        sights: Flags = evil & ~np.eye(len(evil), dtype=bool)[hidden]
        return sights

    @cached_property
    def _behaviour(self) -> tuple[Floats, Floats]:
        """Log-likelihoods, by round and set; and what is added to them by who is Merlin."""
        cases = self._conduct.cases(self.sets)
        anybody = self._conduct.scores(self._weights["anybody"], cases).sum(axis=2)
        for at, played in enumerate(self.rounds):
            if played.cards:
                fits = knowledge.fits_the_cards((played,), self.sets)
                anybody[at] += np.log(fits * knowledge.odd_cards(played, self.sets) + _NEVER)
        return anybody, self._conduct.scores(self._weights["merlin"], cases).sum(axis=0)

    def _weigh(self, *, private: bool) -> Floats:
        view, sets = self.view, self.sets
        anybody, merlin = self._behaviour
        # One row for the sets as dealt, and one for the sets while the Lancelots have swapped.
        scores = np.zeros((2, len(sets)))
        for played, score in zip(self.rounds, anybody, strict=True):
            scores[self._swapped[played.quest]] += score
        for event, odds in (*knowledge.sightings(view, sets, private=private), *knowledge.claims(view, sets)):
            scores[self._swapped[event.quest]] += np.log(odds + _NEVER)
        if view.setup.has("merlin"):
            candidates = ~sets & self._may_be_merlin(private=private)
            scores[0] += np.log((np.exp(merlin) * candidates).sum(axis=1) + _NEVER)
        if private:
            scores[0] += np.log(knowledge.from_the_deal(view, sets) + _NEVER)
        elif view.seat is not None:
            scores += np.log(~sets[:, view.seat] + _NEVER)
        dealt, swapped = np.exp(scores - scores.max(axis=1, keepdims=True))
        if any(self._swapped):
            joint = dealt[:, None] * swapped * (self._swaps(private=private) + _NEVER)
            dealt = joint.sum(axis=1 - self._swapped[view.quest])
        total: Floats = dealt / dealt.sum()
        return total

    def _may_be_merlin(self, *, private: bool) -> Flags:
        view = self.view
        seats = np.arange(view.setup.players)
        if private and view.character == "merlin":
            return np.equal(seats, view.seat or 0)
        pair = next((event.seats for event in view.events if event.kind == "sees_percival"), ())
        if private and pair and (len(pair) == 2 or not self._secret_cast):
            return np.isin(seats, pair)
        return np.not_equal(seats, -1 if view.seat is None else view.seat)

    def _swaps(self, *, private: bool) -> Flags:
        """Which dealt set can have become which other."""
        view, sets = self.view, self.sets
        possible = _one_apart(view.setup.players)
        if private and view.seat is not None:
            moves = sets[:, None, view.seat] != sets[None, :, view.seat]
            possible = possible & (moves == str(view.character).endswith("lancelot"))
            for event in view.events:
                if event.kind == "sees_evil_lancelot":
                    possible = possible & ~sets[None, :, event.seats[0]]
        return possible


@cache
def _one_apart(players: int) -> Flags:
    sets = evil_sets(players)
    apart: Flags = (sets[:, None] != sets[None, :]).sum(axis=2) == 2
    return apart
