"""Drawing and thinking happen in another process, so that no click shares an interpreter with them."""

import asyncio
import itertools
import os
import signal
import sys
import traceback
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import TypeVar, TypeVarTuple

from anyio import fail_after, to_process

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

_PATIENCE_SECONDS = 30  # after which the worker is taken to hang, and is replaced
_numbers = itertools.count()
_turns: defaultdict[object, asyncio.Lock] | None = None  # one for each queue, and one for the worker


class Queue:
    """The queues take turns, so that a private answer never waits behind a thousand tables' computers."""

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """The function, its arguments and its result must pickle. A worker that dies fails one call."""
        job = partial(work, *arguments)
        if _turns is None:
            return await asyncio.to_thread(_guarded, job)
        async with _turns[self]:
            # Cancelling a job that has begun would kill the worker.
            return await asyncio.shield(_in_process(_turns[None], job))


answers, posts, thinking = Queue(), Queue(), Queue()


@asynccontextmanager
async def process(first_job: Callable[[], object]) -> AsyncIterator[None]:
    """Outside this a thread does the work, as a bot on a simulated Discord needs."""
    global _turns
    _turns = defaultdict(asyncio.Lock)
    vars(sys.modules["__main__"]).pop("__file__", None)  # or the worker would import the whole program
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its spare threads spin, and the arrays are small
    starting = asyncio.create_task(posts.run(first_job))
    starting.add_done_callback(lambda _: starting.cancelled() or starting.exception())  # the next job tells
    try:
        yield
    finally:
        _turns = None


async def _in_process(free: asyncio.Lock, job: Callable[[], Result]) -> Result:
    asked = next(_numbers)
    async with free:
        try:
            with fail_after(_PATIENCE_SECONDS):
                answered, result = await to_process.run_sync(_numbered, asked, job, cancellable=True)
        except KeyboardInterrupt as error:  # the worker's own, before its first job
            raise RuntimeError from error
    if answered != asked:  # it could be another player's role
        raise RuntimeError
    return result


def _numbered(number: int, job: Callable[[], Result]) -> tuple[int, Result]:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches it too, and the bot has work to finish
    try:
        return number, _guarded(job)
    except Exception as error:
        vars(error)["worker_trace"] = traceback.format_tb(error.__traceback__)  # which does not pickle
        raise


def _guarded(job: Callable[[], Result]) -> Result:
    try:
        return job()
    except StopIteration as error:  # no future can carry it
        raise RuntimeError from error
