"""How long a table may lie idle. One that waits by its players' choice has longer."""

from bot.model.table import Table
from bot.tables.seats.clocks import DAY, HOUR

_UNSEEN = 30 * DAY  # after which a table ends even though it cannot be warned


def limits(table: Table) -> tuple[float, float]:
    """Give the seconds until the warning, and from there to the end."""
    if table.paused or table.solo:
        return 53 * DAY, 7 * DAY
    playing = table.game or (table.night and table.crowd.is_playing)
    return (6 * DAY, DAY) if playing or table.pace == "slow" else (5 * HOUR, HOUR)


def warning_at(table: Table) -> float:
    return (table.active_at or table.opened_at) + limits(table)[0]


def ends_at(table: Table) -> float | None:
    return None if table.warned_at is None else table.warned_at + limits(table)[1]


def ends_unseen_at(table: Table) -> float:
    return (table.active_at or table.opened_at) + max(_UNSEEN, sum(limits(table)))
