"""Following a person's change of name."""

from msgspec.structs import replace

from bot.engine.registry import move_of
from bot.model.table import Table


def clicks_are_secret(table: Table) -> bool:
    """Whether the table may not learn who clicks now, as it would from a new name or avatar."""
    if table.game is None or table.game.prompt is None:
        return False
    move = move_of(table.game.prompt.question)
    return move.secret or move.anonymous or move.takes_suggestions


def rename(table: Table, user_id: int, name: str) -> Table:
    """Gives the very same table if it has no other name for this person."""
    seats = tuple(replace(seat, name=name) if seat.user_id == user_id else seat for seat in table.seats)
    guests = tuple(replace(g, name=name) if g.user_id == user_id and g.name else g for g in table.guests)
    member = table.crowd.member(user_id)
    crowd = table.crowd if member.name in ("", name) else table.crowd.with_member(replace(member, name=name))
    unchanged = table.over or (seats, guests, crowd) == (table.seats, table.guests, table.crowd)
    return table if unchanged else replace(table, seats=seats, guests=guests, crowd=crowd)
