"""Proposing and voting."""

import numpy as np
from msgspec.structs import replace

from bot.computer.course import seat_sets
from bot.computer.mind import Mind, Picks
from bot.computer.policy import PROPOSE, VOTE
from bot.engine import talk
from bot.engine.history import since_prompt
from bot.engine.kinds import SAID

_SWAY = 4  # an Approve's chance falls by this power of what talk took from the team's chance
_SUGGESTED = 4  # how many times likelier a team becomes when somebody beyond suspicion asks for it


def propose(mind: Mind) -> Picks:
    view = mind.view
    teams = [tuple(np.flatnonzero(team).tolist()) for team in seat_sets(view.setup.players, mind.count)]
    odds, suspicion = mind.odds_of(PROPOSE), mind.belief.suspicion(mind.belief.pretended)
    said = (event for event in view.events if SAID.matches(event) and event.quest == view.quest)
    for speaker, team in {e.actor or 0: e.seats for e in said if e.words == (talk.TEAM,)}.items():
        if team in teams:
            odds[teams.index(team)] *= _SUGGESTED ** (1 - suspicion[speaker])
    return mind.rng.choices(teams, odds.tolist())[0]


def vote(mind: Mind) -> Picks:
    _, in_favour = mind.odds_of(VOTE)
    return ("approve" if mind.chance(in_favour * _swayed(mind)) else "reject",)


def _swayed(mind: Mind) -> float:
    """The share of Approves that outlasts what has been said against this very team."""
    view, lately = mind.view, since_prompt(mind.view.events)
    if mind.last_proposal or not talk.statements(lately):
        return 1
    before = Mind(replace(view, events=view.events[: -len(lately)]), mind.rng, mind.level)
    now, then = (each.team_soundness(each.acting_odds) + 1e-9 for each in (mind, before))
    return min(1, now / then) ** _SWAY


def best_team(mind: Mind) -> tuple[int, ...]:
    """The team for this quest that a Servant in this seat would trust most, so it tells no secret."""
    view = mind.view
    teams = seat_sets(view.setup.players, view.team_sizes[view.quest - 1])
    return tuple(map(int, np.flatnonzero(teams[mind.soundness(teams, mind.belief.pretended).argmax()])))
