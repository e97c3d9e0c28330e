"""Writes that arrive together share a commit, so that a slow disk does not queue up every table."""

import asyncio
from collections.abc import Awaitable, Callable

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.store import database
from bot.store.brief import brief

Write = Callable[[AsyncConnection], Awaitable[object]]
_Waiting = tuple[Write, asyncio.Future[Exception | None]]


class Commits:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._waiting: list[_Waiting] = []
        self._turn = asyncio.Lock()

    async def run(self, write: Write) -> None:
        """Once this returns, all of the write is on disk. If it raises, none is. A write may be run twice."""
        outcome = asyncio.get_running_loop().create_future()
        if database.is_sqlite(self._engine.url):
            self._waiting.append((write, outcome))
            async with self._turn:
                if not outcome.done():
                    together, self._waiting = self._waiting, []
                    await self._commit(together)
        else:  # PostgreSQL does this itself
            await self._commit([(write, outcome)])
        if error := outcome.result():
            raise error

    async def _commit(self, together: list[_Waiting]) -> None:
        failure = None
        try:
            async with self._engine.begin() as db:
                with brief():
                    for write, _ in together:
                        await write(db)
        except Exception as error:
            failure = error
        except asyncio.CancelledError:
            for _, outcome in together:
                outcome.set_result(RuntimeError("The process stopped in the middle of a commit."))
            raise
        # A locked or full database fails them all. Any other fault is one write's own.
        if failure and len(together) > 1 and not isinstance(failure, sa.exc.OperationalError):
            for alone in together:
                await self._commit([alone])
        else:
            for _, outcome in together:
                outcome.set_result(failure)
