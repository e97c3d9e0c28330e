"""Keeping a crowd true to its tables."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.model.lobby.crowd import Crowd, Member
from bot.model.table import Table


def with_members(table: Table, change: Callable[[Member], Member]) -> Table:
    return replace(table, crowd=replace(table.crowd, members=tuple(map(change, table.crowd.members))))


def follow(crowd: Crowd, table: Table) -> Crowd:
    """Note who no longer has a seat at this table, and that only a lobby invites."""
    seated = set() if table.over else {seat.user_id for seat in table.seats if not seat.left}
    invites = not (table.over or table.game)
    members = (
        replace(member, seated=member.user_id in seated, invited=member.invited and invites)
        if member.channel_id == table.channel_id
        else member
        for member in crowd.members
    )
    return replace(crowd, members=tuple(members))


def keep_score(crowd: Crowd, table: Table) -> Crowd:
    """Gives the very same crowd unless this is a night's table, and its score has changed."""
    for at, old in enumerate(crowd.scores):
        if old.table_id == table.id and table.game:
            reason = table.game.outcome.reason if table.game.outcome else ""
            if (new := replace(old, results=table.game.results, over=table.over, reason=reason)) != old:
                return replace(crowd, scores=(*crowd.scores[:at], new, *crowd.scores[at + 1 :]))
    return crowd


def decline(table: Table, user_id: int) -> Table:
    """Note that somebody has given up their seat or their place."""
    member = replace(table.crowd.member(user_id), declined=True, place=None, invited=False, asked_at=None)
    return replace(table, crowd=table.crowd.with_member(member))


def count_turns(table: Table) -> Table:
    """At the deal, note who plays and who sits out."""

    def counted(member: Member) -> Member:
        if table.seat_of(member.user_id) is not None:
            return replace(member, streak=member.streak + 1)
        return member if member.place is None else replace(member, streak=0)

    return with_members(replace(table, crowd=replace(table.crowd, removed_before=())), counted)


def organised_by(table: Table, user_id: int | None) -> Table:
    return with_members(table, lambda member: replace(member, organises=member.user_id == user_id))
