"""Putting a computer or another person into a seat of a running game."""

from msgspec.structs import replace

from bot.engine import Refusal
from bot.engine.talk import statements
from bot.model.notices import NoticeKind
from bot.model.people import Actor, Guest, Person
from bot.model.seats.holders import Succession
from bot.model.table import Table
from bot.tables.lobby import entry, lobby
from bot.tables.notices import alias_of, tell, with_alias
from bot.tables.play import endings
from bot.tables.play.playing import running
from bot.tables.seats import clocks

MISSES_TO_HAND_OVER = 2


def _with_a_host(table: Table, changed: int) -> Table:
    """After a seat has changed, keep hosting with a person, or end a table that is deserted."""
    people = table.people
    if not people:
        return table if table.played_out else endings.end(table, "deserted")
    table = replace(table, played_out=None)
    if any(table.seats[n].host for n in people):
        return table
    heir = next((n for n in people if n > changed), people[0])
    return tell(lobby.with_host(table, heir), "host_passed", whom=[table.seats[heir]])


def hand_over_moves(table: Table, *seats: int) -> Table:
    """Have a computer answer the open prompt for these seats, even if a person comes back meanwhile."""
    handed_over = tuple(sorted({*table.clock.handed_over, *seats}))
    return replace(table, clock=replace(table.clock, handed_over=handed_over))


def to_computer(table: Table, number: int, *, left: bool = False) -> Table:
    seat = replace(table.seats[number], taken_over=True, left=left, host=False)
    table = replace(table, seats=(*table.seats[:number], seat, *table.seats[number + 1 :]))
    if left and seat.with_first_owner:
        table = replace(table, quit=tuple(sorted({*table.quit, number})))
    return _with_a_host(hand_over_moves(table, number), number)


def hand_over(table: Table, target: int | None, by: Actor | None) -> Table:
    """Give a computer a late seat or, without a target, the missing answers. `by` is None for a majority."""
    if target is None:
        return tell(hand_over_moves(table, *range(len(table.seats))), "moved_on", by)
    return to_computer(tell(table, "handed_over", by, [table.seats[target]], [target]), target)


def seconds_away(table: Table) -> float:
    """Give how long an owner has to come back, once told, before another person may ask for the seat."""
    return clocks.DAY if table.was_slow else 10 * clocks.MINUTE


def is_to_be_told(table: Table, number: int) -> bool:
    """Whether the seat's owner is owed a DM, to say that a computer has it."""
    seat = table.seats[number]
    return seat.taken_over and not (seat.left or table.over or table.played_out or number in table.told_at)


def note_told(table: Table, number: int, user_id: int, now: float) -> Table:
    if table.seats[number].user_id != user_id or not is_to_be_told(table, number):
        return table
    return replace(table, told_at=table.told_at | {number: now})


def why_not_free(table: Table, user_id: int, number: int, now: float) -> Refusal | None:
    """Say why this spectator may not have that seat now. It follows from public facts."""
    if not (
        0 <= number < len(table.seats) and table.seats[number].taken_over and endings.may_be_resumed(table)
    ):
        return Refusal("seat_not_free")
    if table.seat_of(user_id) is not None or table.seats_seen_by(user_id) - {number}:
        return Refusal("seat_not_free")
    if table.seats[number].left:
        return None
    if table.paused and table.clock.due is not None:
        return Refusal("paused")
    if number not in table.told_at:
        return Refusal("owner_not_told")
    free_at = table.told_at[number] + seconds_away(table)
    return Refusal("owner_has_time", when=f"<t:{int(free_at) + 1}:R>") if now < free_at else None


def free_seats(table: Table, user_id: int, now: float) -> list[int]:
    return [n for n in range(len(table.seats)) if why_not_free(table, user_id, n, now) is None]


def seat_to_take_back(table: Table, user_id: int) -> int | None:
    """Find the person's own seat if a computer plays it, or if it was given away without their leaving."""
    if not endings.may_be_resumed(table):
        return None
    if (number := table.seat_of(user_id)) is not None:
        return number if table.seats[number].taken_over else None
    began = (n for n, seat in enumerate(table.seats) if seat.first_user_id == user_id)
    return next((number for number in began if number not in table.quit), None)


def drop_requests(table: Table, number: int) -> Table:
    """Drop the requests for a seat, and tell those who made them."""
    requests = [guest for guest in table.guests_of("asks") if guest.seat == number]
    if not requests:
        return table
    table = replace(table, guests=tuple(guest for guest in table.guests if guest not in requests))
    return tell(table, "request_lapsed", whom=requests)


def to_person(table: Table, taker: Actor, number: int, kind: NoticeKind) -> Table:
    """Give a seat to its owner again or to somebody else who asked for it, and tell the table as `kind`."""
    old, person = table.seats[number], taker.person
    if old.user_id != person.user_id:
        table = _for_another_person(table, person, number, taker.now)
    table = entry.admit(table, person, taker, number)
    if table.seats[number].with_first_owner:
        table = replace(table, quit=tuple(seat for seat in table.quit if seat != number))
    table = replace(table, told_at={seat: at for seat, at in table.told_at.items() if seat != number})
    table = tell(table, kind, taker, [person if old.user_id is None else old], [number])
    return _with_a_host(drop_requests(table, number), number)


def _for_another_person(table: Table, person: Person, number: int, now: float) -> Table:
    old = table.seats[number]
    if number not in table.seats_seen_by(person.user_id):
        table = _for_a_newcomer(table, number, now)
    guests = [guest for guest in table.guests if not _lapses(guest, person, number)]
    if old.user_id is not None:
        guests.append(Guest(old.user_id, "sat", old.name, seat=number))
    # The votes of the seat's last owner are not the taker's.
    motions = {key: tuple(s for s in ayes if s != number) for key, ayes in table.motions.items()}
    acted_at = {seat: at for seat, at in table.acted_at.items() if seat != number}
    return _with_succession(replace(table, guests=tuple(guests), motions=motions, acted_at=acted_at), number)


def _lapses(guest: Guest, taker: Person, number: int) -> bool:
    """Whether it is the taker's request, their guess, or the note that they once had this very seat."""
    own = guest.user_id == taker.user_id
    return own and (guest.kind in ("asks", "guessed") or (guest.kind, guest.seat) == ("sat", number))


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
