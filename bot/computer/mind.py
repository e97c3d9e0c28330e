"""What a computer has worked out, ready for one decision."""

from collections.abc import Iterable
from functools import cached_property
from random import Random

import numpy as np

from bot.computer import policy
from bot.computer.belief import Belief
from bot.computer.course import Flags, Floats, place_among, seat_flags, seat_sets
from bot.computer.policy import PROPOSE, Decision, Outlook
from bot.computer.weights import shipped
from bot.engine import View
from bot.engine.levels import DEFAULT_LEVEL, LEVELS, Level
from bot.engine.state import Pick

_ROLES = {"merlin": policy.MERLIN, "percival": policy.PERCIVAL}

Picks = tuple[Pick, ...]


class Mind:
    def __init__(self, view: View, rng: Random, level: Level = DEFAULT_LEVEL) -> None:
        assert view.seat is not None
        if level not in LEVELS:
            raise ValueError(f"The level must be {' or '.join(LEVELS)}.")
        self.view, self.seat, self.rng, self.level = view, view.seat, rng, level
        self.evil = view.side == "evil"
        self.role = policy.EVIL if self.evil else _ROLES.get(view.character or "", policy.SERVANT)
        self.needed = view.fails_needed[view.quest - 1]
        self.legal_seats = [pick for pick in view.legal or () if isinstance(pick, int)]
        self.count = view.question.count if view.question else 0
        self.last_proposal = view.rejections == 4
        self.good_needs_one = view.results.count("success") == 2
        self.evil_needs_one = view.results.count("fail") == 2

    @cached_property
    def belief(self) -> Belief:
        return Belief(self.view, shipped(self.level))

    @cached_property
    def suspicion(self) -> Floats:
        return self.belief.suspicion(self.belief.odds)

    @cached_property
    def acting_odds(self) -> Floats:
        """The belief by which to use a power. Evil, and Merlin until he must, pretend to be Servants."""
        hides = self.evil or (self.role == policy.MERLIN and not self.evil_needs_one)
        return self.belief.pretended if hides else self.belief.odds

    @cached_property
    def acted_suspicion(self) -> Floats:
        return self.belief.suspicion(self.acting_odds)

    @cached_property
    def allies(self) -> list[int]:
        """The Evil players that this one is sure of, itself included."""
        return [int(seat) for seat in np.flatnonzero(self.suspicion > 0.9)]

    def odds_of(self, kind: str) -> Floats:
        """How likely the policy is to pick each option of a proposal, a vote or a card."""
        view, belief, has = self.view, self.belief, self.view.setup.has
        players = view.setup.players
        merlin = belief.followed_merlin() if self.role == policy.PERCIVAL else np.zeros(players)
        cast = [has("merlin"), has("mordred"), has("oberon")]
        facts = (self.seat, self.role, view.leader, belief.odds, belief.public, merlin, cast)
        outlook = Outlook(*(np.array([fact]) for fact in facts))
        past = belief.record.now._replace(rejections=np.array([view.rejections]))
        size, team = self.count, None
        if kind != PROPOSE:
            size = len(view.team)
            team = place_among(seat_sets(players, size), seat_flags([view.team], players))
        decision = Decision(kind, outlook, past, size, self.needed, team)
        odds: Floats = decision.odds(decision.network(shipped(self.level)))[0]
        return odds

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def soundness(self, teams: Flags, odds: Floats) -> Floats:
        """For each team, the chance that it has too few Evil members to fail."""
        aboard = teams.astype(float) @ self.belief.sets.T
        sound: Floats = ((aboard < self.needed) * np.where(aboard > 0, 0.9, 1.0)) @ odds
        return sound

    def team_soundness(self, odds: Floats) -> float:
        return float(self.soundness(seat_flags([self.view.team], self.view.setup.players), odds)[0])

    def most(self, scores: Floats, seats: Iterable[int] | None = None) -> int:
        """The seat with the highest score, with a little noise so that ties do not go by seat."""
        among = self.legal_seats if seats is None else seats
        return max(among, key=lambda seat: scores[seat] + 0.03 * self.rng.random())
