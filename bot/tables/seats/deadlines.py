"""What a missed deadline does to a table."""

from msgspec.structs import replace

from bot.engine import Move
from bot.model.table import Table
from bot.tables.notices import tell
from bot.tables.play import playing
from bot.tables.seats import clocks, handover, motions


def miss(table: Table, move: Move) -> Table:
    """Make a late player's move."""
    # A miss at a secret prompt does not count: the hand-over would show whose it was.
    missed = () if clocks.is_hidden(table) else (move.seat,)
    clock = replace(table.clock, timed_out=(*(table.clock.timed_out or ()), *missed))
    misses = {seat: table.misses.get(seat, 0) + 1 for seat in missed}
    table = playing.play(replace(table, clock=clock, misses=table.misses | misses), move, "deadline")
    if table.over or misses.get(move.seat, 0) < handover.MISSES_TO_HAND_OVER:
        return table
    table = tell(table, "missed_twice", whom=[table.seats[move.seat]], seats=[move.seat])
    table = handover.to_computer(table, move.seat)
    return motions.settle(table, clock.due or 0)
