from random import Random

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine import State, apply, start
from bot.engine.dealing import deal
from bot.engine.record import play_record, read_record, write_record
from bot.engine.registry import RULESETS, STEPS
from tests.scenario import random_move, random_setup


@settings(max_examples=200)
@given(st.integers(0, 2**32))
def test_a_random_game_ends_and_survives_json_after_every_move(seed):
    rng = Random(seed)
    state = start(deal(random_setup(rng), rng))
    moves = []
    while state.prompt:
        stored = msgspec.json.encode(state)
        restored = msgspec.json.decode(stored, type=State)
        assert restored == state
        moves.append(random_move(state, rng))
        state, events = apply(restored, moves[-1])
        assert msgspec.json.encode(restored) == stored, "apply changed its argument"
        assert state.events == restored.events + events
        assert len(moves) < 1000
    assert state.outcome.winners
    *_, replayed = play_record(read_record(write_record(state.deal, moves).decode()))
    assert replayed == state


def test_no_two_steps_share_a_key():
    steps = {step for ruleset in RULESETS.values() for rule in ruleset.rules for step in rule.steps}
    assert len(steps) == len(STEPS)
