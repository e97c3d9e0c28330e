import pytest

from bot.engine import IllegalMove, Move, apply, view
from tests.scenario import FIVE, SEVEN, Scenario


def plain(players):
    evil = {5: 2, 6: 2, 7: 3, 8: 3, 9: 3, 10: 4}[players]
    return Scenario("servant " * (players - evil) + "minion " * evil)


@pytest.mark.parametrize(
    ("players", "sizes"),
    [(5, "23233"), (6, "23434"), (7, "23344"), (8, "34455"), (9, "34455"), (10, "34455")],
)
def test_team_sizes_follow_the_table_size(players, sizes):
    assert plain(players).state.team_sizes == tuple(map(int, sizes))


def test_a_tie_rejects_and_the_lead_moves_up():
    game = plain(6).propose().vote(ayes=[0, 1, 2])
    assert game.asked == ("propose", [1])


def test_the_lead_moves_up_after_a_quest_and_wraps_round():
    assert Scenario(leader=4).quest().asked == ("propose", [0])


def test_five_rejections_in_one_quest_win_for_evil():
    game = Scenario().reject(5)
    assert (game.reason, game.winners) == ("five_rejections", [3, 4])


def test_a_quest_resets_the_rejections():
    assert Scenario().reject(4).quest().reject(4).reason is None


def test_good_may_only_succeed():
    game = Scenario().send(0, 3)
    assert (game.legal(0), game.legal(3)) == ({"success"}, {"success", "fail"})


def test_one_fail_fails_a_quest_and_three_failures_win_for_evil():
    game = Scenario().quest({3: "fail"}).quest({3: "fail"}).quest({4: "fail"})
    assert (game.quests, game.reason) == (["fail"] * 3, "three_fails")


@pytest.mark.parametrize(
    ("cast", "fails", "result"), [(FIVE, [4], "fail"), (SEVEN, [4], "success"), (SEVEN, [4, 5], "fail")]
)
def test_quest_four_takes_two_fails_from_seven_players(cast, fails, result):
    game = Scenario(cast).succeed(2).quest({4: "fail"}).quest(dict.fromkeys(fails, "fail"))
    assert game.quests[3] == result


def test_without_merlin_three_successes_win_outright():
    game = plain(5).succeed(3)
    assert (game.reason, game.winners) == ("three_successes", [0, 1, 2])


@pytest.mark.parametrize(
    ("named", "reason", "winners"), [(0, "assassin_hit", [3, 4]), (1, "assassin_missed", [0, 1, 2])]
)
def test_the_dagger_decides_after_three_successes(named, reason, winners):
    game = Scenario().succeed(3).do(4, "assassinate", named)
    assert (game.reason, game.winners) == (reason, winners)


def test_the_dagger_may_name_any_other_player():
    assert Scenario().succeed(3).legal(4) == {0, 1, 2, 3}


def test_who_sees_whom():
    game = Scenario("merlin percival servant servant servant servant morgana mordred oberon assassin")
    assert game.knows(0) == {("evil", 6), ("evil", 8), ("evil", 9)}
    assert game.knows(1) == {("merlin_or_morgana", 0), ("merlin_or_morgana", 6)}
    assert game.knows(2) == game.knows(8) == set()
    assert game.knows(7) == {("evil", 6), ("evil", 9)}


def test_a_later_answer_stands_while_the_prompt_is_open():
    game = Scenario().propose().do(0, "vote", "reject").do(0, "vote", "approve").vote(ayes=[1, 2])
    assert game.asked[0] == "card"


def test_cards_are_shown_by_kind():
    shown = [
        e for e in view(Scenario().quest({3: "fail", 4: "success"}).state).events if e.kind == "cards_shown"
    ]
    assert [(event.words, event.seats) for event in shown] == [(("success", "fail"), ())]


def test_a_claim_changes_no_rule():
    game = Scenario().propose().do(1, "vote", "approve").do(2, "claim", 3, "evil")
    assert game.asked == ("vote", [0, 2, 3, 4])
    assert view(game.state).events[-1].words == ("evil",)


@pytest.mark.parametrize(
    ("move", "key"),
    [
        (Move(1, "propose", (0, 1)), "not_your_turn"),
        (Move(-1, "propose", (0, 1)), "not_your_turn"),
        (Move(0, "vote", ("approve",)), "wrong_move"),
        (Move(0, "propose", ()), "pick_count"),
        (Move(0, "propose", (1, 1)), "pick_count"),
        (Move(0, "propose", (1, 5)), "not_offered"),
        (Move(0, "claim", (0, "good")), "bad_claim"),
        (Move(7, "claim", (0, "good")), "bad_claim"),
        (Move(0, "claim", (1, "merlin")), "bad_claim"),
    ],
)
def test_an_illegal_move_names_its_reason(move, key):
    with pytest.raises(IllegalMove, match=key):
        apply(Scenario().state, move)


def test_nothing_is_legal_after_the_end():
    with pytest.raises(IllegalMove, match="game_over"):
        Scenario().reject(5).do(0, "claim", 1, "good")
