"""Fitting the weights to finished games, by conditional likelihood."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from bot.computer.conduct import Conduct, Floats, evil_sets
from bot.computer.knowledge import fits_the_cards
from bot.computer.models import SHAPES, Hunt, Weights, softmax
from bot.engine import State
from bot.engine.history import rounds

EPOCHS = 6
_BATCH = 48
_STEP = 0.01
# The pull towards zero, for each game. The hunt has one answer a game to learn from, so it needs more.
_SHRINK = dict.fromkeys(SHAPES, 0.03) | {"anybody": 0.01}
_PLAIN = {"servant", "merlin", "percival", "minion", "assassin", "morgana", "mordred", "oberon"}


class Lesson:
    """One game, with the truth about it."""

    def __init__(self, state: State) -> None:
        characters, players = state.deal.characters, state.setup.players
        played = rounds(state.events)
        self._conduct = Conduct(played, players, "mordred" in characters)
        self._evil = np.array([side == "evil" for side in state.sides])
        self._sets = evil_sets(players)[fits_the_cards(played, evil_sets(players))]
        self._truth = int((self._sets == self._evil).all(axis=1).argmax())
        self._seat = {character: seat for seat, character in enumerate(characters)}

    @staticmethod
    def suits(state: State) -> bool:
        plain = (
            state.setup.ruleset == "avalon" and not state.setup.options and set(state.setup.cast) <= _PLAIN
        )
        return plain and bool(state.results)

    def gradients(self, weights: Weights) -> Iterator[tuple[str, Floats]]:
        conduct, merlin = self._conduct, self._seat.get("merlin")
        cases = conduct.cases(self._sets)
        scores = conduct.scores(weights["anybody"], cases).sum(axis=(0, 2))[:, None]
        if merlin is not None:
            scores = np.where(
                self._sets, -np.inf, scores + conduct.scores(weights["merlin"], cases).sum(axis=0)
            )
        error = softmax(scores)
        error[self._truth, merlin or 0] -= 1
        yield "anybody", conduct.gradient(cases, error.sum(axis=1, keepdims=True))
        if merlin is not None:
            yield "merlin", conduct.gradient(cases, error)
            yield from self._hunt_gradients(weights, merlin).items()

    def _hunt_gradients(self, weights: Weights, merlin: int) -> Weights:
        seen = self._evil.copy()
        if "mordred" in self._seat:
            seen[self._seat["mordred"]] = False
        hunt = Hunt(self._conduct, self._evil, seen[None], "percival" in self._seat)
        error = hunt.odds(weights)
        if "percival" in self._seat:
            error[0, self._seat["percival"], merlin] -= 1
        else:
            error[0, :, merlin] -= error[0, :, merlin] / error[0, :, merlin].sum()
        return hunt.gradient(error)


def fit(lessons: Sequence[Lesson], on_epoch: Callable[[], None] = lambda: None) -> Weights:
    """Adam, with a step that shrinks to nothing."""
    weights, mean, square = ({name: np.zeros(size) for name, size in SHAPES.items()} for _ in range(3))
    rng = np.random.default_rng(0)
    batches = -(-len(lessons) // _BATCH)
    step = 0
    for _ in range(EPOCHS):
        for batch in np.array_split(rng.permutation(len(lessons)), batches):
            total: defaultdict[str, Floats | float] = defaultdict(float)
            for at in batch:
                for name, gradient in lessons[at].gradients(dict(weights)):
                    total[name] += gradient
            step += 1
            rate = _STEP * (1 - (step - 1) / (EPOCHS * batches))
            for name in SHAPES:
                slope = total[name] / len(batch) + _SHRINK[name] * weights[name]
                mean[name] += 0.1 * (slope - mean[name])
                square[name] += 0.01 * (slope**2 - square[name])
                spread = np.sqrt(square[name] / (1 - 0.99**step)) + 1e-3
                weights[name] -= rate * mean[name] / (1 - 0.9**step) / spread
        on_epoch()
    return dict(weights)


def save(weights: Weights, path: Path) -> None:
    with path.open("wb") as file:
        np.savez_compressed(
            file, allow_pickle=False, **{name: w.astype(np.float16) for name, w in weights.items()}
        )
