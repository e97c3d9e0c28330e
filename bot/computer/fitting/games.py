"""Games of practice, on the engine and with talk, and what is to be learnt from each decision in them."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

import numpy as np

from bot.computer import network, simulation
from bot.computer.acting.mind import Mind
from bot.computer.acting.policy import EVIL, KINDS, Decision
from bot.computer.arrays import Floats, softmax
from bot.computer.fitting import crowd, policies, reader
from bot.computer.reading.belief import Belief
from bot.computer.weights import Weights
from bot.engine import State, View, start, talk, view
from bot.engine.dealing import deal

GAMES = 25  # in a batch, which has one set-up
STANDING_FEATURES = 59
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
        manners = [talks, *(by_side[side] == manner for side in by_side for manner in crowd.MANNERS)]
        seated, rows = [players[manner] for manner in by_seat], []
        for now in simulation.prompts(state, lambda _, seat: seated[seat], rng.getrandbits(40)):  # noqa: B023
            if now.outcome or talk.is_decided(now):
                break
            rows.append([*_standing(now, weights), *manners])
        standings.append(np.array(rows, dtype=np.float32))
        before = network.chance(guess(weights, standings[-1]))
        after, later = np.zeros(len(rows)), _good_wins(now, weights)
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


def guess(weights: Weights, standings: Floats) -> Floats:
    """Give the log-odds that Good wins, by a network that knows the secrets."""
    return network.run(weights, "judge", standings, standings[0, :1] * 0)[:, 0]


def _good_wins(state: State, weights: Weights) -> float:
    if state.outcome:
        return float(state.outcome.side == "good")
    # A sharpened guess stands for the dagger, so that a near miss teaches its target too.
    belief = Belief(view(state, state.dagger), weights)
    odds = softmax(3 * np.log(belief.target_odds() + 1e-20))
    return 1 - float(odds[state.deal.characters.index(belief.deals.cast.target or "")])


def _standing(state: State, weights: Weights) -> list[float]:
    belief, players = Belief(view(state), weights), state.setup.players
    evil, target = [side == "evil" for side in state.sides], belief.deals.cast.target
    truth, suspicion = (
        int((belief.sets == evil).all(axis=1).argmax()),
        belief.suspicion(belief.public).tolist(),
    )
    found, like = float(belief.public[truth]), belief.evidence.like_target[truth].tolist()
    hunted = like.pop(state.deal.characters.index(target)) if target else 0
    of_good, of_evil = (
        [s for s, bad in zip(suspicion, evil, strict=True) if bad == side] for side in (False, True)
    )
    knows = [found / (1.0001 - chance) for chance in of_good]
    aboard, needed = sum(evil[seat] for seat in state.team), state.fails_needed[state.quest - 1]
    move = state.prompt.question.move if state.prompt else ""
    ridden = move == KINDS[2]
    return [
        *(found, np.log(found + 1e-4) / 3, sum(knows) / len(knows), min(knows)),
        *(
            min(of_evil),
            max(of_evil),
            max(of_good),
            min(of_good),
            hunted,
            hunted - max(like),
            hunted > max(like),
        ),
        *(bool(state.team) and aboard < needed, aboard >= needed, aboard > needed, needed - 1),
        *(
            ridden and aboard < needed,
            ridden and aboard >= needed,
            sum(suspicion[seat] for seat in state.team),
        ),
        *belief.deals.cast.flags[:2],
        belief.deals.cast.flags[3],
        *(evil[(state.leader + steps) % players] for steps in (0, 1, 2, 3, 4 - state.rejections)),
        *(move == kind for kind in KINDS),
        *(state.rejections == count for count in range(5)),
        *(state.results.count(result) == count for result in ("success", "fail") for count in range(3)),
        *(players == count for count in range(5, 11)),
    ]
