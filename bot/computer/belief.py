"""A probability for each possible set of Evil seats."""

from functools import cache, cached_property

import numpy as np

from bot.computer import knowledge
from bot.computer.conduct import Flags, Floats, conduct, evil_sets
from bot.computer.models import Hunt, Weights, shipped_weights
from bot.engine import View
from bot.engine.clues import CharacterAmong, SidesSwapped
from bot.engine.history import clues, rounds
from bot.engine.state import TABLE

_NEVER = 1e-30  # for what cannot be: not 0, so that there is always an answer


class Belief:
    def __init__(self, view: View, weights: Weights | None = None) -> None:
        self.view = view
        self.rounds = rounds(view.events)
        self.sets = evil_sets(view.setup.players)
        self._weights = weights or shipped_weights()
        self._clues = list(clues(view))
        self._characters = [clue for _, clue in self._clues if isinstance(clue, CharacterAmong)]
        self._conduct = conduct(self.rounds, view.setup.players, view.setup.has("mordred"))
        swaps = [(event.quest, clue) for event, clue in self._clues if isinstance(clue, SidesSwapped)]
        self._swappers = {character for _, clue in swaps for character in clue.characters}
        # For each quest, whether two players are on each other's sides.
        self._swapped = [sum(at <= quest for at, _ in swaps) % 2 for quest in range(6)]

    @cached_property
    def odds(self) -> Floats:
        """From everything in the view."""
        return self._weigh(private=True)

    @cached_property
    def pretended(self) -> Floats:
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
        hidden = evil & self._may_be("mordred")
        hidden = hidden if hidden.any() else evil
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
        # One row for the sets as dealt, and one for the sets while two players have swapped.
        scores = np.zeros((2, len(sets)))
        for played, score in zip(self.rounds, anybody, strict=True):
            scores[self._swapped[played.quest]] += score
        known = [(event, clue) for event, clue in self._clues if private or event.audience == TABLE]
        for event, odds in (*knowledge.sightings(view, known, sets), *knowledge.claims(view, sets)):
            scores[self._swapped[event.quest]] += np.log(odds + _NEVER)
        if view.setup.has("merlin"):
            candidates = ~sets & (self._may_be("merlin") if private else self._others)
            scores[0] += np.log((np.exp(merlin) * candidates).sum(axis=1) + _NEVER)
        if private:
            scores[0] += np.log(knowledge.from_the_deal(view, known, sets) + _NEVER)
        elif view.seat is not None:
            scores += np.log(~sets[:, view.seat] + _NEVER)
        dealt, swapped = np.exp(scores - scores.max(axis=1, keepdims=True))
        if any(self._swapped):
            joint = dealt[:, None] * swapped * (self._swaps(private=private) + _NEVER)
            dealt = joint.sum(axis=1 - self._swapped[view.quest])
        total: Floats = dealt / dealt.sum()
        return total

    @property
    def _others(self) -> Flags:
        return np.array([seat != self.view.seat for seat in range(self.view.setup.players)])

    def _may_be(self, character: str) -> Flags:
        """The seats that can have this character, by all that the viewer has been shown."""
        if self.view.character == character:
            return ~self._others
        possible = self._others
        for clue in self._characters:
            named = np.isin(np.arange(len(possible)), clue.seats)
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
