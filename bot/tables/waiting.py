"""The waiting list: for a seat in a full lobby, or in the next game."""

from msgspec.structs import replace

from bot.engine import Refusal
from bot.model.people import Guest, Seat
from bot.model.table import Table

MOST_WAITING = 10  # with those who are seated, two full tables


def add(table: Table, person: Seat) -> Table:
    """Somebody who is on the list already keeps their place."""
    assert person.user_id is not None
    if table.has_guest(person.user_id, "next"):
        return table
    if len(table.waiting) >= MOST_WAITING:
        raise Refusal("waiting_list_full", most=MOST_WAITING)
    place = max((guest.seat or 0 for guest in table.waiting), default=0) + 1
    return replace(
        table, guests=(*table.guests, Guest(person.user_id, "next", person.name, person.language, place))
    )


def remove(table: Table, user_id: int) -> Table:
    return replace(table, guests=tuple(g for g in table.guests if (g.user_id, g.kind) != (user_id, "next")))


def as_seat(guest: Guest) -> Seat:
    return Seat(guest.user_id, guest.name, language=guest.language)
