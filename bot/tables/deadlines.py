"""What a missed deadline does to a table."""

from msgspec.structs import replace

from bot.engine import Move
from bot.store.table import Table
from bot.tables import clocks, playing, seating

_MISSES_TO_COVER = 2


def miss(table: Table, move: Move) -> Table:
    """Make a late player's move."""
    # A miss at a secret prompt does not count: the hand-over would show whose it was.
    missed = () if clocks.is_hidden(table) else (move.seat,)
    clock = replace(table.clock, timed_out=(*(table.clock.timed_out or ()), *missed))
    misses = {seat: table.misses.get(seat, 0) + 1 for seat in missed}
    table = playing.play(replace(table, clock=clock, misses=table.misses | misses), move, "deadline")
    keeps_seat = misses.get(move.seat, 0) >= _MISSES_TO_COVER and not table.over
    return seating.cover(table, move.seat) if keeps_seat else table
