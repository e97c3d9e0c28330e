"""Games of practice, on the engine and with talk, and what is to be learnt from each decision in them."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import numpy as np

from bot.computer import judge, network, simulation
from bot.computer.acting.mind import Mind
from bot.computer.acting.policy import EVIL, Decision
from bot.computer.arrays import Floats
from bot.computer.fitting import crowd, policies, reader
from bot.computer.weights import Weights
from bot.engine import View, start
from bot.engine.dealing import deal

GAMES = 25  # in a batch, which has one set-up
_SILENT = 0.5  # of games
_EXPLORES = 0.05  # of decisions, so that it learns what a poor option is worth
_FORESIGHT = 0.8  # how much of a prompt's worth is taken from what really followed, and not from a guess


class Batch(NamedTuple):
    choices: list[
        policies.Choices
    ]  # noted: the odds of what was taken, its gain, and its side's chance after
    standings: Floats  # by prompt
    good_wins: Floats  # Good's chance after each prompt
    read: list[reader.Game]


class _Noting(Mind):
    made: list[tuple[Decision, int, float, int]]

    def choose(self, decision: Decision) -> int:
        odds = (1 - _EXPLORES) * decision.odds(self.weights) + _EXPLORES / len(decision.added)
        taken = int(np.searchsorted(odds.cumsum()[:-1], self.rng.random(), "right"))
        assert self.view.question
        self.made.append((decision, taken, odds[taken], self.view.question.number))
        return taken


@dataclass
class _Learner(simulation.Computer):
    made: list[tuple[Decision, int, float, int]] = field(default_factory=list)

    def mind(self, own: View, rng: Random) -> Mind:
        mind = _Noting(own, rng, self.level, self.weights)
        mind.made = self.made
        return mind


def play(weights: Weights, casual: Weights, earlier: Weights, seed: int) -> Batch:
    rng = Random(seed)
    setup, made, standings, chances, read = crowd.setup(rng), [], [], [], []
    for _ in range(GAMES):
        talks, state = rng.random() > _SILENT, start(deal(setup, rng))
        learner, (by_side, by_seat) = _Learner("expert", talks, weights), crowd.manners(state.sides, rng)
        players = crowd.players(weights, casual, earlier, talk=talks) | {"learner": learner}
        manners = judge.manners(talks, *by_side.values())
        seated, rows = [players[manner] for manner in by_seat], []
        for now in simulation.prompts(state, lambda _, seat: seated[seat], rng.getrandbits(40)):  # noqa: B023
            if judge.is_over(now):
                break
            rows.append([*judge.standing(now, weights), *manners])
        standings.append(np.array(rows, dtype=np.float32))
        before = network.chance(judge.guess(weights, standings[-1]))
        after, later = np.zeros(len(rows)), judge.good_wins(now, weights)
        for at in reversed(range(len(rows))):
            after[at], later = later, _FORESIGHT * later + (1 - _FORESIGHT) * before[at]
        chances.append(after)
        for decision, taken, odds, prompt in learner.made:
            gain, chance = after[prompt - 1] - before[prompt - 1], after[prompt - 1]
            made.append(
                (
                    decision,
                    taken,
                    (odds, -gain, 1 - chance) if decision.role == EVIL else (odds, gain, chance),
                )
            )
        if now.results:
            read.append(reader.for_the_reader(now))
    return Batch(policies.gathered(made), np.concatenate(standings), np.concatenate(chances), read)
