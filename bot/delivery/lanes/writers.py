"""At most one writer runs for each key. One that fails waits, and holds up no other."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

import discord

from bot.delivery.errors import CALL_FAILED
from bot.process.logs import describe, log, log_failure

Key = TypeVar("Key", bound=Hashable)

RETRY_SECONDS = (2, 6, 15, 30, 60, 120, 300, 600)
_ASKS_FOR_A_PAUSE = (discord.Forbidden, discord.RateLimited)


@dataclass
class _Job:
    task: asyncio.Task[None] | None = None
    again: bool = False
    failures: int = 0
    error: Exception | None = None  # the last of those
    retry: asyncio.TimerHandle | None = None


class Writers(Generic[Key]):
    def __init__(self, write: Callable[[Key], Awaitable[None]], name: Callable[[Key], str]) -> None:
        """`name` is for the log."""
        self._write, self._name = write, name
        self._jobs: dict[Key, _Job] = {}
        self._closed = False

    def wake(self, key: Key, *, insist: bool = False) -> None:
        """Run the key's writer. Only `insist` cuts short the pause after a refusal or a long wait."""
        job = self._jobs.setdefault(key, _Job())
        job.again = True
        if job.task or self._closed or (isinstance(job.error, _ASKS_FOR_A_PAUSE) and not insist):
            return
        if job.retry:
            job.retry.cancel()
        job.task = asyncio.create_task(self._work(key, job))

    def is_running(self, key: Key) -> bool:
        return key in self._jobs and self._jobs[key].task is not None

    def failures(self, key: Key) -> int:
        """Count the writer's failures in a row."""
        return self._jobs[key].failures if key in self._jobs else 0

    def error(self, key: Key) -> Exception | None:
        return self._jobs[key].error if key in self._jobs else None

    async def wait(self, key: Key, seconds: float | None = None) -> None:
        """Wait until the writer has caught up or failed."""
        if (job := self._jobs.get(key)) and job.task:
            await asyncio.wait([job.task], timeout=seconds)

    def give_up(self, key: Key) -> None:
        if not self.is_running(key) and (job := self._jobs.pop(key, None)) and job.retry:
            job.retry.cancel()

    async def close(self, patience: float) -> None:
        self._closed = True
        for job in self._jobs.values():
            if job.retry:
                job.retry.cancel()
        if tasks := [job.task for job in self._jobs.values() if job.task]:
            _, late = await asyncio.wait(tasks, timeout=patience)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _work(self, key: Key, job: _Job) -> None:
        try:
            while job.again:
                job.again = False
                await self._write(key)
                job.failures, job.error = 0, None
            del self._jobs[key]
        except Exception as error:
            self._retry_later(key, job, error)
        finally:
            job.task = None

    def _retry_later(self, key: Key, job: _Job, error: Exception) -> None:
        job.error = error
        # Discord bans an address that is refused too often, so a refusal starts further along.
        pause: float = RETRY_SECONDS[
            min(job.failures + 2 * isinstance(error, discord.Forbidden), len(RETRY_SECONDS) - 1)
        ]
        if isinstance(error, discord.RateLimited):
            pause = max(RETRY_SECONDS[0], error.retry_after)
        job.failures += 1
        if isinstance(error, CALL_FAILED):
            log.warning(
                "%s: a call failed (%s). Trying again in %d s.", self._name(key), describe(error), pause
            )
        else:
            log_failure(f"delivering to {self._name(key)}", error)
        if not self._closed:
            job.retry = asyncio.get_running_loop().call_later(pause, partial(self.wake, key, insist=True))
