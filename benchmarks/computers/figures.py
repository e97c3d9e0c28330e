"""Running games on every core, and stating what came of them."""

from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from bot.computer import simulation

Job = TypeVar("Job")
Result = TypeVar("Result")


def share(wins: int, games: int) -> str:
    return f"{wins / games:.1%} ± {simulation.margin(wins, games):.1%}"


def in_parallel(work: Callable[[Job], Result], jobs: Iterable[Job]) -> list[Result]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(work, jobs))
