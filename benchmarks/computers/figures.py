"""Running games on every core, and stating what came of them."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

import numpy as np

from bot.computer import simulation

Job = TypeVar("Job")
Result = TypeVar("Result")


def share(wins: int, games: int) -> str:
    return f"{wins / games:.1%} ± {simulation.margin(wins, games):.1%}"


def mean(values: Sequence[float], scale: float = 1, digits: int = 3) -> str:
    margin = 1.96 * np.std(values) / len(values) ** 0.5
    return f"{scale * np.mean(values):.{digits}f} ± {scale * margin:.{digits}f}"


def in_parallel(work: Callable[[Job], Result], jobs: Iterable[Job]) -> list[Result]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(work, jobs))
