"""The state at a given move, and a new deal that one seat cannot tell from it."""

from itertools import islice
from random import Random

import pytest

from bot.computer.reading.belief import Belief
from bot.engine import apply, start, view
from bot.engine.dealing import deal
from bot.engine.moments import dealt_again, moments
from bot.engine.presets import Choice
from tests.scenario import random_move, random_setup


def played(seed, setup=None):
    rng = Random(seed)
    state, moves = start(deal(setup or random_setup(rng), rng)), []
    while state.prompt:
        moves.append(random_move(state, rng))
        state, _ = apply(state, moves[-1])
    return list(moments(state.deal, moves))


def again(moment, seat, tries=60):
    rng = Random(0)
    return list(
        islice(dealt_again(moment, seat, islice(Belief(view(moment.state, seat)).casts(rng), tries), rng), 4)
    )


@pytest.mark.parametrize("seed", range(40))
def test_a_new_deal_leaves_the_view_and_its_moves_lead_to_it(seed):
    moment, move = Random(seed).choice(played(seed))
    true = next(dealt_again(moment, move.seat, [moment.state.deal.characters] * 30, Random(0)))
    for new in (moment, true, *again(moment, move.seat)):
        assert view(new.state, move.seat) == view(moment.state, move.seat)
        state = start(new.state.deal)
        for each in new.moves:
            state, _ = apply(state, each)
        assert state == new.state


def test_what_the_seat_cannot_know_is_dealt_again():
    setup = Choice("custom", ("merlin", "percival", "morgana"), ("plots", "excalibur", "lady")).setup(7, 0)
    moment, move = next(
        (moment, move)
        for moment, move in played(3, setup)
        if moment.state.quest == 3 and moment.state.deal.characters[move.seat] == "servant"
    )
    old, deals = moment.state.deal, [new.state.deal for new in again(moment, move.seat)]
    assert len({new.characters for new in deals}) > 1
    assert len({new.decks["plots"] for new in deals}) > 1
    assert {new.decks["plots"][:4] for new in deals} == {old.decks["plots"][:4]}
