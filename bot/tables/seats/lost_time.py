"""Giving a table back the time in which it could not be played."""

from msgspec.structs import replace

from bot.model.table import Table
from bot.tables.seats.clocks import allowance


def has_deadline(table: Table) -> bool:
    return table.clock.due is not None and not (table.paused or table.over)


def is_counting(table: Table) -> bool:
    """Whether time counts against somebody: toward a deadline, a hand-over or the table's closing."""
    waits = (table.clock.first_nudge, table.warned_at, *table.told_at.values())
    return has_deadline(table) or (not table.over and any(began is not None for began in waits))


def has_hardly_moved(table: Table, shown_due: float | None) -> bool:
    """Whether the deadline is too little later than a message says to be worth an edit."""
    due = table.clock.due
    return bool(shown_due and due and 0 < due - shown_due < (allowance(table) or 0) / 10)


def give_back(table: Table, stopped_at: float, now: float) -> Table:
    """Move every wait on by the time since `stopped_at`, which is negative if the clock was set back."""

    def later(began: float | None) -> float | None:
        return None if began is None else min(now, began + now - stopped_at)

    nudges = ("first_nudge", "last_nudge", "unused_nudge")
    clock = replace(table.clock, **{name: later(getattr(table.clock, name)) for name in nudges})
    if clock.due is not None and has_deadline(table):
        # A deadline that was set after the stop, or has had its time back already, has lost less.
        clock = replace(clock, due=clock.due + now - max(stopped_at, clock.as_of), as_of=now)
    told_at = {seat: later(at) or at for seat, at in table.told_at.items()}
    return replace(table, clock=clock, told_at=told_at, warned_at=later(table.warned_at), stopped_at=None)
