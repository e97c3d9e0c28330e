"""Fitting what the coach needs: a seat's chance to win, and what each option adds to it."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from bot.computer import network
from bot.computer.acting import chances, policy
from bot.computer.acting.policy import CARD, KINDS, PROPOSE, VOTE
from bot.computer.fitting.descent import size_of, surprise
from bot.computer.fitting.policies import Choices, learn
from bot.computer.weights import Weights

_EPOCHS = {PROPOSE: 8, VOTE: 3, CARD: 20}  # there are far more votes than cards
_SHRINK = 2e-4


def only_taken(choices: Choices) -> Choices:
    """Keep of a proposal only the team that was proposed."""
    if choices.kind != PROPOSE:
        return choices
    teams = choices.teams[np.arange(len(choices.taken)), choices.taken, None]
    return choices._replace(teams=teams, added=choices.added[:, :1].copy(), taken=choices.taken * 0)


def fit(choices: Sequence[Choices], rng: np.random.Generator) -> Weights:
    weights = learn(
        network.new("standing", policy.CONTEXT_FEATURES, 1, 48, 1, rng), choices, _standing_loss, 1, rng
    )
    for kind in KINDS:
        own = network.new(f"{kind}_worth", policy.TEAM_FEATURES, policy.CONTEXT_FEATURES, 64, 2, rng)
        weights |= learn(own, [some for some in choices if some.kind == kind], _gain_loss, _EPOCHS[kind], rng)
    return weights


def _standing_loss(choices: Choices, weights: Weights) -> Any:
    return surprise(chances.standing(weights, choices.context), choices.notes[:, 2]) / len(choices.taken)


def _gain_loss(choices: Choices, weights: Weights) -> Any:
    """What an expert seldom does counts for more, since that is what the coach is asked about."""
    odds, gain, _ = choices.notes.T
    error = choices.of_taken(chances.gains(weights, choices.kind, choices.teams, choices.context)) - gain
    return (100 * error * error / np.sqrt(np.maximum(odds, 0.02))).mean() + _SHRINK * size_of(weights)
