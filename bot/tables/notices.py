"""Queuing a notice for the channel."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.store.table import Notice, Table

_KEPT = 12  # older ones have been delivered, or no longer matter


def told_already(table: Table, kind: str, seat: int) -> bool:
    """During the open prompt."""
    return any((n.kind, n.prompt, n.seats) == (kind, table.clock.prompt, (seat,)) for n in table.notices)


def notify_once(table: Table, kind: str, seat: int) -> Table:
    """So that coming and going cannot flood the channel."""
    return table if told_already(table, kind, seat) else notify(table, kind, [seat])


def notify(table: Table, kind: str, seats: Iterable[int] = ()) -> Table:
    number = table.notices[-1].number + 1 if table.notices else 1
    notice = Notice(number, kind, table.game.prompts if table.game else 0, tuple(seats))
    return replace(table, notices=(*table.notices, notice)[-_KEPT:])
