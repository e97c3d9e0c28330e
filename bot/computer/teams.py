"""Proposing and voting."""

import numpy as np

from bot.computer.conduct import seat_sets
from bot.computer.mind import Mind, Picks


def propose(mind: Mind) -> Picks:
    teams = seat_sets(mind.view.setup.players, mind.count)
    appeal = mind.soundness(teams, mind.acting_odds) + 1e-9
    if mind.evil:
        # Enough Evil to fail the quest and no more, among the teams that a Servant here might pick.
        spare = teams[:, mind.allies].sum(axis=1) - min(mind.needed, len(mind.allies))
        appeal *= np.where(spare < 0, 1e-9, np.where(spare > 0, 0.6, 1.0))
    appeal *= np.where(teams[:, mind.seat], 1.0, 0.7)
    weights = (appeal / appeal.max()) ** mind.temper.sharpness
    (team,) = mind.rng.choices(teams, weights.tolist())
    return tuple(map(int, np.flatnonzero(team)))


def vote(mind: Mind) -> Picks:
    return ("approve" if _approves(mind) else "reject",)


def _approves(mind: Mind) -> bool:
    view = mind.view
    # Evil too: it cannot outvote Good, and a Reject here would only give it away.
    if mind.last_proposal or view.leader == mind.seat:
        return True
    if mind.evil:
        sound = mind.team_soundness(mind.belief.odds) > 0.5
        at_stake = mind.good_needs_one if sound else mind.evil_needs_one
        if mind.chance(0.9 if at_stake else mind.temper.evil_open * (0.25 if view.quest == 1 else 1)):
            return not sound
    whim = mind.temper.whim_first if view.quest == 1 else mind.temper.whim
    if not mind.evil_needs_one and mind.chance(whim):
        return True
    odds = mind.acting_odds
    best = mind.soundness(seat_sets(view.setup.players, len(view.team)), odds).max()
    standard = mind.temper.standards[view.rejections] * mind.rng.lognormvariate(0, mind.temper.wobble)
    if view.rejections == 3:
        # The next proposal will pass whatever it is, so it matters who makes it.
        standard *= 1.3 - mind.acted_suspicion[(view.leader + 1) % view.setup.players]
    return bool(mind.team_soundness(odds) >= min(standard, 0.99) * best)


def best_team(mind: Mind) -> tuple[int, ...]:
    """The team for this quest that a Servant in this seat would trust most, so it tells no secret."""
    view = mind.view
    teams = seat_sets(view.setup.players, view.team_sizes[view.quest - 1])
    return tuple(map(int, np.flatnonzero(teams[mind.soundness(teams, mind.belief.pretended).argmax()])))
