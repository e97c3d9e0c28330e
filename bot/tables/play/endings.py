"""The one way to end a table before its last move. Only this decides whether there is a result."""

from msgspec.structs import replace

from bot.engine.dealing import SIDES
from bot.model.notices import ClosingReason
from bot.model.table import Table
from bot.tables.notices import tell

_QUESTS_TO_WIN = 3


def end(table: Table, why: ClosingReason) -> Table:
    """Close the table or, where it must have a result, have computers play it out."""
    if table.over or table.channel_lost:
        return table
    if table.game and table.rated and (is_decided(table) or not _has_consent(table, why)):
        return _play_out(table, why)
    return replace(table, closed=why, guests=table.guests_of("sat", "named", "guessed"))


def is_decided(table: Table) -> bool:
    """Whether the quests are over, so that only such moves as the dagger's remain."""
    return table.game is not None and _QUESTS_TO_WIN in map(table.game.results.count, table.game.results)


def votes_to_abandon(table: Table) -> int | None:
    """Give what a rated game takes: more than either side has seats, which anybody can work out."""
    if not (table.game and table.rated):
        return None
    return max(map(table.game.setup.seats_for, SIDES)) + 1


def may_be_resumed(table: Table) -> bool:
    """Whether people may take back the seats that computers are playing."""
    return not table.channel_lost and table.played_out != "ended_by_moderator"


def has_votes_to_abandon(table: Table) -> bool:
    """Only those who began count, or a side could add second accounts to its votes."""
    ayes = table.ayes(table.motion_to_abandon)
    return sum(table.seats[seat].with_first_owner for seat in ayes) >= (votes_to_abandon(table) or 0)


def _has_consent(table: Table, why: ClosingReason) -> bool:
    return why == "ended_by_moderator" or (why == "abandoned" and has_votes_to_abandon(table))


def _play_out(table: Table, why: ClosingReason) -> Table:
    seats = tuple(replace(seat, taken_over=True, host=False) for seat in table.seats)
    clock = replace(table.clock, handed_over=tuple(range(len(seats))))
    told, guests = table.played_out is not None, table.guests_of("sat", "named", "guessed")
    table = replace(
        table,
        played_out=why,
        seats=seats,
        guests=guests,
        clock=clock,
        motions={},
        paused=False,
        warned_at=None,
    )
    return table if told else tell(table, "played_out")
