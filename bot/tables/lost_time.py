"""Giving a table back the time in which it could not be played."""

from msgspec.structs import replace

from bot.store.table import Table


def make_up(table: Table, stopped_at: float, now: float) -> Table:
    """Give back the time since the clock stopped."""
    clock = table.clock
    lost = max(0, now - max(stopped_at, clock.as_of))
    return replace(table, clock=replace(clock, due=clock.due and clock.due + lost, as_of=now))
