from collections import Counter
from random import Random

import pytest

from bot.computer import decide, simulation, speak
from bot.computer.acting import chances
from bot.engine import apply, start, view
from bot.engine.dealing import deal
from bot.engine.presets import Choice
from tests.scenario import FIVE, MOVES, SEVEN, Scenario, position, random_setup


def choices(game, seat, *suggested):
    own = view(game.state, seat)
    return Counter(decide(own, Random(seed), suggested=suggested).picks for seed in range(60))


def good_wins(good, evil, games):
    played = simulation.games(lambda _: Choice("beginner").setup(5, 0), good, evil, games, seed=0)
    return sum(state.outcome.side == "good" for state in played) / games


@pytest.mark.parametrize("seed", range(30))
def test_every_move_is_legal_under_any_rules_and_against_anybody(seed):
    rng = Random(seed)
    players = [decide, rng.choice(list(simulation.PLAYERS.values()))]
    rng.shuffle(players)
    assert simulation.play(random_setup(rng), *players, rng).outcome


@pytest.mark.parametrize("kind", MOVES)
def test_there_is_a_tactic_for_every_move(kind):
    state = position(kind)
    seat, legal = next(iter(state.prompt.legal.items()))
    move = decide(view(state, seat), Random(0))
    assert move.kind == kind
    assert set(move.picks) <= set(legal)


def test_it_beats_logic_from_both_sides():
    assert good_wins("computer", "logic", 40) > 0.55
    assert good_wins("logic", "computer", 40) < 0.1
    assert 0.17 < good_wins("logic", "logic", 250) < 0.31


def test_nobody_rejects_their_own_team_or_a_fifth_proposal():
    assert choices(Scenario().propose(3, 4), 0) == {("approve",): 60}
    fifth = Scenario().reject(4).propose(3, 4)
    assert all(choices(fifth, seat) == {("approve",): 60} for seat in range(5))


def test_one_early_vote_does_not_give_a_side_away():
    game = Scenario(SEVEN).propose(0, 5)
    assert all(len(choices(game, seat)) == 2 for seat in (2, 4))


def test_good_leaves_out_a_proven_traitor():
    game = Scenario(leader=1).quest({2: "success", 3: "fail"})
    assert not any(3 in team for team in choices(game, 2))


def test_evil_avoids_a_double_fail_and_sometimes_passes():
    game = Scenario().send(3, 4)
    assert ("success",) in choices(game, 3)
    assert set(choices(game, 4)) == {("success",)}
    pair = Scenario().succeed(2).send(3, 4)
    assert ("fail",) in choices(pair, 3)


def test_evil_never_lets_goods_third_quest_through():
    assert set(choices(Scenario().succeed(2).send(0, 3), 3)) == {("fail",)}


def test_the_good_sorcerer_saves_a_quest_that_is_sure_to_fail():
    game = Scenario("good_sorcerer servant servant evil_sorcerer minion").quest({0: "success", 4: "fail"})
    assert set(choices(game.send(0, 4), 0)) == {("magic",)}


def test_a_persons_suggestion_outweighs_the_daggers_own_guess():
    game = Scenario().succeed(3)
    assert all(set(choices(game, 4, seat)) == {(seat,)} for seat in range(3))


def test_good_tells_the_truth_about_a_check_and_evil_may_lie():
    def claims(leader, checked):
        game = Scenario(FIVE, "lady", leader=leader).succeed(2)
        checker = game.asked[1][0]
        own = view(game.do(checker, "lady", checked).state, checker)
        return {speak(own, Random(seed)).picks[0] for seed in range(30)}

    assert claims(leader=3, checked=3) == {"evil"}
    assert claims(leader=0, checked=2) == {"good", "evil"}


@pytest.mark.parametrize("players", [5, 7, 10])
def test_approving_the_first_team_from_outside_it_is_no_proof_of_evil(players):
    approvers = Counter()
    for seed in range(120):
        rng = Random(seed)
        state = start(deal(Choice().setup(players, 0), rng))
        state, _ = apply(state, decide(view(state, state.leader), rng))
        for seat in set(range(players)) - {state.leader, *state.team}:
            approvers[state.sides[seat]] += decide(view(state, seat), rng).picks == ("approve",)
    assert approvers["evil"] / approvers.total() < 0.6


def test_the_evil_sorcerer_completes_a_two_fail_quest_with_magic():
    game = Scenario("good_sorcerer servant servant servant evil_sorcerer minion minion")
    assert set(choices(game.succeed(2).quest({5: "fail"}).send(4, 5), 4)) == {("magic",)}


def test_people_can_turn_the_daggers_aim():
    game = Scenario("tristan iseult arthur morgana mordred", ruleset="extended").succeed(3)
    assert set(choices(game, 4, "lovers")) == {("lovers",)}


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_good_never_approves_a_team_that_it_knows_will_lose_the_game(level):
    def merlins_votes(rejections):
        game = Scenario().quest({3: "fail"}).quest({3: "fail"}).reject(rejections).propose(0, 4)
        return {decide(view(game.state, 0), Random(seed), level).picks[0] for seed in range(100)}

    assert [merlins_votes(rejections) for rejections in range(5)] == [{"reject"}] * 4 + [{"approve"}]


def test_expert_beats_casual():
    assert good_wins("expert", "casual", 80) > good_wins("casual", "expert", 80) + 0.1


def test_an_unknown_level_is_named():
    with pytest.raises(ValueError, match="casual or expert"):
        decide(view(Scenario().state, 0), Random(0), "hard")


def test_a_seats_chance_and_its_ranking_follow_the_game():
    ahead, behind = Scenario().succeed(2).state, Scenario().quest({3: "fail"}).quest({3: "fail"}).state
    assert chances.chance_to_win(view(ahead, 2)) > chances.chance_to_win(view(behind, 2)) + 0.05
    assert chances.chance_to_win(view(ahead, 3)) < chances.chance_to_win(view(behind, 3)) - 0.05
    (best, chance, _), *_, (worst, least, _) = chances.ranked(view(behind, 2))
    assert (3 in best, 3 in worst or 4 in worst, chance > least) == (False, True, True)
    assert chances.ranked(view(Scenario().succeed(2).send(0, 3).state, 3))[0][0] == ("fail",)
