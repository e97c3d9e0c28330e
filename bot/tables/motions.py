"""Counting the votes on a motion, and carrying out those that have a majority."""

from msgspec.structs import replace

from bot.model.motions import Motion
from bot.model.people import Actor, Guest
from bot.model.table import Table
from bot.tables import clocks, handover
from bot.tables.notices import alias_of
from bot.tables.playing import close, running


def to_abandon(table: Table) -> Motion:
    """Give this quest's motion to abandon. Votes on an earlier quest's no longer count."""
    return Motion("abandon", running(table).quest)


def to_seat(table: Table, request: Guest) -> Motion:
    return Motion("take", request.seat, alias_of(table, request.user_id))


def vote(table: Table, motion: Motion, seat: int, aye: bool = True) -> Table:
    old = set(table.ayes(motion))
    new = old | {seat} if aye else old - {seat}
    return table if new == old else replace(table, motions=table.motions | {motion.key: tuple(sorted(new))})


def withdraw(table: Table, motion: Motion) -> Table:
    return replace(table, motions={key: ayes for key, ayes in table.motions.items() if key != motion.key})


def settle(table: Table, now: float) -> Table:
    """Carry out whatever has a majority. Call it after each vote, and whenever the voters change."""
    while not table.over:
        requests = {to_seat(table, request): request for request in table.guests_of("asks")}
        for motion in map(Motion.parse, table.motions):
            if motion.kind == "take" and motion not in requests:
                table = withdraw(table, motion)
        hand_overs = [Motion("hand_over", target) for target in clocks.hand_over_targets(table)]
        carried = [m for m in (to_abandon(table), *hand_overs, *requests) if _has_majority(table, m)]
        if not carried:
            break
        motion = carried[0]
        table = _carry_out(withdraw(table, motion), motion, requests.get(motion), now)
    return table


def _has_majority(table: Table, motion: Motion) -> bool:
    voters, silent = set(table.people), 0
    if motion.kind == "abandon" and table.rated:
        # Or a host could hand the others to computers, and then be a majority alone.
        voters = {number for number, seat in enumerate(table.seats) if not seat.left}
    elif motion.kind == "hand_over":
        voters -= {motion.about}
        # Without a target, one of the voters is the very person who does not answer.
        silent = motion.about is None
    ayes = voters.intersection(table.ayes(motion))
    return bool(ayes) and 2 * len(ayes) > len(voters) - silent


def _carry_out(table: Table, motion: Motion, request: Guest | None, now: float) -> Table:
    if motion.kind == "abandon":
        return close(table, "abandoned")
    if motion.kind == "hand_over":
        return handover.hand_over(table, motion.about, by=None)
    assert request and request.seat is not None
    if request.seat not in handover.free_seats(table, request.user_id):
        return handover.drop_requests(table, request.seat)
    taker = Actor(request.user_id, request.name, now, language=request.language)
    return handover.to_spectator(table, taker, request.seat, voted=True)
