from itertools import pairwise
from random import Random

import pytest

from benchmarks.computers.scripts import Trick, wins
from bot.computer import decide, simulation, speak
from bot.computer.reading import evidence
from bot.computer.reading.belief import Belief
from bot.engine import talk, view
from bot.engine.history import Known
from bot.engine.presets import Choice
from tests.computer.test_belief import suspicion
from tests.computer.test_play import choices
from tests.scenario import SEVEN, Scenario


def approvals(game, seat):
    return choices(game, seat)["approve",]


def target_odds(game):
    return Belief(view(game.state, 4)).target_odds()


def calling(game, speaker, evil):
    for seat in set(range(5)) - {speaker}:
        game.do(speaker, "claim", seat, "evil" if seat in evil else "good")
    return game


def test_an_accusation_turns_votes_unless_its_speaker_is_proven_evil():
    def game():
        return Scenario(SEVEN).quest({4: "fail", 5: "fail"}).propose(1, 2, 3)

    before = approvals(game(), 2)
    assert approvals(game().do(0, "claim", 3, "evil"), 2) < before / 2
    assert approvals(game().do(4, "claim", 3, "evil"), 2) >= before * 0.95


def test_the_dagger_finds_a_merlin_who_told_the_table_everything():
    silent = target_odds(Scenario().succeed(3))[0]
    assert target_odds(calling(Scenario(), 0, {3, 4}).succeed(3))[0] > 1.25 * silent


@pytest.mark.parametrize("players", [5, 7])
@pytest.mark.parametrize("claims", ["all", "good"])
def test_the_dagger_finds_a_merlin_whom_the_whole_table_has_followed(claims, players):
    assert sum(wins(Trick("merlin", claims), players, seed) for seed in range(30)) <= 12


def test_no_wrong_opinion_hides_merlin_from_the_dagger():
    silent, told = (
        target_odds(Scenario().succeed(3))[0],
        target_odds(calling(Scenario(), 0, {3, 4}).succeed(3))[0],
    )
    assert target_odds(calling(Scenario(), 0, {1, 2}).succeed(3))[0] > silent - 0.05
    assert (
        target_odds(calling(calling(Scenario(), 0, {3, 4}).succeed(2), 0, {1, 2}).succeed())[0] > told - 0.05
    )


def test_the_dagger_heeds_who_claims_to_be_merlin_or_percival():
    def odds(*claim):
        return target_odds(Scenario().do(2, "say", *claim).succeed(3))[2]

    assert odds("character", "percival") < odds("good", 2) < odds("character", "merlin")


def test_a_lone_percival_is_believed_and_of_two_one_is_not():
    game = Scenario(SEVEN).do(1, "say", "character", "percival")
    assert suspicion(game)[1] < suspicion(Scenario(SEVEN))[1] - 0.1
    assert sum(suspicion(game.do(4, "say", "character", "percival"))[[1, 4]]) > 0.9


def test_percival_turns_against_a_false_one():
    def game():
        return Scenario(SEVEN).succeed().propose(1, 2, 5)

    assert suspicion(game().do(5, "say", "character", "percival"), 1)[5] > 0.75
    assert approvals(game().do(5, "say", "character", "percival"), 1) < approvals(game(), 1) / 2


def test_percivals_advice_weighs_more_once_he_has_said_who_he_is():
    plain, open_ = Scenario(SEVEN), Scenario(SEVEN).do(1, "say", "character", "percival")
    shifts = [
        -suspicion(game, 2)[4] + suspicion(game.do(1, "say", "evil", 4), 2)[4] for game in (plain, open_)
    ]
    assert shifts[1] > 1.5 * shifts[0] > 0


def test_whoever_contradicts_themself_is_doubted():
    game = Scenario(SEVEN).do(3, "say", "character", "percival").do(3, "say", "character", "servant")
    assert suspicion(game)[3] > 0.8


def test_what_is_taken_back_is_no_evidence():
    game = Scenario().do(2, "say", "character", "morgana")
    game.do(2, "say", "take_back", f"event_{len(view(game.state).events) - 1}")
    assert suspicion(game) == pytest.approx(suspicion(Scenario()))


def test_saying_what_the_table_has_seen_shows_no_insight():
    def game():
        return Scenario().quest({3: "fail", 4: "fail"})

    silent = pytest.approx(target_odds(game().succeed(3)), abs=1e-6)
    assert target_odds(calling(game(), 2, {3, 4}).succeed(3)) == silent


def test_saying_it_again_adds_nothing():
    once = Scenario().do(0, "claim", 1, "evil")
    expected = suspicion(once)
    assert suspicion(once.do(0, "claim", 1, "evil").do(0, "say", "evil", 1)) == pytest.approx(expected)


def test_a_confession_is_believed_and_an_opinion_weighs_by_its_strength():
    assert suspicion(Scenario().do(2, "say", "character", "morgana"))[2] > 0.9
    found = [
        suspicion(Scenario().do(2, "say", topic, 1))[1]
        for topic in ("good", "trust", "unsure", "suspect", "evil")
    ]
    assert all(after > before + 0.005 for before, after in pairwise(found))


def test_a_leader_weighs_a_suggested_team():
    def takes_it(game):
        return sum(decide(view(game.state, 2), Random(seed)).picks == (1, 2) for seed in range(100))

    assert takes_it(Scenario(leader=2).do(1, "say", "team", 1, 2)) > takes_it(Scenario(leader=2)) + 15


def heard_out(game):
    for seat in range(1, 5):
        while move := speak(view(game.state, seat), Random(seat)):
            game.do(seat, move.kind, *move.picks)
    return game


def test_what_a_mishearing_made_computers_say_is_taken_back_with_it():
    game = heard_out(Scenario(leader=2).propose(0, 2))
    before, number = talk.standing(game.state.events), len(talk.public_places(game.state.events))
    heard_out(game.do(0, "say", "character", "assassin"))
    assert any(event.refers == number for event in game.state.events)
    game.do(0, "say", "take_back", f"event_{number}")
    standing = [game.state.events[at] for at in talk.standing(game.state.events)[len(before) :]]
    assert not [said for said in standing if said.refers == number]


def test_a_claim_that_has_drawn_out_the_real_percival_cannot_be_taken_back():
    game = Scenario("morgana merlin percival servant assassin")
    heard_out(game.do(0, "say", "character", "percival"))
    assert any(event.words == ("character", "percival") for event in game.state.events if event.actor == 2)
    assert talk.may_take_back(game.state.events, 0) == []


def test_two_who_accuse_each_other_are_no_less_likely_to_be_partners():
    def together(game):
        belief = Belief(view(game.state))
        return belief.odds[belief.sets[:, 3] & belief.sets[:, 4]].sum()

    staged = calling(calling(Scenario(), 3, {4}), 4, {3})
    assert together(staged) > 0.9 * together(Scenario())


@pytest.mark.parametrize("seed", range(3))
def test_going_back_in_a_game_gives_what_was_believed_then(seed):
    computer = simulation.Computer("casual")
    state = simulation.play(Choice().setup(5, seed), computer, computer, Random(seed))
    now = Belief(view(state))
    events = now.evidence.events
    for count in range(len(events)):
        evidence.forget()
        then = Belief(Known(state.setup, None, None, events[:count])).public
        assert now.until(count).public == pytest.approx(then, abs=1e-5)
