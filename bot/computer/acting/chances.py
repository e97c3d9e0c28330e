"""A seat's chance to win, and its options by that chance. Both come from its view alone."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import numpy as np

from bot.computer import network
from bot.computer.acting import cards, policy, teams
from bot.computer.acting.mind import Mind, Picks
from bot.computer.acting.policy import CARD, PROPOSE, VOTE
from bot.computer.arrays import Floats, seat_groups
from bot.computer.reading.clues import FAILS, SUCCESSES
from bot.computer.weights import Weights
from bot.engine import View, talk
from bot.engine.registry import move_of
from bot.engine.rules.proposals import VOTES

_EITHER = np.array([-0.5, 0.5], dtype=np.float32)


def gains(weights: Weights, kind: str, teams: Floats, context: Floats) -> Floats:
    """Give what each option adds to the chance to win. The arrays may have a first axis, of decisions."""
    outputs = 0.1 * network.run(weights, f"{kind}_worth", teams, context)
    level, gap = outputs[..., 0], outputs[..., 1]
    return level if kind == PROPOSE else level + gap * _EITHER


def standing(weights: Weights, context: Floats) -> Floats:
    """Give the log-odds of winning, whatever is to be done next."""
    return network.run(weights, "standing", context[..., None, :], context[..., :1] * 0)[..., 0, 0]


def chance_to_win(view: View) -> float:
    if view.outcome:
        return float(view.seat in view.outcome.winners)
    mind = Mind(view, Random(0))
    if talk.is_decided(view):
        found = float(mind.belief.target_odds().max()) if mind.evil else mind.belief.exposure()
        good_wins = (view.results.count("success") == 3) * (1 - found)
        return 1 - good_wins if mind.evil else good_wins
    context = policy.decision(PROPOSE, mind.view, mind.belief, {}, aloud=False).context
    return float(network.chance(standing(mind.weights, context)))


class Option(NamedTuple):
    picks: Picks
    chance: float  # to win, after it
    odds: float  # that an expert takes it


def ranked(view: View) -> list[Option]:
    """Give the options of a seat that is asked, from the best chance to win.

    It knows proposals, votes, Success against Fail, and the dagger's lone target. Otherwise it gives none.
    """
    mind, question, legal = Mind(view, Random(0)), view.question, view.legal
    assert question and legal is not None
    picks: list[Picks]
    if question.move == PROPOSE:
        picks, decision = list(seat_groups(view.setup.players, question.count)), teams.proposal(mind)
    elif question.move == VOTE:
        picks, decision = [(vote,) for vote in reversed(VOTES)], teams.ballot(mind)
    elif question.move == CARD and mind.evil and {SUCCESSES[-1], FAILS[-1]} <= set(legal):
        picks, decision = [SUCCESSES[-1:], FAILS[-1:]], cards.decision(mind)
    elif move_of(question).by_dagger and question.about == (mind.belief.deals.cast.target,):
        odds = mind.belief.target_odds().tolist()
        return _in_order(Option((seat,), odds[seat], odds[seat]) for seat in mind.legal_seats)
    else:
        return []
    chances = network.chance(standing(mind.weights, decision.context)) + gains(
        mind.weights, decision.kind, decision.teams, decision.context
    )
    return _in_order(map(Option, picks, chances.clip(0, 1).tolist(), decision.odds(mind.weights).tolist()))


def _in_order(options: Iterable[Option]) -> list[Option]:
    return sorted(options, key=lambda option: -option.chance)
