from itertools import islice
from random import Random

import pytest

from bot.computer import coach, playouts
from bot.engine import view
from bot.engine.moments import moments
from tests.engine.test_moments import again, played
from tests.scenario import Scenario


def review_of_the_last_move(game):
    return coach.review(list(moments(game.state.deal, game.moves))[-1:]).values()


@pytest.mark.parametrize("seed", range(25))
def test_its_advice_is_legal_and_the_same_in_games_that_the_seat_cannot_tell_apart(seed):
    moment, move = Random(seed).choice(played(seed))
    own = view(moment.state, move.seat)
    advice = coach.hint(own)
    assert set(advice.best) <= set(own.legal)
    for twin in islice(again(moment, move.seat), 2):
        assert coach.hint(view(twin.state, move.seat)) == advice


def test_it_names_a_blunder_with_a_fact_and_what_an_expert_would_do():
    game = Scenario(leader=1).succeed(2).quest({2: "success", 3: "fail"})
    (judged,) = review_of_the_last_move(game.send(3).do(3, "card", "success"))
    assert (judged.is_mistake, judged.best, judged.why) == (True, ("fail",), "decides")
    hint = coach.hint(view(Scenario().quest({2: "success", 3: "fail"}).propose(3).state, 2))
    assert (hint.best, hint.why, hint.seats) == (("reject",), "known_evil", (3,))
    assert hint.event is not None


def test_a_team_that_cannot_be_safe_without_the_seat_needs_no_other_reason():
    hint = coach.hint(view(Scenario().succeed(1).propose(0, 1, 3).state, 2))
    assert (hint.best, hint.why) == (("reject",), "too_few")


def test_an_unusual_move_that_costs_little_is_no_mistake():
    assert not any(judged.is_mistake for judged in review_of_the_last_move(Scenario(leader=2).propose(0, 1)))


@pytest.mark.parametrize("seed", range(4))
def test_playouts_come_out_the_same_in_games_that_the_seat_cannot_tell_apart(seed):
    game = Scenario(leader=seed).succeed(1).quest({3: "fail"}).propose(2, 3).do(2, "vote", "approve")
    *_, (moment, move) = moments(game.state.deal, game.moves)
    twin = next(each for each in again(moment, 2) if each.state.sides != moment.state.sides)
    one, other = (list(playouts.losses(each, move, ("reject",), range(6), 5)) for each in (moment, twin))
    assert one == other and any(one)


def test_a_card_is_never_said_to_buy_trust_once_there_is_no_time_for_that():
    game = Scenario("merlin servant servant brute assassin").succeed(2).quest({4: "fail"}).quest({4: "fail"})
    assert coach.hint(view(game.send(3).state, 3)).why == "only"
