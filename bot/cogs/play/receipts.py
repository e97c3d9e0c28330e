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
    prompt: int | None  # None for one that came after its prompt had closed
    clicked_at: float
    remove: Callable[[], Awaitable[None]]


class Receipts:
    """Only a click's token can remove its answer. Tokens are not stored, so a restart leaves receipts be."""

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._shown: dict[int, dict[int, _Receipt]] = {}  # by table and person
        self._removing: set[asyncio.Task[None]] = set()
        hall.listeners.append(self._changed)

    def add(
        self,
        table_id: int,
        user_id: int,
        prompt: int,
        clicked_at: float,
        remove: Callable[[], Awaitable[None]],
    ) -> None:
        """It replaces that person's last. A late one stays until the table's next, to be read."""
        if table := self._hall.get_live(table_id):
            shown = self._shown.setdefault(table_id, {})
            self._start_removing(
                [shown.pop(by) for by, old in list(shown.items()) if by == user_id or old.prompt is None]
            )
            shown[user_id] = _Receipt(prompt if prompt >= table.prompt else None, clicked_at, remove)

    async def close(self) -> None:
        self._shown.clear()
        for task in self._removing:
            task.cancel()
        await asyncio.gather(*self._removing, return_exceptions=True)

    def _changed(self, table: Table) -> None:
        shown = self._shown.get(table.id, {})
        closed = [
            by for by, each in shown.items() if each.prompt and (table.over or each.prompt < table.prompt)
        ]
        self._start_removing([shown.pop(by) for by in closed])
        if table.over:
            self._shown.pop(table.id, None)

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
