from random import Random

import pytest

from bot.engine import IllegalSetup, view
from bot.engine.dealing import deal, set_up
from tests.scenario import Scenario

FIVE = "merlin arthur good_lancelot morgana mordred"
SEVEN = "tristan iseult good_lancelot arthur agravaine oberon mordred"
TEN = "merlin percival tristan iseult guinevere arthur evil_lancelot oberon colgrevance mordred"


def extended(characters):
    return Scenario(characters, ruleset="extended")


def at_quest_four(characters=SEVEN):
    return extended(characters).succeed(2).quest({6: "fail"})


def test_who_knows_what():
    game = extended(TEN)
    assert game.knows(0) == {("evil", 6), ("evil", 7), ("evil", 8)}
    assert game.knows(1) == {("merlin_or_morgana", 0)}
    assert game.knows(2) == {("lover", 3)}
    assert game.knows(4) == {("arthur_or_lancelot", 5), ("arthur_or_lancelot", 6)}
    assert game.knows(5) == {("in_play", key) for key in TEN.split()[:5]}
    assert game.knows(7) == {
        ("evil", 6),
        ("evil", 8),
        ("evil", 9),
        ("in_play", "merlin"),
        ("in_play", "lovers"),
    }
    assert game.knows(8) == {
        ("evil", 6),
        ("evil", 7),
        ("evil", 9),
        ("evil_lancelot", 6),
        ("oberon", 7),
        ("mordred", 9),
    }
    assert game.knows(9) == {("evil", 6), ("evil", 8)}


def test_merlin_sees_good_lancelot_among_evil():
    assert extended(FIVE).knows(0) == {("evil", 2), ("evil", 3)}


def test_the_cast_is_secret():
    assert view(extended(FIVE).state) == view(extended("tristan iseult percival morgana evil_lancelot").state)


@pytest.mark.parametrize(
    ("characters", "key"),
    [
        ("merlin tristan arthur morgana mordred", "needs"),
        ("percival arthur guinevere morgana mordred", "no_target"),
        ("merlin arthur good_lancelot evil_lancelot mordred", "only_one"),
        ("tristan iseult percival evil_lancelot mordred", "nobody_to_see"),
        ("tristan iseult guinevere morgana mordred", "nobody_to_see"),
        ("merlin percival arthur oberon mordred", "wrong_table"),
        ("merlin percival servant morgana mordred", "unknown_character"),
    ],
)
def test_deals_that_cannot_occur(characters, key):
    with pytest.raises(IllegalSetup, match=key):
        extended(characters)


def test_the_dagger_goes_down_the_line_and_its_holder_is_not_told():
    line = ["mordred", "morgana", "evil_lancelot", "agravaine", "colgrevance", "oberon"]
    for seed in range(60):
        dealt = deal(set_up("extended", 5 + seed % 6), Random(seed))
        assert dealt.characters[dealt.dagger] == min(set(dealt.characters) & set(line), key=line.index)
    assert "holds_dagger" not in [event.kind for event in view(extended(FIVE).state, 4).events]


@pytest.mark.parametrize(
    ("cards", "result"), [({2: "reversal"}, "fail"), ({2: "reversal", 3: "fail"}, "success")]
)
def test_reversal_turns_the_result(cards, result):
    assert extended(FIVE).quest(cards).quests == [result]


@pytest.mark.parametrize(("fails", "result"), [([], "success"), ([5], "fail"), ([5, 6], "success")])
def test_reversal_on_the_two_fail_quest(fails, result):
    game = at_quest_four().quest({2: "reversal", **dict.fromkeys(fails, "fail")})
    if game.asked[0] == "betray":
        for seat in game.asked[1]:
            game.do(seat, "betray")
    assert game.quests[3] == result


def test_betrayal_asks_every_member_and_comes_before_the_win():
    game = at_quest_four().quest({4: "fail"})
    assert (game.asked, len(game.quests)) == (("betray", [0, 1, 2, 4]), 3)
    assert (game.legal(0), game.legal(4)) == (set(), {"play"})
    assert game.do(4, "betray", "play").revealed == []
    game.do(0, "betray").do(1, "betray").do(2, "betray")
    assert (game.quests[3], game.revealed) == ("fail", [4])


def test_betrayal_is_asked_even_when_no_betrayer_was_dealt():
    assert (
        at_quest_four("tristan iseult merlin arthur morgana evil_lancelot mordred").quest().asked[0]
        == "betray"
    )


def lost_early():
    return extended(FIVE).quest({3: "fail"}).quest({3: "fail"}).quest({3: "fail"})


def test_redemption_is_offered_without_naming_arthur():
    question = view(lost_early().state).question
    assert (question.move, question.asked, question.offered) == ("redeem", (), (0, 1, 2, 3, 4))


def test_naming_exactly_the_evil_players_leads_to_the_assassination():
    assert lost_early().do(1, "redeem", 4, 3).asked == ("aim", [4])


@pytest.mark.parametrize("named", [(), (2, 3)])
def test_a_silent_or_mistaken_arthur_loses(named):
    assert lost_early().do(1, "redeem", *named).reason == "three_fails"


def test_there_is_no_redemption_on_quest_five_or_after_five_rejections():
    game = extended(FIVE).succeed(2).quest({3: "fail"}).quest({3: "fail"}).quest({3: "fail"})
    assert game.reason == "three_fails"
    assert extended(FIVE).reject(5).reason == "five_rejections"


def test_the_dagger_may_aim_at_lovers_who_are_not_there():
    game = extended(FIVE).succeed(3).do(4, "aim", "lovers").do(4, "assassinate", 0, 1)
    assert game.reason == "assassin_missed"
