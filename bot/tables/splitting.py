"""Splitting a lobby of ten or more people into two."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.engine import Refusal
from bot.model.people import Actor, Seat
from bot.model.table import Table
from bot.tables import following, lobby, waiting
from bot.tables.notices import tell


def movers(table: Table, actor: Actor) -> list[Seat]:
    """Give the half who came last. The host stays."""
    lobby.check_open(table)
    lobby.check_in_charge(table, actor)
    if not table.may_split:
        raise Refusal("too_few_to_split")
    people = [*sorted(table.seats, key=lambda seat: not seat.host), *map(waiting.as_seat, table.waiting)]
    return people[(len(people) + 1) // 2 :]


def second_table(draft: Table, first: Table, people: Sequence[Seat]) -> Table:
    table = following.seated(following.with_settings(draft, first), people, None)
    return replace(table, guests=(*table.guests, *first.guests_of("removed")))


def first_table(table: Table, actor: Actor, people: Sequence[Seat], thread_id: int) -> Table:
    """Take out those who have moved. Whoever has joined since they were chosen stays, and gets a seat."""
    lobby.check_open(table)
    gone, line = {seat.user_id for seat in people}, list(map(waiting.as_seat, table.waiting))
    if not gone <= {seat.user_id for seat in (*table.seats, *line) if not seat.host}:
        raise Refusal("split_outdated")
    seats = tuple(seat for seat in table.seats if seat.user_id not in gone)
    table = replace(table, seats=seats, guests=tuple(guest for guest in table.guests if guest.kind != "next"))
    for person in line:
        if person.user_id not in gone:
            table = lobby.join(table, person)
    return tell(lobby.heard_from(table, actor.user_id), "split", actor, people, thread_id=thread_id)
