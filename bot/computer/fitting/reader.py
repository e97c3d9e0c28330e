"""Fitting the reader: to find the true deal, from the whole of a game or from its beginning."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

import numpy as np
from autograd.extend import defvjp, primitive
from scipy.sparse import csr_array

from bot.computer import network
from bot.computer.arrays import Floats, score
from bot.computer.fitting.descent import Loss, descend, log_softmax, size_of
from bot.computer.reading import moves
from bot.computer.reading.clues import fits_the_cards
from bot.computer.reading.deals import Deals, deals_of
from bot.computer.reading.parts import cast_of
from bot.computer.weights import Weights
from bot.engine import State
from bot.engine.history import rounds
from bot.engine.state import Setup

EPOCHS = 20
_BATCH = 32
_HIDDEN = 64
_SHRINK = 6e-3
_CUT_SHORT = 0.4  # of games, so that it is right early in a game too
_STEP_SIZES = (0.005, 0.002, 0.0007, 0.0002, 0.00005)


class Game(NamedTuple):
    setup: Setup
    steps: moves.Seen  # each array has a first axis, of steps
    by_the_cards: Floats  # scores by step and Evil set
    deal: int


def for_the_reader(state: State) -> Game:
    deals, players = deals_of(state.setup), state.setup.players
    past, steps, cards = moves.Past.at_the_deal(players), [], []
    for played in rounds(state.events):
        for step in moves.STEPS[: 1 + (played.ayes is not None) + bool(played.result)]:
            steps.append(moves.seen(step, played, past, deals))
            cards.append(score(fits_the_cards((played,) * (step == moves.CARDS), deals.sets)))
        past = past.after(played)
    fits = [deals.may_be(key, seat) for seat, key in enumerate(state.deal.characters)]
    arrays = moves.Seen(*map(np.stack, zip(*steps, strict=True)))
    return Game(state.setup, arrays, np.array(cards, dtype=np.float32), int(np.all(fits, axis=0).argmax()))


def fit(games: Sequence[Game], rng: np.random.Generator) -> Weights:
    weights = network.new("reader", moves.SEAT_FEATURES, moves.ROUND_FEATURES, _HIDDEN, moves.OUTPUTS, rng)
    every = [loss for _ in range(EPOCHS) for loss in losses(games, rng)]
    return descend(weights, iter(every), len(every), _STEP_SIZES)


def losses(games: Iterable[Game], rng: np.random.Generator) -> Iterator[Loss]:
    """Go once through the games, in batches that have the same deals."""
    alike = defaultdict(list)
    for game in games:
        alike[game.setup.players, *cast_of(game.setup).parts].append(game)
    batches = []
    for some in alike.values():
        lengths = [len(game.by_the_cards) for game in some]
        ends = np.where(rng.random(len(some)) < _CUT_SHORT, rng.integers(lengths) + 1, lengths)
        # Games of a length go together, so that little is padding.
        for batch in np.array_split(np.argsort(ends + 4 * rng.random(len(some))), -(-len(some) // _BATCH)):
            batches.append(partial(_loss, [some[at] for at in batch], ends[batch].tolist()))
    return (batches[at] for at in rng.permutation(len(batches)))


def _loss(games: Sequence[Game], ends: Sequence[int], weights: Weights) -> Any:
    deals, count, longest = deals_of(games[0].setup), len(games), max(ends)

    def padded(arrays: Iterable[Any]) -> Any:
        return np.stack([array[np.minimum(np.arange(longest), len(array) - 1)] for array in arrays])

    seats, context, standings = map(padded, zip(*(game.steps for game in games), strict=True))
    counted = (np.arange(longest) < np.array(ends)[:, None])[:, :, None]
    outputs = network.run(weights, "reader", seats, context)
    outputs = outputs.reshape((count, longest, -1, moves.STANDINGS.shape[1])).swapaxes(1, 2)
    stood = (moves.STANDINGS[standings] * counted[..., None]).swapaxes(2, 3)
    table = outputs.reshape((count, outputs.shape[1], -1)) @ stood.reshape(count, -1, len(deals.groups))
    table = table.reshape((count, deals.players, *deals.shape[1:]))
    by_set = moves.by_sides(table, deals.sets) + (padded(g.by_the_cards for g in games) * counted).sum(axis=1)
    from_sets, from_cells = _into_deals(deals)
    scores = _times(by_set, from_sets) + _times(table.reshape((count, -1)), from_cells)
    right = log_softmax(scores)[np.arange(count), [game.deal for game in games]]
    return (_SHRINK * count * size_of(weights) - right.sum()) / _BATCH


@lru_cache(maxsize=16)
def _into_deals(deals: Deals) -> list[Any]:
    """Give, as sparse matrices, the look-ups by which a deal's score is added up."""
    sizes = len(deals.sets), deals.players * deals.shape[1] * deals.shape[2]
    return [
        csr_array(
            (np.ones(cells.size, np.float32), (np.indices(cells.shape)[1].ravel(), cells.ravel())),
            shape=(len(deals.prior), size),
        )
        for cells, size in zip((deals.evil[0][None], deals.cells), sizes, strict=True)
    ]


_times = primitive(lambda values, matrix: np.ascontiguousarray((matrix @ values.T).T))
defvjp(_times, lambda _, values, matrix: lambda slope: _times(slope, matrix.T))
