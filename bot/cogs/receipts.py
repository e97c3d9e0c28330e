"""Removes each receipt when its prompt has closed, so that receipts do not pile up between the posts."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from bot.delivery.click import TOKEN_SECONDS
from bot.delivery.errors import CALL_FAILED
from bot.model.table import Table
from bot.tables import playing
from bot.tables.hall import Hall

Progress = tuple[int, int]  # a prompt, and how many have answered it: both are public


class _Receipt(NamedTuple):
    until: Progress
    clicked_at: float
    remove: Callable[[], Awaitable[None]]


class Receipts:
    """Only a click's token can remove its answer. Tokens are not stored, so a restart leaves receipts be."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._shown: dict[int, list[_Receipt]] = {}  # by table
        self._removing: set[asyncio.Task[None]] = set()
        hall.listeners.append(self._changed)

    def add(
        self, table_id: int, prompt: int, clicked_at: float, remove: Callable[[], Awaitable[None]]
    ) -> None:
        """If its prompt has closed already, a receipt stays until the next answer, to be read."""
        if table := self._hall.get_live(table_id):
            now, answers = _progress(table)
            receipt = _Receipt(max((prompt + 1, 0), (now, answers + 1)), clicked_at, remove)
            self._shown[table_id] = [*filter(self._removable, self._shown.get(table_id, ())), receipt]

    async def close(self) -> None:
        self._shown.clear()
        for task in self._removing:
            task.cancel()
        await asyncio.gather(*self._removing, return_exceptions=True)

    def _changed(self, table: Table) -> None:
        shown = self._shown.pop(table.id, [])
        kept = [receipt for receipt in shown if not table.over and _progress(table) < receipt.until]
        if kept:
            self._shown[table.id] = kept
        if due := [receipt for receipt in shown if receipt not in kept]:
            task = asyncio.create_task(self._remove(due))
            self._removing.add(task)
            task.add_done_callback(self._removing.discard)

    def _removable(self, receipt: _Receipt) -> bool:
        return self._hall.clock() - receipt.clicked_at < TOKEN_SECONDS

    async def _remove(self, receipts: list[_Receipt]) -> None:
        for receipt in filter(self._removable, receipts):
            with suppress(*CALL_FAILED):  # its reader may have dismissed it
                await receipt.remove()


def _progress(table: Table) -> Progress:
    game = playing.dealt(table)
    return game.prompts, len(game.answers)
