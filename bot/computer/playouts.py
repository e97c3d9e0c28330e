"""Trying two options in many games that a seat could be in. The true deal counts for no more than another."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from bot.computer import judge, simulation
from bot.computer.acting.mind import Picks
from bot.computer.reading.belief import Belief
from bot.computer.weights import shipped
from bot.engine import Move, State, apply, view
from bot.engine.moments import Moment, dealt_again

_CASTS_TRIED = 20  # for each deal that is wanted
_EXPERT = simulation.Computer(talks=False)


def losses(moment: Moment, made: Move, better: Picks, seeds: range, prompts: int | None) -> Iterator[float]:
    """Give what a move loses beside another, deal by deal. `expert` plays on for so many prompts."""
    rng, weights, seat = Random(seeds.start), shipped("expert"), made.seat
    casts = islice(Belief(view(moment.state, seat), weights).casts(rng), _CASTS_TRIED * len(seeds))

    def chance(state: State, move: Move, seed: int) -> float:
        played = simulation.prompts(apply(state, move)[0], lambda *_: _EXPERT, seed)
        *_, last = islice(played, prompts)
        if last.outcome:
            return float(seat in last.outcome.winners)
        good_wins = judge.chance(last, weights)
        return good_wins if last.sides[seat] == "good" else 1 - good_wins

    for seed, new in zip(seeds, dealt_again(moment, seat, casts, rng), strict=False):
        yield chance(new.state, made._replace(picks=better), seed) - chance(new.state, made, seed)
