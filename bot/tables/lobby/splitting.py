"""Splitting a lobby of ten or more people into two."""

from msgspec.structs import replace

from bot.engine import Refusal
from bot.model.people import Actor, Person
from bot.model.table import Table
from bot.tables.hall import Changed
from bot.tables.lobby import crowds, entry, lobby
from bot.tables.notices import check_not_flooding, tell

_DOUBLE_TAP_SECONDS = 30


def movers(table: Table, actor: Actor) -> list[Person]:
    """Give the half who came last. The host stays."""
    lobby.check_open(table)
    lobby.check_in_charge(table, actor)
    if any(n.kind == "split" and abs(actor.now - n.at) < _DOUBLE_TAP_SECONDS for n in table.notices):
        raise Refusal("split_already")
    if not table.may_split:
        raise Refusal("too_few_to_split")
    check_not_flooding(table, actor)
    seated = sorted((table.seats[number] for number in table.people), key=lambda seat: not seat.host)
    people = [*(seat.owner for seat in seated), *table.waiting]
    return people[(len(people) + 1) // 2 :]


def with_spare_thread(table: Table, thread_id: int) -> Table:
    """Keep a new thread, for the next try should this one fail. It takes the place of any that are gone."""
    return replace(table, crowd=replace(table.crowd, spare_threads=(thread_id,)))


def split(first: Table, draft: Table, actor: Actor) -> Changed:
    """Move half of the people to the draft. Any of them who may no longer sit are dropped."""
    people = movers(first, actor)
    if any(checked.refusal == "not_checked" for checked in first.checked.values()):
        raise Refusal("not_checked")
    moving = {person.user_id for person in people}
    first = crowds.with_members(
        replace(first, seats=tuple(seat for seat in first.seats if seat.user_id not in moving)),
        lambda m: replace(m, channel_id=None, seated=False, place=None) if m.user_id in moving else m,
    )
    second = replace(draft.with_settings(first), crowd=replace(first.crowd, spare_threads=()))
    second = entry.admit_all(second, sorted(people, key=lambda person: person.asked_at is None), None)
    if not second.seats:
        raise Refusal("too_few_to_split")
    first = lobby.fill_from_waiting(replace(first, crowd=second.crowd), actor)
    first = tell(
        lobby.heard_from(first, actor.user_id), "split", actor, second.seats, thread_id=draft.channel_id
    )
    return Changed(first.crowd, (first, second))
