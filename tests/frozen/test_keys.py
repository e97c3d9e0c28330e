"""A running game is stored with the keys of the steps that it has yet to run, so those keys never change."""

from bot.engine.order import ORDER
from bot.engine.registry import STEPS
from tests.frozen.files import stored_games
from tests.scenario import random_game

# No prompt can be open while one of these is on the agenda.
NEVER_STORED = set(
    """aim are_you_the_one assassinate brief_players check_loyalty cleric_checks count_to_three
    draw_allegiance lay_out_allegiance lead_to_victory offer_lady offer_redemption place_lady
    recruit restore_your_honor rogue_wins_alone show_revealer show_your_strength
    show_your_true_nature watch""".split()
)


def test_the_frozen_games_hold_every_step_that_can_be_stored_and_no_other():
    games = list(stored_games())
    assert {step for game in games for step, _ in game["agenda"]} == set(STEPS) - NEVER_STORED
    assert {game["phase"] for game in games} <= set(ORDER)


def test_no_game_waits_with_a_step_that_is_listed_as_never_stored():
    waiting = {task.step for seed in range(300) for state in random_game(seed) for task in state.agenda}
    assert len(waiting) > len(STEPS) / 2
    assert not waiting & NEVER_STORED
