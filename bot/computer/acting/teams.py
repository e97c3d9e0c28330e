"""Proposing and voting. One decision gives both what a computer says of a team, and its move."""

from collections import defaultdict
from math import log

import numpy as np

from bot.computer.acting import policy
from bot.computer.acting.mind import Mind, Picks
from bot.computer.acting.policy import BARRED, PROPOSE, VOTE, Decision
from bot.computer.acting.promises import Team
from bot.computer.arrays import seat_groups, seat_sets, sound_sets
from bot.engine import talk

# The recorded games have no talk to learn from, so the policy is leant on by hand.
_SWAY = 4  # the odds of an Approve change by this power of what this vote's talk did to the team's chance
_MOST_SWAY = (-5, 1.5)
_CLAIMS = (talk.CHARACTER, talk.CARD, *talk.SIDES)
_POINTED = (*_CLAIMS, talk.TRUST, talk.SUSPECT)  # these two fade with their prompt
_LEADERS_DOUBT = 0.1
_SUGGESTED = 1.2  # added to the score of a team that somebody beyond suspicion asks for


def propose(mind: Mind) -> Picks:
    return wish(mind)


def wish(mind: Mind, *, aloud: bool = False) -> Team:
    """Give the team that it would propose. That is the one that it has named, if it has."""
    teams = seat_groups(mind.view.setup.players, talk.team_size(mind.view))
    decision = proposal(mind, aloud=aloud)
    promises, free = mind.promises, decision.added > BARRED / 2
    if promises.wish in teams and free[teams.index(promises.wish)]:
        return promises.wish
    kept = np.array([promises.suspects.keys().isdisjoint(team) for team in teams])
    for team, (in_favour, _) in promises.teams.items():
        if team in teams:
            kept[teams.index(team)] = in_favour
    if (kept & free).any():
        decision = decision._replace(added=np.where(kept, decision.added, BARRED))
    return teams[mind.choose(decision)]


def proposal(mind: Mind, *, aloud: bool = False) -> Decision:
    backing, players = _backing(mind), mind.view.setup.players
    decision, size = (
        policy.decision(PROPOSE, mind.view, mind.belief, backing, aloud=aloud),
        talk.team_size(mind.view),
    )
    for part, weight in backing.items():
        decision.added[seat_sets(players, size)[:, part].all(axis=1)] += _SUGGESTED * weight
    return decision


def vote(mind: Mind) -> Picks:
    return ("approve" if approves(mind) else "reject",)


def approves(mind: Mind, *, aloud: bool = False) -> bool:
    decision, owed = ballot(mind, aloud=aloud), mind.promises.on(mind.view.team)
    if owed and decision.added[int(owed[0])] > BARRED / 2:
        # To have proposed a team is less than to have spoken for it.
        return owed[0] and (owed[1] in mind.said or unshaken(mind) > _LEADERS_DOUBT)
    return bool(mind.choose(decision)) and mind.chance(unshaken(mind))


def unshaken(mind: Mind) -> float:
    """Give the share of Approves that outlasts what has been claimed since the last vote."""
    claims = {
        at
        for at, said in mind.said.items()
        if at > mind.belief.evidence.last_vote
        and said.actor != mind.seat
        and said.words[0] in (_CLAIMS if at < mind.prompt_began else _POINTED)
    }
    if not claims or mind.last_proposal:
        return 1
    without = mind.belief.until(len(mind.events), frozenset(claims))
    # Of one Evil rider, even where it takes two to fail: nobody sends a liar gladly.
    now, otherwise = (
        mind.shown(each) @ sound_sets(mind.view.setup.players, mind.view.team)
        for each in (mind.belief, without)
    )
    return min(1.0, float((now + 0.01) / (otherwise + 0.01))) ** _SWAY


def ballot(mind: Mind, *, aloud: bool = False) -> Decision:
    decision = policy.decision(VOTE, mind.view, mind.belief, _backing(mind), aloud=aloud)
    if any(said.actor != mind.seat for said in mind.said_lately.values()) and not mind.last_proposal:
        sway = _SWAY * log(change(mind, mind.view.team, since=mind.prompt_began))
        decision.added[1] += min(max(sway, _MOST_SWAY[0]), _MOST_SWAY[1])
    return decision


def change(mind: Mind, team: Team, since: int) -> float:
    """Give how many times likelier a team has become to succeed, since so many of the table's events."""
    soundness = mind.shown_soundness(team)
    return (soundness(mind.belief) + 1e-4) / (soundness(mind.belief.until(since)) + 1e-4)


def _backing(mind: Mind) -> dict[Team, float]:
    """Add up what others have said for and against each team in this quest, by how far each is trusted."""
    quest, backing = mind.view.quest, defaultdict[Team, float](float)
    last_word = {
        (said.actor or 0, said.seats): talk.FOR_TEAM[said.words[0]]
        for said in mind.said.values()
        if said.quest == quest and said.words[0] in talk.FOR_TEAM and said.actor != mind.seat
    }
    if last_word:
        suspicion = mind.belief.suspicion(mind.shown(mind.belief)).tolist()
        for (speaker, team), in_favour in last_word.items():
            if not (speaker == mind.view.leader and team == mind.view.team and in_favour):
                backing[team] += (1 - suspicion[speaker]) * (1 if in_favour else -1)
    return backing
