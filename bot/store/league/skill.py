"""How a game moves its players' ratings."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.model.league import RatingChange

_MODEL = PlackettLuce()
_FIRST_RATING, _SCALE = 1000, 25


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0
    wins: int = 0

    @property
    def rating(self) -> int:
        """From openskill's cautious estimate, which is 0 for a newcomer."""
        return round(_FIRST_RATING + _SCALE * (self.mu - 3 * self.sigma))

    def plus(self, more: "Skill") -> "Skill":
        return Skill(
            self.mu + more.mu, self.sigma + more.sigma, self.games + more.games, self.wins + more.wins
        )


def estimate_for(rating: float) -> float:
    return (rating - _FIRST_RATING) / _SCALE


def after_game(before: Sequence[Skill], results: Sequence[str]) -> list[Skill]:
    """Both are by seat, and so is the answer."""
    ranked = ([s for s, own in enumerate(results) if own == result] for result in ("win", "partial", "loss"))
    teams = [team for team in ranked if team]
    # The sides are of unequal size by design. Without stand-ins, the larger would be taken for the favourite.
    size = max(map(len, teams))
    padded = [[before[seat] for seat in team] + [Skill()] * (size - len(team)) for team in teams]
    rated = _MODEL.rate([[_MODEL.rating(skill.mu, skill.sigma) for skill in team] for team in padded])
    after = list(before)
    for team, moved in zip(teams, rated, strict=True):
        for seat, new in zip(team, moved, strict=False):
            old = before[seat]
            after[seat] = Skill(new.mu, new.sigma, old.games + 1, old.wins + (results[seat] == "win"))
    return after


def changes(before: Sequence[Skill], after: Sequence[Skill]) -> list[RatingChange]:
    return [RatingChange(old.rating, new.rating) for old, new in zip(before, after, strict=True)]
