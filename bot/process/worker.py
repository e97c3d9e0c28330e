"""Drawing and thinking happen in another process, so that no click shares an interpreter with them."""

import asyncio
import os
import sys
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from anyio import CapacityLimiter, fail_after, to_process

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

_PATIENCE_SECONDS = 30  # after which the worker is taken to hang, and is replaced
_one_at_a_time: CapacityLimiter | None = None


def use_a_process() -> None:
    """Until this is called a thread does the work, as a bot on a simulated Discord needs."""
    global _one_at_a_time
    _one_at_a_time = CapacityLimiter(1)
    vars(sys.modules["__main__"]).pop("__file__", None)  # or the worker would import the whole program
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its spare threads spin, and the arrays are small


def warm_up(work: Callable[[*Arguments], object], *arguments: *Arguments) -> None:
    """Start the worker with this, without waiting. If that fails, so will the first real job."""
    task = asyncio.create_task(run(work, *arguments))
    task.add_done_callback(lambda _: task.cancelled() or task.exception())


async def run(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    """The function, its arguments and its result must pickle. A worker that dies fails one call."""
    if _one_at_a_time is None:
        return await asyncio.to_thread(lambda: _guarded(work, *arguments))
    # A cancelled call would kill the worker.
    return await asyncio.shield(_in_process(_one_at_a_time, work, *arguments))


async def _in_process(
    turn: CapacityLimiter, work: Callable[[*Arguments], Result], *arguments: *Arguments
) -> Result:
    async with turn:
        with fail_after(_PATIENCE_SECONDS):
            return await to_process.run_sync(_guarded, work, *arguments, cancellable=True)


def _guarded(work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
    try:
        return work(*arguments)
    except StopIteration as error:  # no future can carry it
        raise RuntimeError from error
