"""What a new lobby takes from an earlier table: its settings, and its people."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.engine.state import MOST_PLAYERS
from bot.model.evening import BREAK_SECONDS
from bot.model.people import Guest, Seat
from bot.model.table import Table
from bot.tables import lobby, waiting

_SETTINGS = ("choice", "pace", "lengths", "level", "pings", "for_rating")


def with_settings(draft: Table, source: Table) -> Table:
    return replace(draft, **{name: getattr(source, name) for name in _SETTINGS})


def new(draft: Table, last: Table) -> Table:
    """Seat those who waited. Where seats are short, seat the players too, or the quickest would get them."""
    waited = _waited(draft, last)
    crowded = waited and len(waited) + len(last.people) > MOST_PLAYERS
    people = [*draft.seats, *waited, *(_stayed(draft, last) if crowded else ())]
    return seated(with_settings(draft, last), people, draft.seats[0].user_id)


def rematch(draft: Table, last: Table) -> Table:
    """Keep the host and the seats. Somebody for whom a computer was playing is only invited."""
    (asker,), stayed = draft.seats, _stayed(draft, last)
    host = next((seat for seat in stayed if seat.host), asker)
    people = [host, *_waited(draft, last), *stayed, asker]
    table = seated(with_settings(draft, last), people, asker.user_id)
    knights = [Seat(None, seat.name) for seat in last.seats if seat.knight][: MOST_PLAYERS - len(table.seats)]
    absent = [Guest(s.user_id, "invited") for s in last.seats if s.user_id and s.taken_over and not s.left]
    return replace(table, seats=(*table.seats, *knights), guests=(*table.guests, *absent))


def seated(draft: Table, people: Sequence[Seat], asker_id: int | None) -> Table:
    """Fill a lobby in this order, the host first, and ping all who get a seat without having asked now."""
    table = replace(draft, seats=())
    for person in people:
        if person.user_id not in table.names_of_players() and len(table.waiting) < waiting.MOST_WAITING:
            own = Seat(person.user_id, person.name, not table.seats, person.language, streak=person.streak)
            table = lobby.join(table, own)
    pinged = (
        Guest(s.user_id, "saved") for s in table.seats if s.user_id is not None and s.user_id != asker_id
    )
    return replace(table, guests=(*table.guests, *pinged))


def _same_evening(draft: Table, last: Table) -> bool:
    return draft.opened_at - (last.ended_at or 0) < BREAK_SECONDS


def _waited(draft: Table, last: Table) -> list[Seat]:
    return list(map(waiting.as_seat, last.waiting)) if _same_evening(draft, last) else []


def _stayed(draft: Table, last: Table) -> list[Seat]:
    """List the last game's people, with those who have played longest at the end."""
    seats = [last.seats[number] for number in last.people]
    if not _same_evening(draft, last):
        return [replace(seat, streak=0) for seat in seats]
    return sorted(seats, key=lambda seat: seat.streak)
