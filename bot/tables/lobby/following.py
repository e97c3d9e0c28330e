"""What a new lobby takes from an earlier table: its settings, and its people."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.engine import Refusal
from bot.engine.state import MOST_PLAYERS
from bot.model.lobby.crowd import Member
from bot.model.past import BREAK_SECONDS
from bot.model.people import Actor, Person, Seat, Server
from bot.model.table import Table
from bot.tables.lobby import crowds, entry, lobby

_SLOW_BREAK_SECONDS = 7 * 24 * 3600
# For how long after an ending its players are taken to be still there.
_SOON_SECONDS, _SLOW_SOON_SECONDS = 15 * 60, 24 * 3600


def new(draft: Table, actor: Actor, last: Table | None, server: Server) -> Table:
    """Seat those who waited. Where seats are short, seat the players too, or the quickest would get them."""
    draft = _as_usual(draft, last, server)
    if last is None:
        return entry.admit(draft, actor.person, actor)
    crowded = draft.waiting and len(draft.waiting) + len(last.people) > MOST_PLAYERS
    return _seated(draft, [actor.person, *(_in_turn(draft, last) if crowded else draft.waiting)], actor)


def planned(draft: Table, host_id: int | None, last: Table | None, server: Server) -> Table:
    """Nobody is there yet. If its planner cannot sit, the first to join hosts."""
    draft = _as_usual(draft, last, server)
    hosts = [] if host_id is None else [Person(host_id)]
    draft = crowds.with_members(
        draft, lambda m: m if m.seated else replace(m, declined=False, channel_id=None)
    )
    return entry.admit_all(draft, [*hosts, *draft.waiting], None)


def _as_usual(draft: Table, last: Table | None, server: Server) -> Table:
    """Give it the channel's last settings, and the crowd if that is this evening's."""
    draft = _for_this_evening(draft.with_settings(last) if last else draft, last)
    if last is None or last.opened_at <= server.pace_set_at:
        draft = replace(draft, pace=server.pace)
    if _others_play(draft):
        return draft
    # A removal is one host's word, and does not shut anybody out of a channel.
    return replace(draft, crowd=replace(draft.crowd, removed=(), removed_before=_ever_removed(draft)))


def rematch(draft: Table, actor: Actor, last: Table, latest: Table) -> Table:
    """Keep the host and the seats. Whoever fell silent, or waited on another evening, is only invited."""
    draft = replace(draft, crowd=replace(draft.crowd, removed=_ever_removed(draft), removed_before=()))
    if actor.user_id not in {*last.user_ids, *(member.user_id for member in draft.crowd.members)}:
        raise Refusal("removed" if draft.crowd.is_removed(actor.user_id) else "spectator")
    if latest.game and _follows_on(draft, latest):
        last = latest  # an older ending does not know whose turn it is to sit out
    waited = draft.waiting
    draft = _for_this_evening(draft.with_settings(last), latest)
    people = [actor.person if p.user_id == actor.user_id else p for p in _in_turn(draft, last)]
    hosts = [p for p in people if lobby.is_host(last, p.user_id) and _is_soon(draft, last)]
    table = _seated(draft, [*(hosts or [actor.person]), *people, actor.person], actor)
    knights = [Seat(None, seat.name) for seat in last.seats if seat.knight][: MOST_PLAYERS - len(table.seats)]
    silent = [s.owner for s in last.seats if s.taken_over and not s.left and s.user_id is not None]
    return entry.invite(replace(table, seats=(*table.seats, *knights)), [*silent, *waited])


def _follows_on(draft: Table, last: Table) -> bool:
    """Whether it is the same evening. A group that plays over days takes longer between games too."""
    return draft.opened_at - (last.ended_at or draft.opened_at) < (
        _SLOW_BREAK_SECONDS if last.pace == "slow" else BREAK_SECONDS
    )


def _seated(draft: Table, people: Sequence[Person], actor: Actor) -> Table:
    """Fill a lobby in this order. The first who may sit hosts it, and the waiting list is made anew."""
    entry.check_may_sit(draft, actor.person, own_act=True)
    waited = {member.user_id for member in draft.waiting}
    unchecked = {user_id for user_id, checked in draft.checked.items() if checked.refusal == "not_checked"}
    moving = waited - unchecked
    table = crowds.with_members(
        draft, lambda m: replace(m, place=None, channel_id=None) if m.user_id in moving else m
    )
    firsts = {person.user_id: person for person in reversed(people)}
    return entry.admit_all(table, (firsts[user] for user in dict.fromkeys(p.user_id for p in people)), actor)


def _ever_removed(draft: Table) -> tuple[int, ...]:
    return tuple(dict.fromkeys((*draft.crowd.removed_before, *draft.crowd.removed)))


def _is_soon(draft: Table, last: Table) -> bool:
    return draft.opened_at - (last.ended_at or 0) < (
        _SLOW_SOON_SECONDS if last.pace == "slow" else _SOON_SECONDS
    )


def _others_play(draft: Table) -> bool:
    return any(member.seated and member.channel_id != draft.channel_id for member in draft.crowd.members)


def _for_this_evening(draft: Table, last: Table | None) -> Table:
    if _others_play(draft) or (last and _follows_on(draft, last)):
        return draft
    named = (Member(m.user_id, m.name) for m in draft.crowd.members if draft.crowd.is_removed(m.user_id))
    return replace(draft, crowd=replace(draft.crowd, members=tuple(named)))


def _in_turn(draft: Table, last: Table) -> list[Person]:
    """List the last table's people by their claim to a seat: whoever has played longest comes last."""
    asked = last.will_be_rated and _is_soon(draft, last)
    players = [
        replace(
            last.seats[number].owner,
            asked_at=last.acted_at.get(number, last.seats[number].asked_at) if asked else None,
            asked_slow=last.pace == "slow",
        )
        for number in last.people
    ]
    if not (last.game and (last.finished or last.game.results)):  # a false start is nobody's turn
        return [*players, *draft.waiting]
    return [*draft.waiting, *sorted(players, key=lambda person: draft.crowd.member(person.user_id).streak)]
