"""From `casual` to `expert`: self-play pulls the people's policy towards the moves that win."""

from collections.abc import Callable, Sequence

import numpy as np

from bot.computer import fitting
from bot.computer.course import Floats
from bot.computer.lessons import Cast, Lessons
from bot.computer.network import Adam, Network, new_network
from bot.computer.policy import EVIL
from bot.computer.selfplay import STANDING_FEATURES, Choice, Games
from bot.computer.weights import Weights
from bot.engine import Deal, State, start
from bot.engine.state import EVIL_SEATS

# A move whose chance to win is higher by 1 / `PULL` becomes e times likelier than it is among people.
PULL = 120
GAMES_A_STEP = 400
_SIZES = (5, 7, 5, 6, 7, 8, 5, 7, 9, 5, 7, 10)
_READ_A_STEP = 64  # games of each kind, for the readers
_FORESIGHT = 0.6  # how much of a round's worth is taken from what really followed, and not from a guess


def practise(
    casual: Weights, games: Sequence[State], steps: int, on_step: Callable[[], None] = lambda: None
) -> Weights:
    """Give the weights of `expert`. Its readers learn from self-play and from people's `games` alike."""
    rng, peoples = np.random.default_rng(0), fitting.lessons_by_size(games)
    shares = np.array([len(lessons.cast.evil) for lessons in peoples]) / len(games)
    weights = {name: np.copy(values) for name, values in casual.items()}
    weights |= new_network("worth", STANDING_FEATURES, 1, 1, rng)
    readers, policy, worth = (Adam(weights, steps) for _ in range(3))
    for step in range(steps):
        players = _SIZES[step % len(_SIZES)]
        played = Games(_shape(players), _casts(players, rng), weights, casual, rng)
        gains, gradient = _gains(played, weights)
        worth.step(gradient, 0.01)
        policy.step(_policy_gradient(played.choices, gains), 0.004, floor=1e-4)
        own, theirs = (
            _some(lessons, rng).readers_gradient(weights)
            for lessons in (played.lessons, peoples[rng.choice(len(peoples), p=shares)])
        )
        pulls = fitting.SHRINK.items()
        readers.step({name: own[name] + theirs[name] + pull * weights[name] for name, pull in pulls}, 0.004)
        on_step()
    return {name: weights[name] for name in casual}


def _shape(players: int) -> State:
    evil = EVIL_SEATS[players]
    return start(Deal("avalon", ("servant",) * (players - evil) + ("minion",) * evil, leader=0, dagger=None))


def _casts(players: int, rng: np.random.Generator) -> Cast:
    """Most are `standard`. The rest lack Percival or Merlin, or have Mordred or Oberon."""
    deals, evil = [], EVIL_SEATS[players]
    for good_draw, evil_draw in rng.random((GAMES_A_STEP, 2)):
        good = ["merlin", "percival"][: int(good_draw > 0.05) + int(good_draw > 0.2)]
        bad = ["morgana"] * (len(good) == 2) + ["mordred"] * int(bool(good) and evil_draw < 0.15)
        bad += ["oberon"] * int(evil_draw > 0.9 and evil > 2)
        deal = (good + ["servant"] * players)[: players - evil] + (bad + ["minion"] * evil)[:evil]
        deals.append(rng.permutation(deal).tolist())
    return Cast.of(deals)


def _some(lessons: Lessons, rng: np.random.Generator) -> Lessons:
    return lessons.some(np.sort(rng.permutation(len(lessons.cast.evil))[:_READ_A_STEP]))


def _gains(played: Games, weights: Weights) -> tuple[Floats, Weights]:
    """Give how much each round raised Good's chance, and the gradient of the network that guesses it."""
    rounds = len(played.game)
    ones = np.ones((rounds, 1), dtype=np.float32)
    network = Network(weights, "worth", played.standings[:, None], ones, np.zeros(rounds, dtype=int))
    guesses = 1 / (1 + np.exp(-network.scores[:, 0]))
    later, outcomes = played.good_wins.copy(), np.zeros(rounds)
    for at in reversed(range(rounds)):
        game = played.game[at]
        outcomes[at] = later[game]
        later[game] = _FORESIGHT * later[game] + (1 - _FORESIGHT) * guesses[at]
    gains = outcomes - guesses
    return gains, network.gradient(-gains[:, None] / rounds)


def _policy_gradient(choices: Sequence[Choice], gains: Floats) -> Weights:
    """Of the games lost, plus the distance from what people would do (KL divergence) over `PULL`."""
    total = Weights()
    for decision, network, odds, peoples_odds, chosen, learner, rounds in choices:
        gain = gains[rounds] * np.where(decision.role == EVIL, -1, 1)
        by_option = (odds - np.eye(odds.shape[1], dtype=np.float32)[chosen]) * (gain * learner)[:, None]
        apart = np.log(odds + 1e-30) - np.log(peoples_odds + 1e-30)
        by_option += odds * (apart - (odds * apart).sum(axis=1, keepdims=True)) / PULL
        for name, slope in decision.gradient(network, by_option / GAMES_A_STEP).items():
            total[name] = total.get(name, 0) + slope
    return total
