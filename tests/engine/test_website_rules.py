"""The rules that the Avalon websites have, and the Big Box has not."""

from random import Random

import pytest

from bot.computer import decide
from bot.computer.reading.belief import Belief
from bot.engine import IllegalSetup, view
from bot.engine.dealing import character_with_dagger, refusals, set_up
from tests.scenario import FIVE, SEVEN, Scenario


def suspicion(game, seat):
    belief = Belief(view(game.state, seat))
    return belief.suspicion(belief.odds)


def refused(characters, options="", players=7):
    return [
        refusal.key for refusal in refusals(set_up("avalon", players, characters.split(), options.split()))
    ]


def test_the_lovers_know_each_other_and_a_computer_goes_by_that():
    game = Scenario("tristan merlin iseult minion assassin")
    assert (game.knows(0), game.knows(2)) == ({("lover", 2)}, {("lover", 0)})
    assert suspicion(game, 0)[2] == pytest.approx(0)


def test_the_lovers_come_together_and_bring_the_dagger():
    assert refused("tristan") == ["needs"]
    assert "assassin" in set_up("avalon", 5, ["tristan", "iseult"]).cast
    assert refused("tristan iseult assassin") == []


@pytest.mark.parametrize(("named", "reason"), [((0, 2), "assassin_hit"), ((0, 1), "assassin_missed")])
def test_beside_merlin_the_dagger_first_says_that_it_aims_at_the_lovers(named, reason):
    game = Scenario("tristan merlin iseult minion assassin").succeed(3)
    assert game.legal(4) == {"merlin", "lovers"}
    assert game.do(4, "aim", "lovers").do(4, "assassinate", *named).reason == reason


@pytest.mark.parametrize(
    ("checked", "learned"), [(4, {("showed_evil", 4), ("morgana", 4)}), (0, {("showed_good", 0)})]
)
def test_the_lady_of_the_sea_shows_only_an_evil_players_character(checked, learned):
    game = Scenario(SEVEN, "lady_of_the_sea", leader=3).succeed(2).do(2, "lady", checked)
    assert game.knows(2) == learned
    assert suspicion(game, 2)[checked] == pytest.approx(float(checked == 4))
    game.quest({5: "fail"})
    assert game.asked == ("lady", [checked])
    assert 2 not in game.legal(checked)


def test_a_computer_that_is_shown_mordred_knows_whom_merlin_cannot_see():
    def hunt(option):
        game = Scenario("merlin servant servant servant mordred minion assassin", option)
        game.quest({4: "success"}).quest({5: "success"})
        return Belief(view(game.do(6, "lady", 4).state, 6)).target_odds().tolist()

    assert hunt("lady_of_the_sea") != pytest.approx(hunt("lady"))


@pytest.mark.parametrize(
    ("characters", "option"),
    [("", "lady"), ("trickster", ""), ("troublemaker", ""), ("good_lancelot evil_lancelot", "lancelot_1")],
)
def test_the_lady_of_the_sea_is_refused_where_she_could_be_fooled_or_doubled(characters, option):
    assert refused(characters, f"lady_of_the_sea {option}") == ["only_one"]


def test_the_ref_checks_after_each_failure_but_the_third_and_never_goes_back():
    game = Scenario(FIVE, "ref_of_the_rain", leader=3).quest({3: "fail"}).do(2, "ref", 3)
    assert game.knows(2) == {("showed_evil", 3)}
    assert suspicion(game, 2)[3] == pytest.approx(1)
    assert game.succeed().asked[0] == "propose"
    assert game.quest({3: "fail"}).asked == ("ref", [3])
    assert game.legal(3) == {0, 1, 4}
    assert game.do(3, "ref", 0).quest({3: "fail"}).reason == "three_fails"


@pytest.mark.parametrize("lady", ["lady", "lady_of_the_sea"])
def test_the_ref_starts_below_a_lady_and_goes_after_her(lady):
    game = Scenario(FIVE, f"{lady} ref_of_the_rain").succeed().quest({3: "fail"})
    assert game.asked == ("lady", [4])
    assert game.do(4, "lady", 0).asked == ("ref", [3])


def test_a_computer_does_not_spend_the_ref_on_somebody_whom_it_knows():
    game = Scenario(FIVE, "ref_of_the_rain", leader=3).quest({2: "success", 3: "fail"})
    assert all(decide(view(game.state, 2), Random(seed)).picks != (3,) for seed in range(10))


SMALL_DECK = "charge restore_your_honor ambush ambush king_returns lead_to_victory lead_to_victory".split()


def test_at_five_one_plot_card_is_drawn_for_each_quest():
    game = Scenario(FIVE, "plots", plots=SMALL_DECK).do(0, "give_plot", 2)
    assert game.asked == ("propose", [0])
    assert game.propose().asked == ("vote", [2])
    assert game.vote().play().do(1, "give_plot", 3).asked == ("restore_from", [3])


def test_the_plot_deck_must_be_the_one_for_the_tables_size():
    for characters, deck in ((FIVE, ["we_found_you", *SMALL_DECK[1:]]), (SEVEN, SMALL_DECK)):
        with pytest.raises(IllegalSetup, match="bad_deck"):
            Scenario(characters, "plots", plots=deck)


def test_evil_knows_hitberon_by_name_and_he_knows_nobody():
    game = Scenario("merlin servant servant servant hitberon morgana assassin")
    assert game.knows(4) == set()
    assert game.knows(5) == {("evil", 4), ("evil", 6), ("hitberon", 4)}
    assert ("evil", 4) in game.knows(0)
    assert suspicion(game, 5)[4] == pytest.approx(1)


def test_only_a_check_shows_the_wraith():
    game = Scenario("merlin servant servant servant wraith morgana assassin", "lady", leader=3)
    assert (game.knows(4), game.knows(5), game.knows(0)) == (set(), {("evil", 6)}, {("evil", 5), ("evil", 6)})
    assert game.succeed(2).do(2, "lady", 4).knows(2) == {("showed_evil", 4)}


@pytest.mark.parametrize(
    ("evil", "holder"),
    [("oberon hitberon", "hitberon"), ("wraith oberon", "oberon"), ("wraith evil_rogue", "wraith")],
)
def test_hitberon_and_the_wraith_stand_on_either_side_of_oberon_in_line_for_the_dagger(evil, holder):
    setup = set_up("avalon", 5, ["merlin", *evil.split()])
    assert character_with_dagger(setup, setup.cast) == holder


@pytest.mark.parametrize(("others", "seat"), [("", 2), ("lady", 1), ("lady ref_of_the_rain", 0)])
def test_the_sire_starts_in_the_first_free_seat_and_shows_his_holder_last(others, seat):
    game = Scenario(SEVEN, f"{others} sire_of_the_sea", leader=3).succeed().quest({4: "fail"})
    while game.asked[0] != "sire":
        game.do(game.asked[1][0], game.asked[0], 6)
    assert game.asked == ("sire", [seat])
    assert game.do(seat, "sire", 5).knows(5) >= {("showed_good", seat)}
    assert game.asked[0] == "propose"


def test_an_evil_computer_shows_itself_to_an_ally_with_the_sire():
    game = Scenario(SEVEN, "sire_of_the_sea", leader=5).succeed(2)
    assert {decide(view(game.state, 4), Random(seed)).picks for seed in range(8)} <= {(5,), (6,)}
