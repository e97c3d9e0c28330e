"""Counting the votes on a motion, and carrying out those that have a majority."""

from contextlib import suppress

from msgspec.structs import replace

from bot.engine import Refusal
from bot.model.people import Actor, Guest
from bot.model.seats.motions import Motion
from bot.model.table import Table
from bot.tables.notices import alias_of
from bot.tables.play import endings
from bot.tables.seats import clocks, handover


def voters(table: Table) -> set[int]:
    """Give the seats of those who began the game and have not chosen to leave, whoever plays them now."""
    return {n for n, seat in enumerate(table.seats) if seat.first_user_id is not None and n not in table.quit}


def has_a_vote(table: Table, seat: int | None) -> bool:
    return seat in voters(table) and table.seats[seat].with_first_owner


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
        carried = [m for m in (table.motion_to_abandon, *hand_overs, *requests) if _is_carried(table, m)]
        if not carried:
            break
        motion = carried[0]
        table = _carry_out(table, motion, requests.get(motion), now)
    return table


def _is_carried(table: Table, motion: Motion) -> bool:
    ayes = set(table.ayes(motion))
    if motion.kind == "abandon":
        playing = set(table.people)
        if not table.rated:
            return 2 * len(ayes & playing) > len(playing)
        # If all who still play want to stop, and are too few, computers finish it.
        agreed = endings.has_votes_to_abandon(table) or (bool(playing) and playing <= ayes)
        return agreed and not endings.is_decided(table)
    counted = voters(table) - ({motion.about} if motion.kind == "hand_over" else set())
    # Without a target, one of the voters is the very person who does not answer.
    silent = motion.about is None
    count = sum(has_a_vote(table, seat) for seat in ayes & counted)
    return count > 0 and 2 * count > len(counted) - silent


def _carry_out(table: Table, motion: Motion, request: Guest | None, now: float) -> Table:
    if motion.kind == "abandon":
        return endings.end(table, "abandoned")
    table = withdraw(table, motion)
    if motion.kind == "hand_over":
        return handover.hand_over(table, motion.about, by=None)
    assert request and request.seat is not None
    if request.seat in handover.free_seats(table, request.user_id, now):
        with suppress(Refusal):  # they may no longer sit
            taker = Actor(request.user_id, request.name, now, language=request.language)
            return handover.to_person(table, taker, request.seat, "voted_in")
    return handover.drop_requests(table, request.seat)
