"""What a host does to a table's people, a moderator doing it for them, and hosting changing hands."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from bot.engine import Refusal
from bot.model.people import Actor, Guest, Seat
from bot.model.table import Table
from bot.tables import clocks, lobby, playing, waiting
from bot.tables.notices import check_not_flooding, lately_caused, tell


def as_host(table: Table, actor: Actor, change: Callable[..., Table], *args: object) -> Table:
    """Make a change to a lobby that takes the host's id. If a moderator makes it, the table is told."""
    lobby.check_open(table)
    lobby.check_in_charge(table, actor)
    changed = change(lobby.heard_from(table, actor.user_id), _host_id(table), *args)
    if lobby.is_host(table, actor.user_id):
        return changed
    if changed.game:
        return tell(changed, "started", actor)
    told = any(notice.kind == "set_up" for notice in lately_caused(table, actor))
    return changed if told else tell(changed, "set_up", actor)


def _host_id(table: Table) -> int | None:
    return next(seat.user_id for seat in table.seats if seat.host)


def remove(table: Table, actor: Actor, user_id: int) -> Table:
    """Take somebody out of a lobby, and keep them out."""
    lobby.check_open(table)
    lobby.check_in_charge(table, actor)
    people = (*table.seats, *map(waiting.as_seat, table.waiting))
    found = [person for person in people if person.user_id == user_id]
    if not found:
        return table
    others = [g for g in table.guests if g.user_id != user_id or g.kind in ("named", "next")]
    table = replace(table, guests=(*others, Guest(user_id, "removed", found[0].name)))
    table = tell(lobby.heard_from(table, actor.user_id), "removed", actor, found)
    return lobby.leave(table, user_id, actor.now)


def seat_from_voice(table: Table, actor: Actor, people: Sequence[Seat]) -> Table:
    """Seat as many as there is room for, waiting list included, and ping them."""
    lobby.check_open(table)
    lobby.check_in_charge(table, actor)
    check_not_flooding(table, actor)
    added = []
    for person in people:
        with suppress(Refusal):  # they are seated already, or removed, or the list is full
            before, table = table, lobby.join(table, person)
            added += [person] if table is not before else []
    if not added:
        raise Refusal("nobody_to_seat")
    return tell(lobby.heard_from(table, actor.user_id), "from_voice", actor, added)


def readmit(table: Table, host_id: int, user_id: int) -> Table:
    lobby.check_host(table, host_id)
    return replace(
        table, guests=tuple(g for g in table.guests if (g.user_id, g.kind) != (user_id, "removed"))
    )


def give(table: Table, actor: Actor, user_id: int) -> Table:
    lobby.check_in_charge(table, actor)
    number = table.seat_of(user_id)
    if number is None or number not in table.people:
        raise Refusal("cannot_host")
    if table.seats[number].host:
        return table
    check_not_flooding(table, actor)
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
    lobby.check_host(table, actor.user_id)
    if table.clock.first_nudge is None:
        return table
    return tell(lobby.heard_from(table, actor.user_id), "host_here", actor)


def check_may_end(table: Table, actor: Actor) -> None:
    """Refuse all but the host and moderators, and anybody who has had a seat in a rated game."""
    if table.over:
        raise Refusal("table_over")
    if table.rated and (not actor.moderator or actor.user_id in table.names_of_players()):
        raise Refusal("rated_game")
    if table.rated and table.forgotten:
        raise Refusal("rated_game_forgotten")
    if not (actor.moderator or lobby.is_host(table, actor.user_id)):
        raise Refusal("may_not_end")


def end(table: Table, actor: Actor) -> Table:
    check_may_end(table, actor)
    by_host = lobby.is_host(table, actor.user_id)
    return playing.close(tell(table, "ended", actor), "ended_by_host" if by_host else "ended_by_moderator")
