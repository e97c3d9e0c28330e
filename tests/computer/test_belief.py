import pytest

from bot.computer.reading import evidence
from bot.computer.reading.belief import Belief
from bot.computer.weights import shipped
from bot.engine import view
from tests.computer.test_speech import talkative_game
from tests.scenario import FIVE, SEVEN, Scenario, random_game


def suspicion(game, seat=None):
    belief = Belief(view(game.state, seat))
    return belief.suspicion(belief.odds)


def test_two_fails_from_two_players_convict_both():
    assert suspicion(Scenario().quest({3: "fail", 4: "fail"})) == pytest.approx([0, 0, 0, 1, 1])


def test_a_successful_quest_is_evidence_too():
    found = suspicion(Scenario().quest().quest())
    assert max(found[:3]) < min(found[3:])


def test_a_servant_knows_that_the_other_rider_played_the_fail():
    assert suspicion(Scenario().quest({2: "success", 3: "fail"}), 2)[3] == pytest.approx(1)


def test_percival_knows_that_exactly_one_of_his_pair_is_evil():
    found = suspicion(Scenario(), 1)
    assert found[0] + found[3] == pytest.approx(1)


def test_a_claim_weighs_as_much_as_its_speaker_is_trusted():
    def shift(speaker):
        game = Scenario(SEVEN).quest({4: "fail", 5: "fail"})
        before = suspicion(game)[2]
        return suspicion(game.do(speaker, "claim", 2, "good"))[2] - before

    assert shift(speaker=0) < -0.02 < shift(speaker=4)


def test_evil_follows_its_lancelot_across_a_switch():
    cards = ["no_change", "switch", "no_change", "no_change", "no_change"]
    game = Scenario("merlin good_lancelot servant evil_lancelot assassin", "lancelot_1", allegiance=cards)
    assert suspicion(game, 4)[3] == pytest.approx(1)
    assert suspicion(game.succeed(), 4)[3:] == pytest.approx([0, 1])


def test_the_dagger_finds_a_merlin_who_votes_as_if_he_knew():
    game = Scenario("servant servant merlin minion assassin")
    for _ in range(3):
        game.propose(3, 0).vote(ayes=[0, 3]).propose(4, 1).vote(ayes=[1, 4]).propose(3, 1).vote(ayes=[0, 1])
        game.send(0, 1, 2).play()
    assert Belief(view(game.state, 4)).target_odds().argmax() == 2


@pytest.mark.parametrize("seed", range(12))
def test_going_on_from_earlier_evidence_gives_what_a_fresh_reading_gives(seed):
    *_, state = talkative_game(seed)
    went_on = Belief(view(state), shipped("expert")).public
    evidence.forget()
    assert Belief(view(state), shipped("expert")).public == pytest.approx(went_on, abs=1e-4)


def test_a_finished_game_is_read_as_before_the_reveal():
    game = Scenario(FIVE).reject(5)
    assert max(suspicion(game)) < 0.9


@pytest.mark.parametrize("seed", range(60))
def test_no_seat_ever_rules_out_the_truth(seed):
    states = [s for s in random_game(seed) if s.sides.count("evil") == s.setup.seats_for("evil")]
    state = states[-1]
    truth = [side == "evil" for side in state.sides]
    for seat in (None, *range(len(truth))):
        belief = Belief(view(state, seat))
        assert belief.odds[belief.sets.tolist().index(truth)] > 1e-18
