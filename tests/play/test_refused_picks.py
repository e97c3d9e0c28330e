"""A pick that everybody is offered is refused with the reason of the rule that bars it."""

import pytest

from bot.engine import IllegalMove, Move, apply
from bot.engine.reasons import check_with_reason
from bot.engine.rules import brute
from bot.ui.catalogue import LANGUAGES, catalogue
from tests.samples import games_of, single_rule_setups
from tests.scenario import Scenario

SORCERERS = "good_sorcerer servant servant evil_sorcerer minion"
MESSENGERS = "senior_messenger junior_messenger servant evil_messenger assassin"
LANCELOTS = "good_lancelot servant servant evil_lancelot minion"
EXTENDED = "merlin percival arthur guinevere agravaine morgana mordred"


def why(state, seat, *picks, language="en"):
    with pytest.raises(IllegalMove) as refused:
        check_with_reason(state, Move(seat, state.prompt.question.move, picks))
    assert str(refused.value) == "barred"  # all that a log could get
    return catalogue(language).refusal(refused.value).splitlines()[0].removeprefix("🚫 ")


def brute_on_quest_4():
    return Scenario("servant servant servant minion brute").succeed(2).quest({3: "fail"}).send(4)


def watched():
    game = Scenario("good_rogue servant servant servant minion minion minion")
    return game.send(0).do(0, "watch", 0)


def spent():
    return Scenario(MESSENGERS).quest({0: "good_message"}).quest({0: "good_message"}).send(0)


def switched():
    return Scenario(LANCELOTS, "lancelot_2", allegiance=["switch", *["no_change"] * 4]).send(0, 3)


def checked(leader):
    return Scenario("servant troublemaker cleric trickster minion", leader=leader)


def betrayal():
    return Scenario(EXTENDED, ruleset="extended").succeed(2).quest({5: "fail"}).quest()


def redemption():
    return Scenario(EXTENDED, ruleset="extended").quest({5: "fail"}).quest({5: "fail"}).quest({5: "fail"})


@pytest.mark.parametrize(
    ("game", "seat", "picks", "reason"),
    [
        (lambda: Scenario().send(0), 0, ["fail"], "You are Good, so you must play Success."),
        (lambda: Scenario(SORCERERS).send(0), 0, ["fail"], "Good, so you may play only Success and Magic."),
        (lambda: Scenario(SORCERERS).send(3), 3, ["fail"], "character may play only Success and Magic."),
        (lambda: Scenario(SORCERERS).send(4), 4, ["magic"], "belongs to Good Sorcerer and Evil Sorcerer."),
        (
            lambda: Scenario("servant servant servant minion lunatic").send(4),
            4,
            ["success"],
            "must play Fail",
        ),
        (brute_on_quest_4, 4, ["fail"], "You are the Brute"),
        (watched, 0, ["rogue_success"], "You are under watch"),
        (spent, 0, ["good_message"], "You have no Good Message left"),
        (switched, 0, ["success"], "the Lancelot who is Evil now"),
        (switched, 3, ["fail"], "You are Good, so you must play Success."),
        (lambda: checked(0), 0, ["evil"], "You are Good, so you must show Good."),
        (lambda: checked(1), 1, ["good"], "Your character must show Evil"),
        (betrayal, 0, ["play"], "cannot betray"),
        (redemption, 2, [4, 2, 5], "You cannot pick yourself."),
    ],
)
def test_each_rule_gives_its_reason(game, seat, picks, reason):
    assert reason in why(game().state, seat, *picks)


def test_a_rule_without_a_reason_gets_the_default(monkeypatch):
    monkeypatch.setattr(brute.RULE, "why_not", "")
    assert why(brute_on_quest_4().state, 4, "fail") == catalogue()("why")


def test_the_engine_itself_refuses_as_it_did():
    with pytest.raises(IllegalMove, match="not_for_you"):
        apply(Scenario().send(0).state, Move(0, "card", ("fail",)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refused_word_can_be_explained(language):
    reasons = {
        why(state, seat, word, language=language)
        for game in games_of(single_rule_setups(), range(1))
        for state in game
        if state.prompt and not state.answers
        for seat, legal in state.prompt.legal.items()
        for word in state.prompt.question.offered
        if isinstance(word, str) and word not in legal
    }
    assert len(reasons) > 10
