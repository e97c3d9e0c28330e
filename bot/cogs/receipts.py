"""Removes each receipt when its prompt has closed, so that receipts do not pile up between the posts."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from bot.delivery.click import TOKEN_SECONDS
from bot.delivery.errors import CALL_FAILED
from bot.model.table import Table
from bot.tables.hall import Hall

_READING_SECONDS = 15  # for the receipt of a move that closed its prompt


class Receipt(NamedTuple):
    prompt: int
    clicked_at: float
    remove: Callable[[], Awaitable[None]]


class Receipts:
    """Only a click's token can remove its answer. Tokens are not stored, so a restart leaves receipts be."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._open: dict[int, list[Receipt]] = {}  # by table; all of its open prompt
        self._removing: set[asyncio.Task[None]] = set()
        self._closed = False
        hall.listeners.append(self._changed)

    def add(self, table_id: int, receipt: Receipt) -> None:
        table = self._hall.get_live(table_id)
        if table and _is_open(table, receipt):
            self._open[table_id] = [*filter(self._removable, self._open.get(table_id, ())), receipt]
        else:
            asyncio.get_running_loop().call_later(_READING_SECONDS, self._start_removing, [receipt])

    async def close(self) -> None:
        self._closed = True
        for task in self._removing:
            task.cancel()
        await asyncio.gather(*self._removing, return_exceptions=True)

    def _changed(self, table: Table) -> None:
        if table.id in self._open and not _is_open(table, self._open[table.id][0]):
            self._start_removing(self._open.pop(table.id))

    def _removable(self, receipt: Receipt) -> bool:
        return self._hall.clock() - receipt.clicked_at < TOKEN_SECONDS

    def _start_removing(self, receipts: list[Receipt]) -> None:
        if not self._closed:
            task = asyncio.create_task(self._remove(receipts))
            self._removing.add(task)
            task.add_done_callback(self._removing.discard)

    async def _remove(self, receipts: list[Receipt]) -> None:
        for receipt in filter(self._removable, receipts):
            with suppress(*CALL_FAILED):  # its reader may have dismissed it
                await receipt.remove()


def _is_open(table: Table, receipt: Receipt) -> bool:
    return not table.over and table.clock.prompt == receipt.prompt
