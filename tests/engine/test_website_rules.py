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


@pytest.mark.parametrize(
    ("checked", "learned"), [(4, {("showed_evil", 4), ("morgana", 4)}), (0, {("showed_good", 0)})]
)
def test_the_lady_of_the_sea_shows_only_an_evil_players_character(checked, learned):
    game = Scenario(SEVEN, "lady_of_the_sea", leader=3).succeed(2).do(2, "lady", checked)
    assert game.knows(2) == learned
    assert suspicion(game, 2)[checked] == pytest.approx(float(checked == 4))
    game.quest({5: "fail"})
    assert game.asked == ("lady", [checked])
    assert 2 not in game.legal(checked)


def test_a_computer_that_is_shown_mordred_knows_whom_merlin_cannot_see():
    def hunt(option):
        game = Scenario("merlin servant servant servant mordred minion assassin", option)
        game.quest({4: "success"}).quest({5: "success"})
        return Belief(view(game.do(6, "lady", 4).state, 6)).merlin_odds().tolist()

    assert hunt("lady_of_the_sea") != pytest.approx(hunt("lady"))


@pytest.mark.parametrize(
    ("characters", "option"),
    [("", "lady"), ("trickster", ""), ("troublemaker", ""), ("good_lancelot evil_lancelot", "lancelot_1")],
)
def test_the_lady_of_the_sea_is_refused_where_she_could_be_fooled_or_doubled(characters, option):
    assert refused(characters, f"lady_of_the_sea {option}") == ["only_one"]
