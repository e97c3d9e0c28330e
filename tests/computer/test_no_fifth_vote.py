"""A quest that rode without a vote is evidence, and has no votes."""

from random import Random

import pytest

from bot.computer import decide
from bot.computer.reading.belief import Belief
from bot.engine import view
from tests.scenario import Scenario


def unvoted(cards):
    return Scenario(options="no_fifth_vote").reject(4).propose(*cards).play(cards)


def test_its_cards_are_evidence():
    game = unvoted({3: "fail", 4: "fail"})
    belief = Belief(view(game.state))
    assert belief.suspicion(belief.odds) == pytest.approx([0, 0, 0, 1, 1])
    assert {decide(view(game.state, 0), Random(seed)).picks for seed in range(10)} == {(0, 1, 2)}
