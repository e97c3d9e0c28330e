"""What people can do about seats during a game, and about abandoning it."""

from msgspec.structs import replace

from bot.engine import Refusal
from bot.model.motions import Motion
from bot.model.people import Actor, Guest, Seat
from bot.model.table import Table
from bot.tables import clocks, handover, lobby, motions, waiting
from bot.tables.notices import check_not_flooding, tell
from bot.tables.playing import active_seat, own_seat, running

_WAITS_FOR_A_MAJORITY = 30  # after these, those who stay silent are taken to have gone


def leave(table: Table, actor: Actor) -> Table:
    running(table)
    number = own_seat(table, actor.user_id)
    if table.seats[number].left:
        return table
    table = tell(table, "left", actor, [actor], [number])
    return motions.settle(handover.to_computer(table, number, left=True), actor.now)


def take_back(table: Table, actor: Actor) -> Table:
    """Return a seat to its owner. A nudge, a missed deadline or a move that was handed over still stands."""
    running(table)
    number = own_seat(table, actor.user_id)
    if not table.seats[number].taken_over:
        raise Refusal("seat_is_yours")
    check_not_flooding(table, actor)
    table = handover.drop_requests(tell(table, "back", actor, [actor], [number]), number)
    back = replace(table.seats[number], taken_over=False, left=False)
    return motions.settle(handover.put(table, number, back), actor.now)


def move_on(table: Table, actor: Actor, prompt: int, target: int | None) -> Table:
    """After an unanswered nudge, hand a late seat to a computer, or vote for that.

    Where who is late is a secret there is no target, and a computer gives only the missing answers.
    """
    running(table)
    voter = None if lobby.is_in_charge(table, actor) else active_seat(table, actor.user_id)
    if prompt != table.clock.prompt or target not in clocks.hand_over_targets(table):
        raise Refusal("not_late")
    if not clocks.nudge_unanswered(table, target, actor.now):
        raise Refusal("nudge_first")
    motion = Motion("hand_over", target)
    if voter is None or clocks.nudge_unanswered(table, target, actor.now, _WAITS_FOR_A_MAJORITY):
        return motions.settle(handover.hand_over(motions.withdraw(table, motion), target, actor), actor.now)
    announced = bool(table.ayes(motion))
    table = motions.settle(motions.vote(table, motion, voter), actor.now)
    if announced or not table.ayes(motion):
        return table
    return tell(table, "move_on_all") if target is None else tell(table, "move_on", seats=[target])


def ask_for_seat(table: Table, actor: Actor, number: int) -> Table:
    """Take a seat that was given up, or ask the players for one that was not. Several may ask for one."""
    running(table)
    if number not in handover.free_seats(table, actor.user_id):
        raise Refusal("seats_closed" if set(table.forgotten) - {number} else "seat_not_free")
    check_not_flooding(table, actor)
    if table.seats[number].left and not table.has_guest(actor.user_id, "removed"):
        return motions.settle(handover.to_spectator(table, actor, number, voted=False), actor.now)
    if table.has_guest(actor.user_id, "asks"):
        raise Refusal("asked_already")
    request = Guest(actor.user_id, "asks", actor.name, actor.language, number)
    return tell(replace(table, guests=(*table.guests, request)), "asks", actor, seats=[number])


def agree(table: Table, actor: Actor, number: int, asker_id: int) -> Table:
    voter = active_seat(table, actor.user_id)
    request = next((g for g in table.guests_of("asks") if (g.seat, g.user_id) == (number, asker_id)), None)
    if request is None or number not in handover.free_seats(table, asker_id):
        raise Refusal("request_gone")
    return motions.settle(motions.vote(table, motions.to_seat(table, request), voter), actor.now)


def vote_to_abandon(table: Table, actor: Actor, aye: bool) -> Table:
    seat, motion = active_seat(table, actor.user_id), motions.to_abandon(table)
    announced = motion.key in table.motions
    table = motions.settle(motions.vote(table, motion, seat, aye), actor.now)
    return tell(table, "abandon") if aye and not (announced or table.over) else table


def wait_for_next(table: Table, actor: Actor, waits: bool) -> Table:
    running(table)
    if not waits:
        return waiting.remove(table, actor.user_id)
    if table.seat_of(actor.user_id) is not None:
        raise Refusal("already_seated")
    if table.has_guest(actor.user_id, "removed"):
        raise Refusal("removed")
    return waiting.add(table, Seat(actor.user_id, actor.name, language=actor.language))


def forget(table: Table, user_id: int) -> Table:
    """Take a person out of a live table altogether."""
    number = table.seat_of(user_id)
    if table.over:
        return _without_guest(table, user_id)
    if table.game is None:
        return _without_guest(table if number is None else lobby.leave(table, user_id), user_id)
    seen = [guest.seat for guest in table.guests_of("sat") if guest.user_id == user_id]
    seats = tuple(replace(s, first_user_id=None) if s.first_user_id == user_id else s for s in table.seats)
    forgotten = {*table.forgotten, *(seat for seat in (number, *seen) if seat is not None)}
    table = replace(_without_guest(table, user_id), seats=seats, forgotten=tuple(sorted(forgotten)))
    if number is not None:
        if not seats[number].left:
            table = tell(table, "left", seats=[number])
        table = handover.to_computer(table, number, left=True)
        nobody = replace(table.seats[number], user_id=None, name="", language=None)
        table = handover.put(table, number, nobody)
    return motions.settle(table, table.active_at)


def _without_guest(table: Table, user_id: int) -> Table:
    return replace(table, guests=tuple(guest for guest in table.guests if guest.user_id != user_id))
