"""What people can do about seats during a game, and about abandoning it."""

from msgspec.structs import replace

from bot.engine import Refusal
from bot.model.notices import NoticeKind
from bot.model.people import Actor, Erased, Guest, mark_of
from bot.model.seats.motions import Motion
from bot.model.table import Table
from bot.tables.lobby import crowds, entry, lobby
from bot.tables.notices import check_not_flooding, tell
from bot.tables.play import endings
from bot.tables.play.playing import active_seat, own_seat, running
from bot.tables.seats import clocks, handover, motions

_WAITS_FOR_A_MAJORITY = 30  # after these, those who stay silent are taken to have gone


def leave(table: Table, actor: Actor) -> Table:
    running(table)
    number = own_seat(table, actor.user_id)
    if table.seats[number].left:
        return table
    table = tell(crowds.decline(table, actor.user_id), "left", actor, [actor], [number])
    return motions.settle(handover.to_computer(table, number, left=True), actor.now)


def take_back(table: Table, actor: Actor) -> Table:
    """Return a seat to its owner. A nudge, a missed deadline or a move that was handed over still stands."""
    running(table)
    number = handover.seat_to_take_back(table, actor.user_id)
    if number is None:
        playing = own_seat(table, actor.user_id) in table.people
        raise Refusal("seat_is_yours" if playing else "played_out")
    check_not_flooding(table, actor)
    given_away = table.seats[number].user_id not in (actor.user_id, None)
    table = handover.to_person(table, actor, number, "taken_back" if given_away else "back")
    return motions.settle(table, actor.now)


def move_on(table: Table, actor: Actor, prompt: int, target: int | None) -> Table:
    """After an unanswered nudge, hand a late seat to a computer, or vote for that.

    Where who is late is a secret there is no target, and a computer gives only the missing answers.
    """
    running(table)
    voter = table.seat_of(actor.user_id) if actor.moderator else active_seat(table, actor.user_id)
    if prompt != table.prompt or target not in clocks.hand_over_targets(table):
        raise Refusal("not_late")
    if not clocks.nudge_unanswered(table, target, actor.now):
        raise Refusal("nudge_first")
    motion = Motion("hand_over", target)
    if _decides_alone(table, actor, target):
        table = replace(motions.withdraw(table, motion), clock=replace(table.clock, unused_nudge=None))
        return motions.settle(handover.hand_over(table, target, actor), actor.now)
    if voter not in table.people or not motions.has_a_vote(table, voter):
        raise Refusal("needs_a_majority")
    announced = bool(table.ayes(motion))
    table = motions.settle(motions.vote(table, motion, voter), actor.now)
    if announced or not table.ayes(motion):
        return table
    return tell(table, "move_on_all") if target is None else tell(table, "move_on", seats=[target])


def _decides_alone(table: Table, actor: Actor, target: int | None) -> bool:
    """One person may hand over one seat for each nudge, and in a rated game must leave a majority playing."""
    nudged_at = table.clock.unused_nudge
    if nudged_at is None or actor.now < nudged_at + clocks.patience(table):
        return False
    if clocks.nudge_unanswered(table, target, actor.now, _WAITS_FOR_A_MAJORITY):
        return True
    voters = motions.voters(table)
    leaves_a_majority = 2 * len(voters.intersection(table.people) - {target}) > len(voters - {target})
    return lobby.is_in_charge(table, actor) and (not table.rated or target is None or leaves_a_majority)


def ask_for_seat(table: Table, actor: Actor, number: int) -> Table:
    """Take a seat that was given up, or ask the players for one that was not. Several may ask for one."""
    running(table)
    if number == handover.seat_to_take_back(table, actor.user_id):
        return take_back(table, actor)
    if refusal := handover.why_not_free(table, actor.user_id, number, actor.now):
        raise refusal
    check_not_flooding(table, actor)
    if (seat := table.seats[number]).left:
        kind: NoticeKind = "taken" if seat.user_id is None else "replaced"
        return motions.settle(handover.to_person(table, actor, number, kind), actor.now)
    entry.check_may_sit(table, actor.person, own_act=True)
    if table.has_guest(actor.user_id, "asks"):
        raise Refusal("asked_already")
    request = Guest(actor.user_id, "asks", actor.name, actor.language, number)
    return tell(replace(table, guests=(*table.guests, request)), "asks", actor, seats=[number])


def agree(table: Table, actor: Actor, number: int, asker_id: int) -> Table:
    voter = active_seat(table, actor.user_id)
    request = next((g for g in table.guests_of("asks") if (g.seat, g.user_id) == (number, asker_id)), None)
    if request is None:
        raise Refusal("request_gone")
    if not motions.has_a_vote(table, voter):
        raise Refusal("needs_a_majority")
    return motions.settle(motions.vote(table, motions.to_seat(table, request), voter), actor.now)


def vote_to_abandon(table: Table, actor: Actor, aye: bool) -> Table:
    seat, motion = active_seat(table, actor.user_id), table.motion_to_abandon
    if table.rated and endings.is_decided(table):
        raise Refusal("decided")
    announced = motion.key in table.motions
    table = motions.settle(motions.vote(table, motion, seat, aye), actor.now)
    return tell(table, "abandon") if aye and not (announced or table.over or table.played_out) else table


def wait_for_next(table: Table, actor: Actor, waits: bool) -> Table:
    running(table)
    if waits:
        return entry.admit(table, actor.person, actor)
    return table if table.crowd.member(actor.user_id).place is None else crowds.decline(table, actor.user_id)


def forget(table: Table, user_id: int) -> Table:
    """Take a person out of a live table and its crowd. A running game keeps a mark of the seat they saw."""
    number = table.seat_of(user_id)
    if not (table.over or table.game) and number is not None:
        table = lobby.leave(table, Actor(user_id, "", table.active_at))
    elif table.game and not table.over:
        table = _forget_player(table, user_id, number)
    guests = tuple(guest for guest in table.guests if guest.user_id != user_id)
    table = replace(table, guests=guests, crowd=table.crowd.without(user_id))
    return motions.settle(table, table.active_at) if table.game else table


def _forget_player(table: Table, user_id: int, number: int | None) -> Table:
    seen = {number, *(guest.seat for guest in table.guests_of("sat") if guest.user_id == user_id)}
    marks = [Erased(seat, mark_of(user_id)) for seat in seen if seat is not None]
    table = replace(table, erased=tuple(dict.fromkeys((*table.erased, *marks))))
    if number is not None and not table.seats[number].left:
        table = handover.to_computer(tell(table, "left", seats=[number]), number, left=True)
    seats = [replace(s, first_user_id=None) if s.first_user_id == user_id else s for s in table.seats]
    if number is not None:
        seats[number] = replace(seats[number], user_id=None, name="", language=None, asked_at=None)
    return replace(table, seats=tuple(seats))
