"""Moving weights down a loss, with Autograd's gradients and its Adam."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import autograd
import autograd.numpy as anp
import numpy as np
from autograd.misc.optimizers import adam
from autograd.tracer import getval

from bot.computer.weights import Weights

Loss = Callable[[Weights], Any]


def descend(weights: Weights, losses: Iterator[Loss], steps: int, sizes: Sequence[float]) -> Weights:
    """Take a step down each of so many losses, in place. Each size has an equal share of the steps."""

    def slope(now: Weights, _: int) -> Any:
        weights.update(_single(now))
        return autograd.grad(next(losses))(weights)

    for stage, size in enumerate(sizes):
        share = (steps + stage) // len(sizes)
        weights |= _single(adam(slope, weights, num_iters=share, step_size=size, b2=0.99, eps=1e-4))
    return weights


def _single(weights: Weights) -> Weights:
    return {name: np.asarray(values, dtype=np.float32) for name, values in weights.items()}


def log_softmax(scores: Any) -> Any:
    """Along the last axis."""
    scores = scores - getval(scores).max(axis=-1, keepdims=True)
    return scores - anp.log(anp.exp(scores).sum(axis=-1, keepdims=True))


def size_of(weights: Weights) -> Any:
    return sum((values * values).sum() for values in weights.values())


def named(weights: Weights, *networks: str) -> Weights:
    return {name: values for name, values in weights.items() if name.partition(".")[0] in networks}


def surprise(log_odds: Any, chances: Any) -> Any:
    """The log loss of guesses at these chances."""
    return (anp.logaddexp(0, log_odds) - chances * log_odds).sum()
