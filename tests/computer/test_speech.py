from collections import Counter
from random import Random

import pytest

from bot.computer import decide, speak
from bot.engine import apply, start, talk, view
from bot.engine.dealing import deal
from bot.engine.history import since_prompt
from bot.engine.view import unanswered
from tests.scenario import FIVE, SEVEN, Scenario, random_setup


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


def test_computers_say_at_most_two_things_a_prompt_under_any_rules():
    topics, most = Counter(), 0
    for seed in range(12):
        for state in talkative_game(seed):
            most = max(most, len(talk.statements(since_prompt(state.events))))
        topics.update(event.words[0] for event in talk.statements(state.events))
    assert most == 2
    assert {"suspect", "trust", "defend", "explain"} <= set(topics)


def test_it_has_nothing_to_say_at_the_deal_or_after_the_end():
    assert said(Scenario(), 2) == said(Scenario().reject(5), 2) == {None}


@pytest.mark.parametrize(("question", "answer"), talk.ANSWERS.items())
def test_a_question_gets_one_answer_which_is_the_same_from_any_character(question, answer):
    def asked(characters):
        return Scenario(characters).reject(1).do(0, "say", question, 2)

    casts = (FIVE, "servant percival merlin morgana assassin", "merlin percival morgana servant assassin")
    (picks,) = set().union(*(said(asked(characters), 2) for characters in casts))
    assert picks[0] == answer
    assert all("answer" not in (later or ()) for later in said(asked(FIVE).do(2, "say", *picks), 2))


def test_it_defends_itself_once():
    game = Scenario().do(0, "claim", 2, "evil")
    assert said(game, 2) == {("defend", 0)}
    assert said(game.do(2, "say", "defend", 0), 2) == {None}


def test_percival_answers_a_false_percival_and_evil_may_too():
    game = Scenario().do(2, "say", "character", "percival")
    assert said(game, 1) == {("character", "percival")}
    assert said(game, 3) == {("character", "percival"), None}
    assert said(game, 0) == {None}


def test_peoples_talk_cannot_keep_a_checks_result_untold():
    game = Scenario(SEVEN, "lady").succeed(2)
    checker = game.asked[1][0]
    game.do(checker, "lady", 2).do(0, "say", "character", "percival").do(1, "say", "character", "percival")
    assert speak(view(game.state, checker), Random(0)).kind == "claim"
