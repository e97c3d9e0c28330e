from collections import Counter
from random import Random

import pytest

from benchmarks.computers.talk import broken_words
from bot.computer import decide, speak
from bot.engine import apply, start, talk, view
from bot.engine.dealing import deal
from bot.engine.history import since_prompt
from bot.engine.view import unanswered
from tests.computer.test_play import choices
from tests.scenario import SEVEN, Scenario, random_setup


def talkative_game(seed, setup=None):
    """Computers play, and are asked to speak until none has more to say."""
    rng = Random(seed)
    state = start(deal(setup or random_setup(rng), rng))
    while state.prompt:
        for seat in [*range(state.setup.players)] * 2 * (not state.answers):
            if move := speak(view(state, seat), rng):
                state, _ = apply(state, move)
        yield state
        state, _ = apply(state, decide(view(state, unanswered(state)[0]), rng))
    yield state


def said(game, seat):
    moves = (speak(view(game.state, seat), Random(seed)) for seed in range(40))
    return {move and move.picks for move in moves}


def test_under_any_rules_computers_talk_a_little_and_keep_their_word():
    topics, broken, most = Counter(), [], 0
    for seed in range(12):
        for state in talkative_game(seed):
            most = max(most, len(talk.statements(since_prompt(state.events))))
        topics.update(event.words[0] for event in talk.statements(state.events))
        broken += broken_words(state.events)
    assert most <= 10
    assert {"suspect", "trust", "defend", "team", "against"} <= set(topics)
    assert len(broken) > 100
    assert sum(broken) <= len(broken) / 50


@pytest.mark.parametrize("seat", range(1, 5))
def test_it_proposes_and_approves_the_team_that_it_named(seat):
    for seed in range(8):
        game = Scenario(leader=seat).do(0, "say", "ask_team", seat)
        picks = speak(view(game.state, seat), Random(seed)).picks
        team = tuple(pick for pick in picks if isinstance(pick, int))
        assert set(choices(game.do(seat, "say", *picks), seat)) == {team}
        other = Scenario().do(seat, "say", "team", *team).propose(*team)
        assert set(choices(other, seat)) == {("approve",)}


def test_a_leader_who_is_asked_at_the_vote_names_its_own_team():
    game = Scenario().propose(0, 3).do(1, "say", "ask_team", 0)
    assert {picks[:3] for picks in said(game, 0)} == {("team", 0, 3)}


@pytest.mark.parametrize("seat", [0, 2, 4])
def test_it_keeps_a_suspect_off_teams(seat):
    assert not any(1 in team for team in choices(Scenario(leader=seat).do(seat, "say", "suspect", 1), seat))
    game = Scenario(leader=3).do(seat, "say", "suspect", 1).propose(1, seat)
    assert set(choices(game, seat)) == {("reject",)}


def test_it_changes_its_mind_for_a_fact_and_names_it():
    game = Scenario().propose(2, 3).do(2, "say", "team", 2, 3).do(3, "say", "character", "morgana")
    picks = ("against", 2, 3, f"event_{len(view(game.state).events) - 1}")
    assert said(game, 2) == {picks}
    assert set(choices(game.do(2, "say", *picks), 2)) == {("reject",)}


def test_it_points_out_a_contradiction_once_but_not_a_partners():
    game = Scenario().do(3, "say", "character", "servant").do(3, "say", "character", "merlin")
    picks = ("suspect", 3, f"event_{len(view(game.state).events) - 1}")
    assert (said(game, 2), said(game, 4)) == ({picks}, {None})
    assert said(game.do(2, "say", *picks), 1) == {None}


def test_its_reason_is_the_event_that_moved_it():
    game = Scenario().quest({2: "success", 3: "fail"}).do(0, "say", "ask_suspect", 2)
    (picks,) = said(game, 2)
    assert picks[:2] == ("suspect", 3)
    assert view(game.state).events[int(picks[-1].removeprefix("event_"))].kind == "settled"


def test_it_has_nothing_to_say_at_the_deal_or_after_the_end():
    assert said(Scenario(), 2) == said(Scenario().reject(5), 2) == {None}


@pytest.mark.parametrize("question", talk.QUESTIONS)
@pytest.mark.parametrize("seat", range(1, 5))
def test_a_question_gets_one_answer(question, seat):
    game = Scenario().reject(1).do(0, "say", question, seat, *["seat_0"] * (question == "ask_about"))
    assert all(picks[0] in talk.ANSWERS[question] and "answer" in picks for picks in said(game, seat))
    game.do(seat, "say", *next(iter(said(game, seat))))
    assert all("answer" not in (later or ()) for later in said(game, seat))


def test_it_defends_itself_once():
    game = Scenario().do(0, "claim", 2, "evil")
    assert said(game, 2) == {("defend", 0)}
    assert said(game.do(2, "say", "defend", 0), 2) == {None}


def test_percival_answers_a_false_percival_and_evil_never_contests_a_partner():
    def claims(claimant, seat):
        game = Scenario().do(claimant, "say", "character", "percival")
        return {picks and picks[:2] for picks in said(game, seat)}

    assert claims(4, 1) == {("character", "percival")}
    assert claims(1, 3) == {("character", "percival"), None}
    assert claims(3, 4) == claims(3, 0) == {None}


def test_peoples_talk_cannot_keep_a_checks_result_untold():
    game = Scenario(SEVEN, "lady").succeed(2)
    checker = game.asked[1][0]
    game.do(checker, "lady", 2).do(0, "say", "character", "percival").do(1, "say", "character", "percival")
    assert speak(view(game.state, checker), Random(0)).picks == ("good", 2)
