"""Removes each receipt when its prompt has closed, so that receipts do not pile up between the posts."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from bot.delivery.click import TOKEN_SECONDS
from bot.delivery.errors import CALL_FAILED
from bot.model.table import Table
from bot.tables.hall import Hall


class _Receipt(NamedTuple):
    prompt: int
    clicked_at: float
    remove: Callable[[], Awaitable[None]]


class Receipts:
    """Only a click's token can remove its answer. Tokens are not stored, so a restart leaves receipts be."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        # By table. One that came after its prompt had closed stays until the table's next, to be read.
        self._open: dict[int, list[_Receipt]] = {}
        self._late: dict[int, list[_Receipt]] = {}
        self._removing: set[asyncio.Task[None]] = set()
        hall.listeners.append(self._changed)

    def add(
        self, table_id: int, prompt: int, clicked_at: float, remove: Callable[[], Awaitable[None]]
    ) -> None:
        if table := self._hall.get_live(table_id):
            self._start_removing(self._late.pop(table_id, []))
            shown = self._open if table.prompt == prompt else self._late
            earlier = filter(self._removable, shown.get(table_id, ()))
            shown[table_id] = [*earlier, _Receipt(prompt, clicked_at, remove)]

    async def close(self) -> None:
        self._open.clear()
        for task in self._removing:
            task.cancel()
        await asyncio.gather(*self._removing, return_exceptions=True)

    def _changed(self, table: Table) -> None:
        if table.id in self._open and (table.over or table.prompt != self._open[table.id][0].prompt):
            self._start_removing(self._open.pop(table.id))
        if table.over:
            self._late.pop(table.id, None)

    def _removable(self, receipt: _Receipt) -> bool:
        return self._hall.clock() - receipt.clicked_at < TOKEN_SECONDS

    def _start_removing(self, receipts: list[_Receipt]) -> None:
        if receipts:
            task = asyncio.create_task(self._remove(receipts))
            self._removing.add(task)
            task.add_done_callback(self._removing.discard)

    async def _remove(self, receipts: list[_Receipt]) -> None:
        for receipt in filter(self._removable, receipts):
            with suppress(*CALL_FAILED):  # its reader may have dismissed it
                await receipt.remove()
