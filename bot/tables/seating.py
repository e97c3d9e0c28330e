"""Seats changing hands during a game, and the votes on that and on abandoning it."""

from msgspec.structs import replace

from bot.engine import Refusal
from bot.store.table import Guest, Seat, Table
from bot.tables import clocks, lobby
from bot.tables.notices import notify, notify_once, told_already
from bot.tables.playing import active_seat, close, own_seat, running

_MOST_WAITING = 9
_WAITS_FOR_A_MAJORITY = 30  # after these, those who stay silent are taken to have gone


def _put(table: Table, number: int, seat: Seat) -> Table:
    """Hosting stays with a person, and a table without one closes."""
    table = replace(table, seats=(*table.seats[:number], seat, *table.seats[number + 1 :]))
    people = table.people
    if not people:
        return close(table, "deserted")
    if any(table.seats[n].host for n in people):
        return table
    heir = next((n for n in people if n > number), people[0])
    return replace(table, seats=tuple(replace(s, host=n == heir) for n, s in enumerate(table.seats)))


def _second(
    table: Table, motion: str, seat: int, *, about: int | None = None, absent: int = 0
) -> tuple[Table, bool]:
    """Add a vote, and say whether more than half of the people still playing are for it."""
    ayes = {*table.motions.get(motion, ()), seat}
    voters = set(table.people) - {about}
    carried = 2 * len(ayes & voters) > len(voters) - absent
    return replace(table, motions=table.motions | {motion: () if carried else tuple(sorted(ayes))}), carried


def cover(table: Table, number: int) -> Table:
    return _put(notify(table, "covered", [number]), number, replace(table.seats[number], covered=True))


def leave(table: Table, user_id: int) -> Table:
    running(table)
    number = own_seat(table, user_id)
    if table.seats[number].left:
        return table
    gone = replace(table.seats[number], covered=True, left=True)
    return _put(notify_once(table, "left", number), number, gone)


def take_back(table: Table, user_id: int) -> Table:
    running(table)
    number = own_seat(table, user_id)
    if not table.seats[number].covered:
        raise Refusal("seat_is_yours")
    back = replace(table.seats[number], covered=False, left=False)
    return _put(notify_once(_afresh(table, number), "back", number), number, back)


def _afresh(table: Table, number: int) -> Table:
    """Whoever sits down is not held to the seat's misses, or to a nudge from before."""
    table = _drop_request(table, number)
    return replace(
        table,
        misses=table.misses | {number: 0},
        clock=replace(table.clock, first_nudge=None),
        motions=table.motions | {f"cover:{number}": ()},
    )


def move_on(
    table: Table, user_id: int, moderator: bool, prompt: int, target: int | None, now: float
) -> Table:
    """After an unanswered nudge, hand a late seat to a computer.

    Where who is late is a secret there is no target: the prompt just falls due, as at a deadline.
    """
    running(table)
    decides = moderator or lobby.is_host(table, user_id)
    voter = None if decides else active_seat(table, user_id)
    if prompt != table.clock.prompt or target not in (
        [None] if clocks.is_hidden(table) else clocks.late(table)
    ):
        raise Refusal("not_late")
    if not clocks.nudge_unanswered(table, now):
        raise Refusal("nudge_first")
    if voter is not None:
        motion = f"cover:{target}"
        proposed = bool(table.motions.get(motion))
        # Without a target, one of the voters is the very person who does not answer.
        table, decides = _second(table, motion, voter, about=target, absent=target is None)
        decides = decides or clocks.nudge_unanswered(table, now, _WAITS_FOR_A_MAJORITY)
        if not (decides or proposed):
            table = notify(table, "move_on_all") if target is None else notify(table, "move_on", [target])
    if not decides:
        return table
    if target is None:
        return replace(table, paused=False, clock=replace(table.clock, due=now, as_of=now, reminded=True))
    return cover(table, target)


def free_seats(table: Table, user_id: int) -> list[int]:
    """The seats that this spectator could take without ever seeing a second one."""
    if table.seat_of(user_id) is not None:
        return []
    seen = {*table.forgotten, *(guest.seat for guest in table.guests_of("sat") if guest.user_id == user_id)}
    return [n for n, seat in enumerate(table.seats) if seat.covered and seen <= {n}]


def ask_for_seat(table: Table, person: Seat, number: int) -> Table:
    running(table)
    assert person.user_id is not None
    if number not in free_seats(table, person.user_id):
        raise Refusal("seats_closed" if set(table.forgotten) - {number} else "seat_not_free")
    request = Guest(person.user_id, "asks", person.name, person.language, number)
    if table.seats[number].left:
        return _seat(table, request, number)
    if any(guest.user_id == person.user_id for guest in table.guests_of("asks")):
        raise Refusal("asked_already")
    if told_already(table, "asks", number):
        raise Refusal("seat_asked_for")
    table = _drop_request(table, number)
    return notify(replace(table, guests=(*table.guests, request)), "asks", [number])


def agree(table: Table, user_id: int, number: int, asker_id: int) -> Table:
    voter = active_seat(table, user_id)
    request = next((g for g in table.guests_of("asks") if (g.seat, g.user_id) == (number, asker_id)), None)
    if request is None or number not in free_seats(table, asker_id):
        raise Refusal("seat_not_free")
    table, carried = _second(table, f"take:{number}", voter)
    return _seat(table, request, number) if carried else table


def _drop_request(table: Table, number: int) -> Table:
    guests = tuple(guest for guest in table.guests if (guest.kind, guest.seat) != ("asks", number))
    return replace(table, guests=guests, motions=table.motions | {f"take:{number}": ()})


def _seat(table: Table, newcomer: Guest, number: int) -> Table:
    old, table = table.seats[number], _afresh(table, number)
    guests = [guest for guest in table.guests if guest.user_id != newcomer.user_id]
    if old.user_id is not None:
        guests.append(Guest(old.user_id, "sat", old.name, seat=number))
    # The votes of the seat's last owner are not the newcomer's.
    motions = {key: tuple(s for s in ayes if s != number) for key, ayes in table.motions.items()}
    table = replace(table, guests=tuple(guests), motions=motions)
    seat = Seat(newcomer.user_id, newcomer.name, language=newcomer.language, first_user_id=old.first_user_id)
    return _put(notify_once(table, "taken", number), number, seat)


def abandon_motion(table: Table) -> str:
    """Votes to abandon lapse with each quest."""
    return f"abandon:{running(table).quest}"


def vote_to_abandon(table: Table, user_id: int, aye: bool) -> Table:
    seat, motion = active_seat(table, user_id), abandon_motion(table)
    if not aye:
        if seat not in table.motions.get(motion, ()):
            return table
        return replace(
            table, motions=table.motions | {motion: tuple(s for s in table.motions[motion] if s != seat)}
        )
    announced = motion in table.motions
    table, carried = _second(table, motion, seat)
    return close(table, "abandoned") if carried else table if announced else notify(table, "abandon")


def wait_for_next(table: Table, person: Seat, waits: bool) -> Table:
    running(table)
    assert person.user_id is not None
    others = tuple(guest for guest in table.guests if (guest.user_id, guest.kind) != (person.user_id, "next"))
    if waits and table.seat_of(person.user_id) is not None:
        raise Refusal("already_seated")
    if waits and len(table.guests_of("next")) >= _MOST_WAITING:
        raise Refusal("table_full")
    return replace(
        table, guests=(*others, *[Guest(person.user_id, "next", person.name, person.language)] * waits)
    )


def forget(table: Table, user_id: int) -> Table:
    """Take a person out of a live table altogether."""
    number = table.seat_of(user_id)
    seen = [guest.seat for guest in table.guests_of("sat") if guest.user_id == user_id]
    table = replace(table, guests=tuple(guest for guest in table.guests if guest.user_id != user_id))
    if table.over or table.game is None:
        return table if table.over or number is None else lobby.leave(table, user_id)
    seats = tuple(replace(s, first_user_id=None) if s.first_user_id == user_id else s for s in table.seats)
    forgotten = (*table.forgotten, *(seat for seat in (number, *seen) if seat is not None))
    table = replace(table, seats=seats, forgotten=forgotten)
    if number is None:
        return table
    nobody = Seat(None, "", first_user_id=seats[number].first_user_id, covered=True, left=True)
    return _put(notify(table, "left", [number]), number, nobody)
