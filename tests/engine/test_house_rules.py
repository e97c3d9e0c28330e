import pytest

from bot.engine import IllegalMove
from bot.engine.dealing import set_up
from bot.engine.history import rounds
from bot.engine.presets import Choice
from bot.engine.registry import HOUSE_RULES, RULESETS, rulebook
from tests.scenario import FIVE, Scenario

RULE = "no_fifth_vote"


@pytest.mark.parametrize(
    ("ruleset", "cast"), [("avalon", FIVE), ("extended", "merlin percival arthur morgana mordred")]
)
def test_on_each_quest_the_fifth_team_rides_without_a_vote(ruleset, cast):
    game = Scenario(cast, RULE, ruleset=ruleset)
    for team in ([0, 1], [0, 1, 2]):
        assert game.reject(3).propose().asked[0] == "vote"
        assert game.vote(ayes=()).propose().asked == ("card", team)
        with pytest.raises(IllegalMove):
            game.do(0, "vote", "reject")
        last = rounds(game.play().state.events)[-1]
        assert (last.number, last.ayes, last.approved, last.result) == (5, None, True, "success")


def test_excalibur_is_still_given():
    game = Scenario(options=f"{RULE} excalibur")
    for _ in range(5):
        game.propose(1, 2)
        game.do(game.state.leader, "give_excalibur", 2 if game.state.leader == 1 else 1).vote(ayes=())
    assert game.play().asked == ("use_excalibur", [1])


def holding(card):
    deck = rulebook(set_up("avalon", 5, [], ["plots"])).decks["plots"].cards
    game = Scenario(options=f"{RULE} plots", plots=sorted(deck, key=lambda each: each != card))
    return game.do(0, "give_plot", 2)


@pytest.mark.parametrize("card", ["charge", "king_returns"])
def test_a_plot_card_for_votes_is_kept_and_not_offered(card):
    game = holding(card).reject(4).propose()
    assert game.asked == ("card", [0, 1])
    assert [token.kind for token in game.state.tokens] == [card]


def test_an_overturned_fourth_team_is_the_fourth_rejection():
    assert holding("king_returns").reject(3).send().do(2, "king_returns", "play").propose().asked[0] == "card"


def test_both_rulesets_have_the_house_rules_and_big_box_draws_none():
    assert RULE in HOUSE_RULES
    assert all(set(HOUSE_RULES) <= set(ruleset.options) for ruleset in RULESETS.values())
    assert not any(Choice("big_box").setup(8, seed).has(*HOUSE_RULES) for seed in range(100))
