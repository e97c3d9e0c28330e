"""Pinging people who asked for it: those on the call list, and those interested in a planned game."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from bot.engine import Refusal
from bot.model.lobby.calls import HOURS_BETWEEN_CALLS, MOST_SHORT
from bot.model.people import Actor, Person
from bot.model.table import Table
from bot.tables.hall import Hall
from bot.tables.lobby import entry, lobby
from bot.tables.notices import check_not_flooding, tell


async def able_to_come(hall: Hall, table: Table, user_ids: Collection[int]) -> list[Person]:
    """Ask Discord who can see the table's channel. Whoever it does not answer for is passed over."""
    checked = await hall.check(table, user_ids) if user_ids else {}
    able = [Person(user_id, found.name) for user_id, found in checked.items() if not found.refusal]
    if not able and any(found.refusal == "not_checked" for found in checked.values()):
        raise Refusal("not_checked")
    return able


def check_may_call(table: Table, actor: Actor) -> None:
    lobby.check_open(table)
    if table.seat_of(actor.user_id) is None:
        raise Refusal("not_in_lobby")
    if not table.may_call:
        raise Refusal("not_short", most=MOST_SHORT)
    check_not_flooding(table, actor)


def call(table: Table, actor: Actor, people: Sequence[Person]) -> Table:
    lobby.check_open(table)
    if not (called := entry.may_be_asked(table, people)):
        raise Refusal("nobody_to_call")
    return tell(table, "called", actor, called)


def announce_plan(table: Table, people: Sequence[Person], due: float) -> Table:
    """A table is told once, even if a restart comes between or the event is put off a little."""
    told = (notice.at for notice in table.notices if notice.kind == "planned")
    if table.over or any(abs(due - at) < HOURS_BETWEEN_CALLS * 3600 for at in told):
        return table
    table = tell(table, "planned", whom=entry.may_be_asked(table, people))
    return replace(table, notices=(*table.notices[:-1], replace(table.notices[-1], at=due)))
