"""What a host does to a table's people, a moderator doing it for them, and hosting changing hands."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from bot.engine import Refusal
from bot.model.people import Actor, Person, mark_of
from bot.model.table import Table
from bot.tables.lobby import crowds, entry, lobby
from bot.tables.notices import check_not_flooding, lately_caused, tell
from bot.tables.play import endings
from bot.tables.seats import clocks


def as_host(table: Table, actor: Actor, change: Callable[[Table], Table]) -> Table:
    """Make a change to a lobby that is the host's to make. If a moderator makes it, the table is told."""
    lobby.check_open(table)
    lobby.check_in_charge(table, actor)
    changed = change(lobby.heard_from(table, actor.user_id))
    changed = changed if changed.game else lobby.with_ready(changed, actor)
    if lobby.is_host(table, actor.user_id):
        return changed
    if changed.game:
        return tell(changed, "started", actor)
    told = any(notice.kind == "set_up" for notice in lately_caused(table, actor))
    return changed if told else tell(changed, "set_up", actor)


def remove(table: Table, actor: Actor, user_id: int) -> Table:
    """Take somebody out of a lobby, and keep them out: also if they have just left, or been erased."""
    lobby.check_open(table)
    lobby.check_in_charge(table, actor)
    lobby.check_not_standing_in(table, actor)
    member = table.crowd.member(user_id)
    if table.crowd.is_removed(user_id) or (member.seated and member.channel_id != table.channel_id):
        return table
    table = replace(table, crowd=replace(table.crowd, removed=(*table.crowd.removed, mark_of(user_id))))
    table = lobby.heard_from(table, actor.user_id)
    if table.seat_of(user_id) is None and member.place is None:
        return table
    return lobby.leave(tell(table, "removed", actor, [member]), Actor(user_id, member.name, actor.now))


def readmit(table: Table, actor: Actor, picked: int) -> Table:
    """`picked` is a user id, or the mark of somebody who has been erased."""
    marks = {picked, mark_of(picked)}
    if mark_of(actor.user_id) in marks:
        raise Refusal("own_case")
    crowd = replace(table.crowd, removed=tuple(mark for mark in table.crowd.removed if mark not in marks))
    return as_host(table, actor, lambda own: replace(own, crowd=crowd))


def seat_from_voice(table: Table, actor: Actor, user_ids: Sequence[int]) -> Table:
    """Seat as many as there is room for, waiting list included, and ping them."""
    lobby.check_open(table)
    lobby.check_in_charge(table, actor)
    check_not_flooding(table, actor)
    new = [user_id for user_id in user_ids if not _is_listed(table, user_id)]
    table = entry.admit_all(table, (actor.person if u == actor.user_id else Person(u) for u in new), actor)
    added = [table.crowd.member(user_id) for user_id in new if _is_listed(table, user_id)]
    if not added:
        unanswered = any(checked.refusal == "not_checked" for checked in table.checked.values())
        raise Refusal("not_checked" if unanswered else "nobody_to_seat")
    return tell(lobby.heard_from(table, actor.user_id), "from_voice", actor, added)


def _is_listed(table: Table, user_id: int) -> bool:
    return table.seat_of(user_id) is not None or table.crowd.member(user_id).place is not None


def give(table: Table, actor: Actor, user_id: int) -> Table:
    lobby.check_in_charge(table, actor)
    number = table.seat_of(user_id)
    if number is None or number not in table.people:
        raise Refusal("cannot_host")
    if table.seats[number].host:
        return table
    check_not_flooding(table, actor)
    if table.night and (actor.moderator or table.crowd.member(actor.user_id).organises):
        table = crowds.organised_by(table, user_id)
    return tell(lobby.with_host(table, number), "host_given", actor, [table.seats[number]])


def may_take(table: Table, now: float) -> bool:
    """Whether a lobby's host was asked, and has stayed silent for long enough."""
    return table.clock.first_nudge is not None and now >= answer_due(table)


def answer_due(table: Table) -> float:
    """Give the time when the host who was asked may be replaced."""
    return (table.clock.first_nudge or 0) + max(clocks.patience(table), 2 * clocks.MINUTE)


def take(table: Table, actor: Actor) -> Table:
    """Ask whether a lobby's host is there; or, if that went unanswered, host in their place."""
    lobby.check_open(table)
    number = table.seat_of(actor.user_id)
    if number is None:
        raise Refusal("not_in_lobby")
    if table.seats[number].host:
        raise Refusal("hosting_already")
    hosts = [seat for seat in table.seats if seat.host]
    if may_take(table, actor.now):
        return tell(lobby.with_host(table, number), "host_taken", actor, hosts)
    if table.clock.first_nudge is not None:
        raise Refusal("host_has_time", when=f"<t:{int(answer_due(table)) + 1}:R>")
    check_not_flooding(table, actor)
    return tell(replace(table, clock=replace(table.clock, first_nudge=actor.now)), "host_asked", actor, hosts)


def stay(table: Table, actor: Actor) -> Table:
    """Note that the host, who was asked, is still there."""
    lobby.check_open(table)
    if not lobby.is_host(table, actor.user_id):
        raise Refusal("host_only")
    if table.clock.first_nudge is None:
        return table
    return tell(lobby.heard_from(table, actor.user_id), "host_here", actor)


def check_may_end(table: Table, actor: Actor) -> None:
    """Refuse all but the host and moderators, and anybody who has had a seat in a rated game."""
    if table.over:
        raise Refusal("table_over")
    if table.rated and (not actor.moderator or table.seats_seen_by(actor.user_id)):
        raise Refusal("rated_game", votes=endings.votes_to_abandon(table) or 0)
    if not (actor.moderator or lobby.is_host(table, actor.user_id)):
        raise Refusal("may_not_end")
    lobby.check_not_standing_in(table, actor)


def end(table: Table, actor: Actor) -> Table:
    check_may_end(table, actor)
    by_host = lobby.is_host(table, actor.user_id)
    return endings.end(tell(table, "ended", actor), "ended_by_host" if by_host else "ended_by_moderator")
