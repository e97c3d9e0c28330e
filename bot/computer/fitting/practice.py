"""From `casual` to `expert`: practice pulls the people's policy towards the moves that win."""

import multiprocessing
import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain, count, islice
from typing import Any

import autograd.numpy as anp
import numpy as np
from autograd.tracer import getval

from bot.computer import judge, network
from bot.computer.acting.policy import BARRED, EVIL, KINDS
from bot.computer.fitting import games, reader, worth
from bot.computer.fitting.descent import Loss, descend, named, surprise
from bot.computer.fitting.policies import Choices, joined
from bot.computer.weights import Weights

# A move whose chance to win is higher by 1 / `PULL` becomes e times likelier than it is among people.
PULL = 150
_BATCHES = 12  # that are learnt from together
GAMES_A_ROUND = _BATCHES * games.GAMES
_STEPS_A_ROUND = 6
# The reader goes over recent batches again, since playing one costs far more than reading it.
_BATCHES_KEPT, _READ_A_STEP, _PEOPLES_A_STEP = 800, 7, 3
_STEP_SIZES = (0.0015, 0.001, 0.0007, 0.0004, 0.0002, 0.00007)
_EVILS_PACE = 0.2  # of learning. Its moves decide more, so at one pace it would keep ahead of Good.
_MOST_RATIO = 2  # of an option's odds now to its odds when it was taken


def practise(
    casual: Weights,
    start: Weights,
    peoples: Sequence[reader.Game],
    rounds: int,
    on_round: Callable[[Weights], None] = lambda _: None,
    seed: int = 0,
) -> Weights:
    """Give the weights of `expert`. Its reader learns from practice and from people's games alike."""
    rng = np.random.default_rng(seed)
    weights = network.new("judge", judge.FEATURES, 1, 96, 1, rng) | named(start, "judge", "reader", *KINDS)
    noted: deque[list[Choices]] = deque(maxlen=_BATCHES_KEPT)
    of_people = chain.from_iterable(reader.losses(peoples, rng) for _ in count())
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # for the workers, whose arrays are small

    def losses(pool: ProcessPoolExecutor) -> Iterator[Loss]:
        ordered = (
            pool.submit(games.play, dict(weights), casual, start, int(rng.integers(1 << 60)))
            for _ in range(rounds * _BATCHES)
        )
        kept: deque[list[reader.Game]] = deque(maxlen=_BATCHES_KEPT)
        playing = deque(islice(ordered, _BATCHES))
        for _ in range(rounds):
            batches = []
            for _ in range(_BATCHES):
                batches.append(playing.popleft().result())
                playing.extend(islice(ordered, 1))
            on_round(weights)
            for step in range(_STEPS_A_ROUND):
                some = batches[step::_STEPS_A_ROUND]
                noted.extend(list(map(worth.only_taken, batch.choices)) for batch in some)
                kept.extend(batch.read for batch in some)
                own = (reader.losses(kept[at], rng) for at in rng.integers(len(kept), size=_READ_A_STEP))
                read = [*chain.from_iterable(own), *islice(of_people, _PEOPLES_A_STEP)]
                yield partial(_loss, some, read, casual)

    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        descend(weights, losses(pool), rounds * _STEPS_A_ROUND, _STEP_SIZES)
    return weights | worth.fit(joined(chain.from_iterable(noted)), rng)


def _loss(batches: Sequence[games.Batch], read: Sequence[Loss], casual: Weights, weights: Weights) -> Any:
    standings = np.concatenate([batch.standings for batch in batches])
    total = surprise(judge.guess(weights, standings), np.concatenate([batch.good_wins for batch in batches]))
    for choices in joined(choices for batch in batches for choices in batch.choices):
        total += _policy_loss(choices, casual, weights)
    readers = named(weights, "reader")
    return total / (len(batches) * games.GAMES) + sum(loss(readers) for loss in read)


def _policy_loss(choices: Choices, casual: Weights, weights: Weights) -> Any:
    """The games lost, plus the distance from what people would do (KL divergence) over `PULL`."""
    now, (odds_then, gain, _) = choices.log_odds(weights), choices.notes.T
    taken = choices.of_taken(now)
    ratio = np.minimum(np.exp(getval(taken)) / odds_then, _MOST_RATIO)
    apart = anp.exp(now) * (now - choices.log_odds(casual)) * (choices.added > BARRED / 2)
    pace = np.where(choices.role == EVIL, _EVILS_PACE, 1)
    return (pace * (apart.sum(axis=1) / PULL - ratio * gain * taken)).sum()
