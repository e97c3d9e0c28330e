"""What a computer has worked out, ready for one decision."""

from collections.abc import Iterable
from functools import cached_property
from random import Random

import numpy as np

from bot.computer.belief import Belief
from bot.computer.conduct import Flags, Floats
from bot.computer.temper import TEMPERS
from bot.engine import View
from bot.engine.state import Pick
from bot.levels import DEFAULT_LEVEL, Level

Picks = tuple[Pick, ...]


class Mind:
    def __init__(self, view: View, rng: Random, level: Level = DEFAULT_LEVEL) -> None:
        assert view.seat is not None
        self.view, self.seat, self.rng, self.level = view, view.seat, rng, level
        self.evil = view.side == "evil"
        self.temper = TEMPERS[view.setup.players]
        self.needed = view.fails_needed[view.quest - 1]
        self.legal_seats = [pick for pick in view.legal or () if isinstance(pick, int)]
        self.count = view.question.count if view.question else 0
        self.last_proposal = view.rejections == 4
        self.good_needs_one = view.results.count("success") == 2
        self.evil_needs_one = view.results.count("fail") == 2

    @cached_property
    def belief(self) -> Belief:
        return Belief(self.view)

    @cached_property
    def suspicion(self) -> Floats:
        return self.belief.suspicion(self.belief.odds)

    @cached_property
    def acting_odds(self) -> Floats:
        """The belief to act on in public. Evil, and at times Merlin, pretend to be Servants."""
        hides = self.view.character == "merlin" and not self.evil_needs_one
        if self.evil or (hides and not self.chance(self.temper.merlin_open)):
            return self.belief.pretended
        return self.belief.odds

    @cached_property
    def acted_suspicion(self) -> Floats:
        return self.belief.suspicion(self.acting_odds)

    @cached_property
    def allies(self) -> list[int]:
        """The Evil players that this one is sure of, itself included."""
        return [int(seat) for seat in np.flatnonzero(self.suspicion > 0.9)]

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def soundness(self, teams: Flags, odds: Floats) -> Floats:
        """For each team, the chance that it has too few Evil members to fail."""
        aboard = teams.astype(float) @ self.belief.sets.T
        sound: Floats = ((aboard < self.needed) * np.where(aboard > 0, 0.9, 1.0)) @ odds
        return sound

    def team_soundness(self, odds: Floats) -> float:
        team = np.isin(np.arange(self.view.setup.players), self.view.team)
        return float(self.soundness(team[None], odds)[0])

    def most(self, scores: Floats, seats: Iterable[int] | None = None) -> int:
        """The seat with the highest score, with a little noise so that ties do not go by seat."""
        among = self.legal_seats if seats is None else seats
        return max(among, key=lambda seat: scores[seat] + 0.03 * self.rng.random())
