"""The one shape of network. It uses operators alone, so that fitting can trace it for its gradient."""

import numpy as np

from bot.computer.arrays import Floats
from bot.computer.weights import Weights


def _positive(values: Floats) -> Floats:
    return values * (values > 0)


def run(weights: Weights, name: str, rows: Floats, context: Floats) -> Floats:
    """Give outputs for each row, from its own features and those that all the rows share."""
    flat = rows.reshape((-1, rows.shape[-1])) @ weights[f"{name}.rows"]
    shared = (context @ weights[f"{name}.context"]).reshape((*context.shape[:-1], 1, -1))
    hidden = _positive(flat.reshape((*rows.shape[:-1], -1)) + shared).reshape(flat.shape)
    hidden = hidden + _positive(hidden @ weights[f"{name}.second"])
    outputs: Floats = (hidden @ weights[f"{name}.last"]).reshape((*rows.shape[:-1], -1))
    return outputs


def chance(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-log_odds)))


def new(name: str, rows: int, context: int, hidden: int, outputs: int, rng: np.random.Generator) -> Weights:
    shapes = {
        "rows": (rows, hidden, 0.25),
        "context": (context, hidden, 0.12),
        "second": (hidden, hidden, 0.08),
        "last": (hidden, outputs, 0.002),
    }
    return {
        f"{name}.{part}": rng.normal(0, spread, (inputs, size)).astype(np.float32)
        for part, (inputs, size, spread) in shapes.items()
    }
