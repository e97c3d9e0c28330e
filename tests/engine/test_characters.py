"""The Big Box characters."""

import pytest

from bot.engine import IllegalSetup, view
from tests.scenario import Scenario

NO_SWITCH_AT_FIRST = ["no_change", "switch", "no_change", "no_change", "switch"]
LANCELOTS = "merlin good_lancelot servant evil_lancelot assassin"
ROGUES = "good_rogue servant servant evil_rogue minion"
SORCERERS = "good_sorcerer servant servant servant evil_sorcerer minion minion"
MESSENGERS = "senior_messenger junior_messenger servant evil_messenger assassin"


def watched_quest(game, cards, watch=None):
    game.send(*cards)
    if game.asked[0] == "watch":
        game.do(game.state.leader, "watch", watch or next(s for s in game.state.team if s not in cards))
    return game.play(cards)


def test_the_cleric_checks_the_first_leader_and_is_not_named():
    game = Scenario("cleric servant servant minion minion", leader=3)
    assert game.knows(0) == {("showed_evil", 3)}
    assert all(event.actor is None for event in view(game.state).events)


def test_the_troublemaker_shows_evil_but_does_not_fool_merlin():
    game = Scenario("troublemaker cleric merlin minion assassin")
    assert game.knows(1) == {("showed_evil", 0)}
    assert game.knows(2) == {("evil", 3), ("evil", 4)}


def test_the_trickster_chooses_what_to_show():
    game = Scenario("trickster cleric servant servant minion").do(0, "show_loyalty", "good")
    assert game.knows(1) == {("showed_good", 0)}


def test_with_the_trickster_in_play_even_a_cleric_who_leads_is_asked():
    game = Scenario("cleric servant servant trickster minion")
    assert (game.asked, game.legal(0)) == (("show_loyalty", [0]), {"good"})


def test_the_lunatic_must_fail():
    assert Scenario("servant servant servant lunatic minion").send(3).legal(3) == {"fail"}


def test_the_brute_may_fail_only_the_first_three_quests():
    game = Scenario("servant servant servant brute minion").succeed(2).quest({3: "fail"})
    assert game.send(3).legal(3) == {"success"}


def test_the_revealer_is_shown_at_the_second_failure():
    game = Scenario("servant servant servant revealer minion").quest({4: "fail"})
    assert game.revealed == []
    assert game.quest({4: "fail"}).revealed == [3]


def test_the_untrustworthy_servant_knows_the_dagger_and_looks_evil_to_merlin():
    game = Scenario("merlin untrustworthy_servant servant minion assassin")
    assert game.knows(1) == {("dagger", 4)}
    assert ("evil", 1) in game.knows(0)


def test_a_recruited_servant_takes_the_dagger_and_wins_with_evil():
    game = Scenario("merlin untrustworthy_servant servant minion assassin").succeed(3).do(4, "recruit", 1)
    assert game.do(1, "assassinate", 0).winners == [1, 3, 4]


def test_after_a_wrong_recruitment_the_assassination_goes_on():
    game = Scenario("merlin untrustworthy_servant servant minion assassin").succeed(3).do(4, "recruit", 0)
    assert game.do(4, "assassinate", 2).winners == [0, 1, 2]


def test_classic_lancelots_know_each_other():
    game = Scenario(LANCELOTS)
    assert (game.knows(1), game.knows(3)) == ({("lancelot", 3)}, {("lancelot", 1), ("evil", 4)})


def test_under_a_variant_the_lancelots_see_nobody_and_evil_knows_its_own():
    game = Scenario(LANCELOTS, "lancelot_1", allegiance=NO_SWITCH_AT_FIRST)
    assert game.knows(1) == game.knows(3) == set()
    assert game.knows(4) == {("evil", 3), ("lancelot", 3)}


def test_a_switch_swaps_the_lancelots_cards_and_whom_they_win_with():
    game = Scenario(LANCELOTS, "lancelot_1", allegiance=NO_SWITCH_AT_FIRST).succeed().send(1, 3)
    assert (game.legal(1), game.legal(3)) == ({"success", "fail"}, {"success"})
    assert game.play().reject(5).winners == [1, 4]


def test_variant_two_shows_all_allegiance_cards_and_binds_the_evil_lancelot_to_fail():
    game = Scenario(LANCELOTS, "lancelot_2", allegiance=NO_SWITCH_AT_FIRST)
    assert [token.kind for token in view(game.state).tokens] == NO_SWITCH_AT_FIRST
    assert game.quest({0: "success", 2: "success"}).send(1).legal(1) == {"fail"}


@pytest.mark.parametrize(
    ("details", "key"),
    [
        ({"allegiance": ["no_change"] * 5}, "bad_deck"),
        ({}, "bad_deck"),
        ({"dagger": 3, "allegiance": NO_SWITCH_AT_FIRST}, "bad_dagger"),
    ],
)
def test_variant_one_refuses_an_impossible_deal(details, key):
    with pytest.raises(IllegalSetup, match=key):
        Scenario(LANCELOTS, "lancelot_1", **details)


def test_the_evil_rogue_neither_sees_nor_is_seen():
    game = Scenario("merlin servant servant evil_rogue assassin")
    assert (game.knows(0), game.knows(3), game.knows(4)) == ({("evil", 4)}, set(), set())


def test_the_watch_starts_on_quest_three_at_five_players_and_takes_the_rogue_card():
    game = Scenario(ROGUES).succeed(2).send(0).do(2, "watch", 0)
    assert game.legal(0) == {"success"}


@pytest.mark.parametrize(
    ("seat", "card", "reason"), [(0, "rogue_success", "good_rogue"), (3, "rogue_fail", "evil_rogue")]
)
def test_a_rogue_wins_alone_with_the_third_result_and_an_earlier_token(seat, card, reason):
    game = Scenario(ROGUES)
    for _ in range(3):
        watched_quest(game, {seat: card})
    assert (game.reason, game.winners, game.partial) == (reason, [seat], [])


def test_any_other_win_is_partial_for_a_rogue():
    game = watched_quest(Scenario(ROGUES).succeed(2), {0: "rogue_success"})
    assert (game.reason, game.winners, game.partial) == ("three_successes", [1, 2], [0])


@pytest.mark.parametrize(
    ("cards", "result"),
    [({0: "magic"}, "fail"), ({0: "magic", 5: "fail"}, "success"), ({0: "magic", 4: "magic"}, "success")],
)
def test_an_odd_number_of_magic_cards_turns_the_result(cards, result):
    assert Scenario(SORCERERS).quest(cards).quests == [result]


def test_the_evil_sorcerer_has_no_fail_and_may_be_hidden():
    assert Scenario(SORCERERS).send(4).legal(4) == {"success", "magic"}
    hidden = Scenario(SORCERERS, "hidden_sorcerer")
    assert (hidden.knows(4), hidden.knows(5)) == (set(), {("evil", 6)})


def test_a_good_messenger_has_two_messages():
    game = Scenario(MESSENGERS).quest({0: "good_message"}).quest({0: "good_message"}).send(0, 1)
    assert (game.legal(0), game.legal(1)) == ({"success"}, {"success", "good_message"})


@pytest.mark.parametrize(
    ("good_card", "evil_card", "last_card", "result"),
    [
        ("good_message", "fail", "fail", "success"),
        ("success", "evil_message", "success", "fail"),
        ("good_message", "evil_message", "fail", "fail"),
        ("good_message", "evil_message", "success", "success"),
    ],
)
def test_backup_decides_quest_five_unless_both_sides_have_it(good_card, evil_card, last_card, result):
    game = Scenario(MESSENGERS).quest({0: good_card}).quest({0: good_card})
    game.quest({3: evil_card}).quest({3: evil_card}).quest({1: good_card, 4: last_card})
    assert game.quests[4] == result


def test_the_senior_messenger_may_know_the_junior():
    assert Scenario(MESSENGERS).knows(0) == set()
    assert Scenario(MESSENGERS, "senior_knows_junior").knows(0) == {("junior_messenger", 1)}


@pytest.mark.parametrize(("named", "reason"), [((1, 0), "assassin_hit"), ((0, 2), "assassin_missed")])
def test_the_dagger_must_name_both_messengers(named, reason):
    assert Scenario(MESSENGERS).succeed(3).do(4, "assassinate", *named).reason == reason


def test_with_merlin_and_messengers_the_dagger_first_aims():
    game = Scenario(MESSENGERS.replace("servant", "merlin")).succeed(3)
    assert game.legal(4) == {"merlin", "messengers"}
    assert game.do(4, "aim", "merlin").do(4, "assassinate", 2).reason == "assassin_hit"
