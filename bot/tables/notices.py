"""Queuing a notice for the channel."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.store.table import Notice, Table

_KEPT = 12  # older ones have been delivered, or no longer matter


def notify(table: Table, kind: str, seats: Iterable[int] = ()) -> Table:
    number = table.notices[-1].number + 1 if table.notices else 1
    notice = Notice(number, kind, table.game.prompts if table.game else 0, tuple(seats))
    return replace(table, notices=(*table.notices, notice)[-_KEPT:])
