from random import Random

import pytest

from bot.computer.reading.deduction import certain_side
from bot.computer.reading.verdicts import verdicts
from bot.engine import view
from tests.scenario import FIVE, Scenario, random_game

MORDRED = "merlin percival servant mordred assassin"
OBERON = "merlin percival servant servant oberon morgana assassin"


@pytest.mark.parametrize(
    ("cast", "speaker", "subject", "side", "verdict"),
    [
        (FIVE, 0, 2, "evil", "lie"),  # Merlin sees all Evil
        (MORDRED, 0, 2, "evil", "mistake"),  # unless one is hidden
        (MORDRED, 0, 4, "good", "lie"),
        (FIVE, 1, 2, "evil", "mistake"),
        (FIVE, 4, 2, "evil", "lie"),
        (FIVE, 4, 3, "good", "lie"),
        (OBERON, 6, 4, "good", "guess"),
        (OBERON, 4, 2, "evil", "guess"),
        ("merlin percival untrustworthy_servant morgana assassin", 0, 2, "evil", "mistake"),
        ("merlin percival untrustworthy_servant morgana assassin", 0, 3, "good", "lie"),
    ],
)
def test_a_claim_is_judged_by_what_the_deal_showed(cast, speaker, subject, side, verdict):
    assert list(verdicts(Scenario(cast).do(speaker, "claim", subject, side).state)) == [verdict]


def test_a_quest_proves_something_only_from_then_on():
    game = Scenario().do(2, "claim", 3, "good").quest({2: "success", 3: "fail"}).do(2, "claim", 3, "good")
    assert list(verdicts(game.state)) == ["mistake", "lie"]


def test_a_players_own_card_counts_unless_another_may_have_played_it():
    game = Scenario(OBERON).quest({4: "fail", 6: "success"}).do(6, "claim", 4, "good")
    assert list(verdicts(game.state)) == ["lie"]
    assert list(verdicts(game.state, {6})) == ["guess"]


def test_after_a_switch_merlin_may_be_honestly_wrong():
    cast = "merlin servant servant good_lancelot evil_lancelot minion assassin"
    cards = ["no_change", "switch", "no_change", "no_change", "no_change"]
    game = Scenario(cast, "lancelot_1", allegiance=cards).do(0, "claim", 3, "evil").succeed()
    game.do(0, "claim", 3, "good").do(0, "claim", 4, "good").do(6, "claim", 4, "evil")
    assert list(verdicts(game.state)) == ["lie", "mistake", "true", "lie"]


def test_nobody_is_ever_certain_of_what_is_false():
    certain = 0
    for seed in range(120):
        states, rng = list(random_game(seed)), Random(seed)
        for state in [*rng.sample(states, 2), states[-1]]:
            seats = range(state.setup.players)
            own = view(state, rng.choice(seats))
            for seat in seats:
                side = certain_side(own, seat)
                assert side == state.sides[seat] or (side is None and seat != own.seat), seed
                certain += side is not None and seat != own.seat
    assert certain > 500
