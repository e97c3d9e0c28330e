"""A quest that rode without a vote is evidence, and has no votes."""

from random import Random

import numpy as np
import pytest

from bot.computer import decide
from bot.computer.belief import Belief
from bot.computer.conduct import Conduct
from bot.computer.course import course, evil_sets, take
from bot.computer.hunt import Hunt
from bot.computer.weights import shipped
from bot.engine import view
from bot.engine.history import rounds
from tests.scenario import Scenario


def unvoted(cards):
    return Scenario(options="no_fifth_vote").reject(4).propose(*cards).play(cards)


def test_its_cards_are_evidence():
    game = unvoted({3: "fail", 4: "fail"})
    belief = Belief(view(game.state))
    assert belief.suspicion(belief.odds) == pytest.approx([0, 0, 0, 1, 1])
    assert {decide(view(game.state, 0), Random(seed)).picks for seed in range(10)} == {(0, 1, 2)}


def test_no_reading_of_it_depends_on_votes():
    past, played = course(rounds(unvoted({2: "success", 3: "fail"}).state.events), 5)
    assert (past.left_out[5] == past.left_out[4]).all()
    weights, yes = shipped("casual"), np.ones(5, dtype=bool)
    evil = np.tile(evil_sets(5)[-1], (5, 1))

    def readings(ayes):
        conduct = Conduct(take(past, slice(-1)), played._replace(ayes=ayes), ~yes)
        anybody = conduct.scores(weights["anybody"], conduct.cases(evil_sets(5)))
        return anybody, Hunt(conduct, evil, evil, yes).scores(weights)

    for one, other in zip(readings(played.ayes), readings(~played.ayes), strict=True):
        assert [bool((one[at] == other[at]).all()) for at in range(5)] == [False] * 4 + [True]
