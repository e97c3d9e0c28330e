"""The **judge** gives Good's chance to win a game whose secrets it is told. No player's move uses it."""

import numpy as np

from bot.computer import network
from bot.computer.acting.policy import KINDS
from bot.computer.arrays import Floats, softmax
from bot.computer.reading.belief import Belief
from bot.computer.weights import Weights
from bot.engine import State, talk, view
from bot.engine.state import Setup

FEATURES = 59
MANNERS = ("learner", "person", "earlier", "logic", "frank", "random")  # in which a side can play
_PLAIN = {"servant", "merlin", "percival", "minion", "assassin", "morgana", "mordred", "oberon"}


def is_plain(setup: Setup) -> bool:
    """Whether it has only what people's recorded games have."""
    return setup.ruleset == "avalon" and not setup.options and set(setup.cast) <= _PLAIN


def is_over(state: State) -> bool:
    return bool(state.outcome) or talk.is_decided(state)


def chance(state: State, weights: Weights) -> float:
    """If `expert` plays on in silence."""
    if is_over(state):
        return good_wins(state, weights)
    row = [*standing(state, weights), *manners(False, "learner", "learner")]
    return float(network.chance(guess(weights, np.array([row], dtype=np.float32)))[0])


def manners(talks: bool, *of_sides: str) -> list[bool]:
    return [talks, *(own == manner for own in of_sides for manner in MANNERS)]


def guess(weights: Weights, standings: Floats) -> Floats:
    """Give the log-odds for each row of a standing and its manners."""
    return network.run(weights, "judge", standings, standings[0, :1] * 0)[:, 0]


def good_wins(state: State, weights: Weights) -> float:
    """Once the quests are over."""
    if state.outcome:
        return float(state.outcome.side == "good")
    # A sharpened guess stands for the dagger, so that a near miss teaches its target too.
    belief = Belief(view(state, state.dagger), weights)
    odds = softmax(3 * np.log(belief.target_odds() + 1e-20))
    return 1 - float(odds[state.deal.characters.index(belief.deals.cast.target or "")])


def standing(state: State, weights: Weights) -> list[float]:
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
