"""What a computer has worked out, ready for one decision."""

from collections.abc import Callable, Iterable
from functools import cached_property
from random import Random

import numpy as np

from bot.computer.acting import policy
from bot.computer.acting.policy import Decision
from bot.computer.acting.promises import Promises, Team
from bot.computer.arrays import Floats, sound_sets
from bot.computer.reading.belief import Belief
from bot.computer.reading.evidence import evidence
from bot.computer.weights import Weights, shipped
from bot.engine import Event, View
from bot.engine.levels import DEFAULT_LEVEL, LEVELS, Level
from bot.engine.state import Pick

Picks = tuple[Pick, ...]


class Mind:
    def __init__(
        self, view: View, rng: Random, level: Level = DEFAULT_LEVEL, weights: Weights | None = None
    ) -> None:
        assert view.seat is not None
        if level not in LEVELS:
            raise ValueError(f"The level must be {' or '.join(LEVELS)}.")
        self.view, self.seat, self.rng, self.level = view, view.seat, rng, level
        self.weights = weights or shipped(level)
        self.belief, self.role = Belief(view, self.weights), policy.role_of(view)
        known = self.belief.evidence
        self.events, self.prompt_began = known.events, known.prompt_began  # the table's
        self.said, self.said_lately = known.said, known.said_lately
        self.evil = view.side == "evil"
        self.needed = view.fails_needed[view.quest - 1]
        self.count = view.question.count if view.question else 0
        self.last_proposal = view.rejections == 4
        self.good_needs_one = view.results.count("success") == 2
        self.evil_needs_one = view.results.count("fail") == 2

    @property
    def legal_seats(self) -> list[int]:
        return [pick for pick in self.view.legal or () if isinstance(pick, int)]

    @cached_property
    def promises(self) -> Promises:
        return Promises(self.events, self.seat, self.view.quest, self.said)

    @cached_property
    def suspicion(self) -> Floats:
        return self.belief.suspicion(self.belief.odds)

    def shown(self, belief: Belief) -> Floats:
        """Give the odds that it lets the table see it act on. Evil and the dagger's target hide theirs."""
        return belief.pretended if self.role in (policy.EVIL, policy.TARGET) else belief.odds

    @cached_property
    def acting_odds(self) -> Floats:
        """The belief by which to use a power. The target stops hiding when one more Fail would lose."""
        return self.belief.odds if self.evil_needs_one and not self.evil else self.shown(self.belief)

    @cached_property
    def acted_suspicion(self) -> Floats:
        return self.belief.suspicion(self.acting_odds)

    @cached_property
    def allies(self) -> list[int]:
        """The Evil players that this one is sure of, itself included."""
        return [int(seat) for seat in np.flatnonzero(self.suspicion > 0.9)]

    def belief_after(self, said: Event) -> Belief:
        return Belief(self.view, known=evidence(self.view.setup, (*self.events, said), self.weights))

    def soundness(self, team: Team, odds: Floats) -> float:
        """Give the chance that a team has too few Evil members to fail."""
        return float(odds @ sound_sets(self.view.setup.players, team, self.needed))

    def shown_soundness(self, team: Team) -> Callable[[Belief], float]:
        return lambda belief: self.soundness(team, self.shown(belief))

    def choose(self, decision: Decision) -> int:
        """Draw one of its options from the policy."""
        return int(np.searchsorted(decision.odds(self.weights).cumsum()[:-1], self.rng.random(), "right"))

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def most(self, scores: Floats, seats: Iterable[int] | None = None) -> int:
        """The seat with the highest score, with a little noise so that ties do not go by seat."""
        among = self.legal_seats if seats is None else seats
        return max(among, key=lambda seat: scores[seat] + 0.03 * self.rng.random())
