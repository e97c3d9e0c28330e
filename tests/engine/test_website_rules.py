"""The rules that the Avalon websites have, and the Big Box has not."""

from random import Random

import pytest

from bot.computer.belief import Belief
from bot.computer.player import decide
from bot.engine import view
from bot.engine.dealing import refusals, set_up
from tests.scenario import FIVE, SEVEN, Scenario


def suspicion(game, seat):
    belief = Belief(view(game.state, seat))
    return belief.suspicion(belief.odds)


def refused(characters, options="", players=7):
    return [
        refusal.key for refusal in refusals(set_up("avalon", players, characters.split(), options.split()))
    ]


def test_the_lovers_know_each_other_and_a_computer_goes_by_that():
    game = Scenario("tristan merlin iseult minion assassin")
    assert (game.knows(0), game.knows(2)) == ({("lover", 2)}, {("lover", 0)})
    assert suspicion(game, 0)[2] == pytest.approx(0)


def test_the_lovers_come_together_and_bring_the_dagger():
    assert refused("tristan") == ["needs"]
    assert "assassin" in set_up("avalon", 5, ["tristan", "iseult"]).cast
    assert refused("tristan iseult assassin") == []


@pytest.mark.parametrize(("named", "reason"), [((0, 2), "assassin_hit"), ((0, 1), "assassin_missed")])
def test_beside_merlin_the_dagger_first_says_that_it_aims_at_the_lovers(named, reason):
    game = Scenario("tristan merlin iseult minion assassin").succeed(3)
    assert game.legal(4) == {"merlin", "lovers"}
    assert game.do(4, "aim", "lovers").do(4, "assassinate", *named).reason == reason
