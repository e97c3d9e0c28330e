"""What a new lobby takes from an earlier table: its settings, and its people."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.engine.state import MOST_PLAYERS
from bot.model.evening import BREAK_SECONDS
from bot.model.people import Guest, Seat
from bot.model.table import Table
from bot.tables import lobby, renaming, waiting

_SLOW_BREAK_SECONDS = 7 * 24 * 3600
_SETTINGS = ("choice", "pace", "lengths", "level", "pings", "for_rating")


def with_settings(draft: Table, source: Table) -> Table:
    return replace(draft, **{name: getattr(source, name) for name in _SETTINGS})


def new(draft: Table, last: Table) -> Table:
    """Seat those who waited. Where seats are short, seat the players too, or the quickest would get them."""
    (asker,), waited = draft.seats, _waited(draft, last)
    crowded = waited and len(waited) + len(last.people) > MOST_PLAYERS
    return seated(
        with_settings(draft, last), [asker, *(_in_turn(draft, last) if crowded else waited)], asker.user_id
    )


def rematch(draft: Table, last: Table) -> Table:
    """Keep the host, the seats, and who was removed. Whoever may be away by now is only invited."""
    (asker,), people = draft.seats, _in_turn(draft, last)
    staying = {seat.user_id for seat in people}
    removed = tuple(guest for guest in last.guests_of("removed") if guest.user_id not in staying)
    host = next((seat for seat in people if seat.host), asker)
    table = seated(replace(with_settings(draft, last), guests=removed), [host, *people, asker], asker.user_id)
    table = renaming.rename(table, asker.user_id or 0, asker.name)
    knights = [Seat(None, seat.name) for seat in last.seats if seat.knight][: MOST_PLAYERS - len(table.seats)]
    silent = [seat for seat in last.seats if seat.taken_over and not seat.left]
    away = [
        seat.user_id for seat in (*silent, *map(waiting.as_seat, last.waiting)) if seat.user_id not in staying
    ]
    invited = (Guest(user_id, "invited") for user_id in away if user_id is not None)
    return replace(table, seats=(*table.seats, *knights), guests=(*table.guests, *invited))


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


def follows_on(draft: Table, last: Table) -> bool:
    """Whether it is the same evening. A group that plays over days takes longer between games too."""
    return draft.opened_at - (last.ended_at or 0) < (
        _SLOW_BREAK_SECONDS if last.pace == "slow" else BREAK_SECONDS
    )


def _waited(draft: Table, last: Table) -> list[Seat]:
    return list(map(waiting.as_seat, last.waiting)) if follows_on(draft, last) else []


def _in_turn(draft: Table, last: Table) -> list[Seat]:
    """List the last table's people by their claim to a seat: whoever has played longest comes last."""
    players = [last.seats[number] for number in last.people]
    if not follows_on(draft, last):
        return [replace(seat, streak=0) for seat in players]
    if not (last.game and (last.finished or last.game.results)):  # a false start is nobody's turn
        return [*players, *_waited(draft, last)]
    return [*_waited(draft, last), *sorted(players, key=lambda seat: seat.streak)]
