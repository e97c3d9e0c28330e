"""Putting a computer or another person into a seat of a running game."""

from msgspec.structs import replace

from bot.engine.talk import statements
from bot.model.makers import Succession
from bot.model.people import Actor, Guest, Seat
from bot.model.table import Table
from bot.tables import lobby
from bot.tables.notices import alias_of, tell, with_alias
from bot.tables.playing import close, running

MISSES_TO_HAND_OVER = 2


def put(table: Table, number: int, seat: Seat) -> Table:
    """Change a seat. Hosting stays with a person, and a table that is deserted closes."""
    old = table.seats[number]
    seat = replace(seat, host=old.host and not seat.computer)
    table = replace(table, seats=(*table.seats[:number], seat, *table.seats[number + 1 :]))
    people = table.people
    if not people:
        return table if _must_be_played_out(table) else close(table, "deserted")
    if any(table.seats[n].host for n in people):
        return table
    heir = next((n for n in people if n > number), people[0])
    return tell(lobby.with_host(table, heir), "host_passed", whom=[table.seats[heir]])


def _must_be_played_out(table: Table) -> bool:
    """Whether computers finish a deserted game: a rated one, unless most of its players fell silent."""
    silent = [
        number
        for number, seat in enumerate(table.seats)
        if not seat.left and table.misses.get(number, 0) >= MISSES_TO_HAND_OVER
    ]
    # After a change of pace, they may have missed deadlines that they never knew of.
    return table.rated and (table.pace_changed or 2 * len(silent) <= len(table.seats))


def hand_over_moves(table: Table, *seats: int) -> Table:
    """Have a computer answer the open prompt for these seats, even if a person comes back meanwhile."""
    handed_over = tuple(sorted({*table.clock.handed_over, *seats}))
    return replace(table, clock=replace(table.clock, handed_over=handed_over))


def to_computer(table: Table, number: int, *, left: bool = False) -> Table:
    return put(
        hand_over_moves(table, number), number, replace(table.seats[number], taken_over=True, left=left)
    )


def hand_over(table: Table, target: int | None, by: Actor | None) -> Table:
    """Give a computer a late seat or, without a target, the missing answers. `by` is None for a majority."""
    if target is None:
        return tell(hand_over_moves(table, *range(len(table.seats))), "moved_on", by)
    return to_computer(tell(table, "handed_over", by, [table.seats[target]], [target]), target)


def free_seats(table: Table, user_id: int) -> list[int]:
    """List the seats that this spectator could take without ever seeing a second one."""
    if table.seat_of(user_id) is not None:
        return []
    seen = {*table.forgotten, *(guest.seat for guest in table.guests_of("sat") if guest.user_id == user_id)}
    return [n for n, seat in enumerate(table.seats) if seat.taken_over and seen <= {n}]


def drop_requests(table: Table, number: int) -> Table:
    """Drop the requests for a seat, and tell those who made them."""
    requests = [guest for guest in table.guests_of("asks") if guest.seat == number]
    if not requests:
        return table
    table = replace(table, guests=tuple(guest for guest in table.guests if guest not in requests))
    return tell(table, "request_lapsed", whom=requests)


def to_spectator(table: Table, taker: Actor, number: int, *, voted: bool) -> Table:
    old = table.seats[number]
    if taker.user_id not in table.names_of_players() and number not in table.forgotten:
        table = _for_a_newcomer(table, number, taker.now)
    guests = [guest for guest in table.guests if guest.user_id != taker.user_id or guest.kind == "named"]
    if old.user_id is not None:
        guests.append(Guest(old.user_id, "sat", old.name, seat=number))
    # The votes of the seat's last owner are not the taker's.
    motions = {key: tuple(s for s in ayes if s != number) for key, ayes in table.motions.items()}
    table = _with_succession(replace(table, guests=tuple(guests), motions=motions), number)
    if old.user_id is None:
        table = tell(table, "taken", taker, [taker], [number])
    else:
        table = tell(table, "voted_in" if voted else "replaced", taker, [old], [number])
    seat = Seat(taker.user_id, taker.name, language=taker.language, first_user_id=old.first_user_id)
    return put(drop_requests(table, number), number, seat)


def _with_succession(table: Table, number: int) -> Table:
    """Note how far the game has come under the seat's present owner."""
    game, old = running(table), table.seats[number]
    table = with_alias(table, old)
    alias, claims = alias_of(table, old.user_id) or 0, len(statements(game.events))
    succession = Succession(number, alias, game.prompts, number in game.answers, claims)
    return replace(table, successions=(*table.successions, succession))


def _for_a_newcomer(table: Table, number: int, now: float) -> Table:
    """Clear the seat's misses and its hand-over, and restart its wait after a nudge."""
    clock = table.clock
    if clock.first_nudge is not None:
        clock = replace(clock, seated_after=clock.seated_after | {number: now - clock.first_nudge})
    clock = replace(clock, handed_over=tuple(seat for seat in clock.handed_over if seat != number))
    return replace(table, clock=clock, misses=table.misses | {number: 0})
