from random import Random

import pytest

from bot.computer import decide
from bot.computer.belief import Belief
from bot.engine import view
from tests.computer.test_belief import suspicion
from tests.computer.test_play import choices
from tests.scenario import SEVEN, Scenario


def approvals(game, seat):
    return choices(game, seat)["approve",]


def merlin_odds(game):
    return Belief(view(game.state, 4)).merlin_odds()


def calling(game, speaker, evil):
    for seat in set(range(5)) - {speaker}:
        game.do(speaker, "claim", seat, "evil" if seat in evil else "good")
    return game


def test_an_accusation_turns_votes_unless_its_speaker_is_proven_evil():
    def game():
        return Scenario(SEVEN).quest({4: "fail", 5: "fail"}).propose(1, 2, 3)

    before = approvals(game(), 1)
    assert approvals(game().do(0, "claim", 3, "evil"), 1) < before / 2
    assert approvals(game().do(4, "claim", 3, "evil"), 1) == before


def test_the_dagger_finds_a_merlin_who_told_the_table_everything():
    silent = merlin_odds(Scenario().succeed(3))[0]
    assert merlin_odds(calling(Scenario(), 0, {3, 4}).succeed(3))[0] > silent + 0.1


@pytest.mark.parametrize("speaker", [0, 2])
def test_the_dagger_is_not_moved_by_free_words(speaker):
    silent = pytest.approx(merlin_odds(Scenario().succeed(3)), abs=1e-6)
    assert merlin_odds(calling(Scenario().succeed(3), speaker, {3, 4})) == silent
    assert merlin_odds(Scenario().do(speaker, "claim", 1, "evil").succeed(3)) == silent


def test_saying_what_the_table_has_seen_shows_no_insight():
    def game():
        return Scenario().quest({3: "fail", 4: "fail"})

    silent = pytest.approx(merlin_odds(game().succeed(3)), abs=1e-6)
    assert merlin_odds(calling(game(), 2, {3, 4}).succeed(3)) == silent


def test_saying_it_again_adds_nothing():
    once = Scenario().do(0, "claim", 1, "evil")
    expected = suspicion(once)
    assert suspicion(once.do(0, "claim", 1, "evil").do(0, "say", "evil", 1)) == pytest.approx(expected)


def test_a_confession_is_believed_and_a_computers_opinion_is_no_evidence():
    assert suspicion(Scenario().do(2, "say", "character", "morgana"))[2] > 0.9
    assert suspicion(Scenario().do(2, "say", "suspect", 1)) == pytest.approx(suspicion(Scenario()))


def test_a_leader_weighs_a_suggested_team():
    def takes_it(game):
        return sum(decide(view(game.state, 2), Random(seed)).picks == (1, 2) for seed in range(100))

    assert takes_it(Scenario(leader=2).do(1, "say", "team", 1, 2)) > takes_it(Scenario(leader=2)) + 15
