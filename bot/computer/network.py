"""A network with one hidden layer, and the steps that fit any weights."""

import numpy as np

from bot.computer.course import Floats, Ints
from bot.computer.weights import Weights

_HIDDEN = 64


class Network:
    """Scores each option of each row, from the option's features, the row's, and the row's own output."""

    def __init__(self, weights: Weights, name: str, options: Floats, context: Floats, output: Ints) -> None:
        self._name, self._options, self._context, self._output = name, options, context, output
        self._last = weights[f"{name}.last"]
        self._hidden = options.reshape(-1, options.shape[2]) @ weights[f"{name}.options"]
        self._hidden = self._hidden.reshape(*options.shape[:2], _HIDDEN)
        self._hidden += (context @ weights[f"{name}.context"])[:, None]
        np.maximum(self._hidden, 0, out=self._hidden)
        self.scores: Floats = (self._hidden @ self._last[output][:, :, None])[:, :, 0]

    def gradient(self, by_score: Floats) -> Weights:
        by_score = by_score.astype(np.float32)
        by_last = (by_score[:, None] @ self._hidden)[:, 0]
        by_hidden = by_score[:, :, None] * self._last[self._output][:, None]
        by_hidden *= self._hidden > 0
        options = self._options.reshape(-1, self._options.shape[2])
        return {
            f"{self._name}.last": np.eye(len(self._last), dtype=np.float32)[self._output].T @ by_last,
            f"{self._name}.options": options.T @ by_hidden.reshape(-1, _HIDDEN),
            f"{self._name}.context": self._context.T @ by_hidden.sum(axis=1),
        }


def new_network(name: str, options: int, context: int, outputs: int, rng: np.random.Generator) -> Weights:
    shapes = {"options": (options, 0.3), "context": (context, 0.15), "last": (outputs, 0.03)}
    return {
        f"{name}.{part}": rng.normal(0, spread, (size, _HIDDEN)).astype(np.float32)
        for part, (size, spread) in shapes.items()
    }


class Adam:
    """Moves weights down their gradients, by a step that shrinks to nothing."""

    def __init__(self, weights: Weights, steps: int) -> None:
        self._weights, self._steps, self._taken = weights, steps, 0
        self._means = {name: np.zeros_like(w) for name, w in weights.items()}
        self._squares = {name: np.zeros_like(w) for name, w in weights.items()}

    def step(self, gradient: Weights, size: float, floor: float = 1e-3) -> None:
        """A weight whose gradient stays below `floor` moves less."""
        size *= 1 - self._taken / self._steps
        self._taken += 1
        for name, slope in gradient.items():
            mean, square = self._means[name], self._squares[name]
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            spread = np.sqrt(square / (1 - 0.99**self._taken)) + floor
            self._weights[name] -= size * mean / (1 - 0.9**self._taken) / spread
