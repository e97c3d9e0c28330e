"""The Lady, Excalibur, the Trapper and the plot cards."""

from collections import Counter

import pytest

from bot.engine import view
from bot.engine.rules.plots.deck import COPIES
from tests.scenario import FIVE, SEVEN, Scenario


def plots(*gifts):
    """Seven players, and the Leader has given these (card, seat) pairs."""
    top = [card for card, _ in gifts]
    game = Scenario(
        SEVEN, "plots", plots=[*top, *sorted((COPIES - Counter(top)).elements(), key="charge".__ne__)]
    )
    for card, seat in gifts:
        if game.asked[0] == "next_plot":
            game.do(0, "next_plot", card)
        game.do(0, "give_plot", seat)
    return game


def test_the_lady_starts_below_the_leader_and_passes_to_whom_she_checks():
    game = Scenario(FIVE, "lady").succeed(2)
    assert game.asked == ("lady", [4])
    game.do(4, "lady", 0).quest({3: "fail"})
    assert ("showed_good", 0) in game.knows(4)
    assert game.legal(0) == {1, 2, 3}


def test_the_lady_is_not_used_once_a_side_has_three():
    assert Scenario(FIVE, "lady").succeed(2).do(4, "lady", 0).succeed().asked[0] == "assassinate"


def test_excalibur_goes_to_a_member_other_than_the_leader_before_the_vote():
    game = Scenario(FIVE, "excalibur").propose(0, 3)
    assert (game.asked[0], game.legal(0)) == ("give_excalibur", {3})


@pytest.mark.parametrize(("card", "result"), [("fail", "success"), ("success", "fail")])
def test_excalibur_turns_a_card_and_only_its_bearer_sees_it(card, result):
    game = Scenario(FIVE, "excalibur").propose(2, 3).do(0, "give_excalibur", 2).vote().play({3: card})
    assert game.do(2, "use_excalibur", 3).quests == [result]
    assert [seat for seat in game.seats if (f"played_{card}", 3) in game.knows(seat)] == [2]


def test_the_trapper_adds_a_member_and_sets_a_card_aside():
    game = Scenario(FIVE, "trapper").quest({3: "fail"})
    assert len(game.state.team) == 3
    assert game.do(0, "trap", 3).quests == ["success"]
    assert ("played_fail", 3) in game.knows(0)


def test_a_trapped_message_leaves_no_token_and_is_still_spent():
    game = Scenario("senior_messenger junior_messenger servant evil_messenger assassin", "trapper")
    game.quest({0: "good_message"}).do(0, "trap", 0).quest({0: "good_message"}).do(1, "trap", 0)
    assert view(game.state).tokens == ()
    assert game.send(0).legal(0) == {"success"}


def test_the_leader_keeps_no_plot_card_and_picks_one_only_if_they_differ():
    game = Scenario(SEVEN, "plots", plots=sorted(COPIES.elements()))
    assert (game.asked[0], game.legal(0)) == ("give_plot", {1, 2, 3, 4, 5, 6})


def test_are_you_the_one_checks_a_neighbour():
    game = plots(("are_you_the_one", 6))
    assert game.legal(6) == {0, 5}
    assert ("showed_good", 0) in game.do(6, "check_neighbour", 0).knows(6)


def test_show_your_strength_checks_the_leader():
    assert plots(("show_your_strength", 2)).knows(2) == {("showed_good", 0)}


def test_show_your_true_nature_shows_the_receiver_to_another():
    assert plots(("show_your_true_nature", 5)).do(5, "show_to", 2).knows(2) == {("showed_evil", 5)}


def test_restore_your_honor_takes_a_held_card():
    game = plots(("charge", 1), ("restore_your_honor", 2)).do(2, "restore_from", 1)
    assert [(token.kind, token.seat) for token in view(game.state).tokens] == [("charge", 2)]


def test_lead_to_victory_seizes_the_lead_and_closes_its_window():
    game = plots(("lead_to_victory", 3), ("lead_to_victory", 5)).reject()
    assert game.do(3, "lead_to_victory", "play").asked == ("propose", [3])
    assert game.state.rejections == 1
    assert game.reject().do(5, "lead_to_victory").asked == ("propose", [4])


def test_the_king_returns_overturns_a_team_and_can_be_the_fifth_rejection():
    game = plots(("king_returns", 2), ("king_returns", 5)).reject(4).send()
    assert game.asked == ("king_returns", [5])
    assert game.do(5, "king_returns").do(2, "king_returns", "play").reason == "five_rejections"


def test_we_found_you_shows_a_card_that_cannot_then_be_ambushed():
    game = plots(("we_found_you", 1), ("ambush", 2)).send(4, 5).do(1, "we_found_you", 4).play({4: "fail"})
    assert [(e.actor, e.words) for e in view(game.state).events if e.kind == "played_face_up"] == [
        (4, ("fail",))
    ]
    assert game.legal(2) == {5}


def test_an_ambush_with_no_card_to_look_at_is_skipped_and_kept():
    game = plots(("ambush", 1), ("ambush", 2)).send(2, 4).play({4: "fail"}).do(1, "ambush", 4)
    assert ("played_fail", 4) in game.knows(1)
    assert game.quests == ["fail"]
    assert [token.seat for token in view(game.state).tokens if token.kind == "ambush"] == [2]


def test_charge_holders_vote_first_together_and_openly():
    game = plots(("charge", 1), ("charge", 4)).propose()
    assert game.asked == ("vote", [1, 4])
    game.do(1, "vote", "reject").do(4, "vote", "approve")
    assert [e.words for e in view(game.state).events if e.kind == "voted_openly"] == [
        ("reject",),
        ("approve",),
    ]
    assert game.vote(ayes=[0, 2, 3]).asked[0] == "card"
