"""What is stored of answers and votes, and what a record keeps of it."""

from random import Random

import pytest

from bot.engine import Move, apply
from bot.engine.presets import Choice
from bot.engine.record import MOST_MOVES, play_record, read_record, write_record
from bot.model.people import Seat
from bot.model.place import Place
from bot.model.seats.motions import Motion
from bot.model.table import Table
from bot.tables.past.export import record_moves
from bot.tables.play import playing
from tests.scenario import Scenario, random_game, random_move


def test_repeating_a_vote_changes_nothing_and_changing_it_does():
    seats = tuple(Seat(seat, "P") for seat in range(5))
    game = Scenario().propose().do(0, "vote", "reject").state
    table = Table(id=1, place=Place(2, 3), opened_at=0, seats=seats, choice=Choice(), game=game)
    assert playing.play(table, Move(0, "vote", ("reject",)), "person") is table
    assert playing.play(table, Move(0, "vote", ("approve",)), "person").game.answers == {0: ("approve",)}


@pytest.mark.parametrize("seed", range(10))
def test_a_record_of_any_number_of_changed_answers_replays_to_the_same_game(seed):
    state, rng, stored = next(random_game(seed)), Random(seed), []
    while state.prompt:
        moves = [random_move(state, rng)]
        question = state.prompt.question
        if question.move == "vote" and state.answers:
            changes = MOST_MOVES if len(stored) < MOST_MOVES else 3
            voters = list(state.answers)
            moves[:0] = [
                Move(rng.choice(voters), "vote", (rng.choice(question.offered),)) for _ in range(changes)
            ]
            moves.insert(1, Move(0, "claim", (1, "good")))
        for move in moves:
            state, _ = apply(state, move)
        stored += moves
    assert len(stored) > MOST_MOVES
    *_, replayed = play_record(
        read_record(write_record(state.deal, record_moves(state.deal, stored)).decode())
    )
    assert replayed == state


def test_moves_that_the_rules_now_refuse_are_exported_as_stored():
    stored = [Move(0, "propose", (0, 1)), Move(0, "duel", (1,))]
    assert record_moves(Scenario().state.deal, stored) == stored


@pytest.mark.parametrize(
    ("key", "motion"),
    [
        ("cover:None", Motion("hand_over", None)),
        ("cover:4", Motion("hand_over", 4)),
        ("take:0", Motion("take", 0)),
        ("take:0:7", Motion("take", 0, 7)),
        ("abandon:1", Motion("abandon", 1)),
    ],
)
def test_motions_keep_their_stored_keys(key, motion):
    assert (Motion.parse(key), motion.key) == (motion, key)
