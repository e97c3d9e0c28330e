"""Queuing a notice for the channel, and limiting how many one person can cause."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.engine import Refusal
from bot.model.notices import FOR_ONE_PROMPT, Notice, NoticeKind
from bot.model.people import Actor, Guest, Person, Seat
from bot.model.table import Table

_KEPT = 40  # older ones have been delivered, or no longer matter
MOST_CHANGES, CHANGES_SECONDS = 4, 300
# Leaving, resuming, removing and handing over are never refused: each needs another change before it.
_LIMITED: tuple[NoticeKind, ...] = (
    "back",
    "asks",
    "taken",
    "taken_back",
    "replaced",
    "paused",
    "extended",
    "pace",
    "pings_on",
    "pings_off",
    "host_asked",
    "host_given",
    "host_taken",
    "host_left",
    "seated",
    "from_voice",
    "called",
)


def tell(
    table: Table,
    kind: NoticeKind,
    by: Actor | None = None,
    whom: Iterable[Actor | Person | Seat | Guest] = (),
    seats: Iterable[int] = (),
) -> Table:
    """Queue a notice. `by` and `whom` name people wherever they sit; `seats`, whoever has them by then."""
    aliases = []
    for person in whom:
        table = with_alias(table, person)
        aliases.append(alias_of(table, person.user_id) or 0)
    if by:
        table = with_alias(table, by)
    notice = Notice(
        number=table.notices[-1].number + 1 if table.notices else 1,
        kind=kind,
        prompt=table.prompt,
        seats=tuple(seats),
        by=alias_of(table, by.user_id) if by else None,
        whom=tuple(aliases),
        at=by.now if by else 0,
        pace=table.pace if kind in ("pace", "extended") else None,
    )
    current = [old for old in table.notices if old.prompt == table.prompt or old.kind not in FOR_ONE_PROMPT]
    return _without_unused_aliases(replace(table, notices=(*current, notice)[-_KEPT:]))


def alias_of(table: Table, user_id: int | None) -> int | None:
    """Find the number that stands for this person in the table's snapshot."""
    return next((guest.alias for guest in table.guests_of("named") if guest.user_id == user_id), None)


def _aliases_in_use(table: Table) -> set[int]:
    in_notices = {alias for notice in table.notices for alias in (notice.by, *notice.whom) if alias}
    return in_notices | {s.earlier for s in table.successions if isinstance(s.earlier, int)}


def with_alias(table: Table, person: Actor | Person | Seat | Guest) -> Table:
    if person.user_id is None or alias_of(table, person.user_id):
        return table
    # Not an erased person's alias, which the snapshot may still hold.
    used = [0, *_aliases_in_use(table), *(guest.alias or 0 for guest in table.guests_of("named"))]
    named = Guest(person.user_id, "named", person.name, alias=max(used) + 1)
    return replace(table, guests=(*table.guests, named))


def _without_unused_aliases(table: Table) -> Table:
    used = _aliases_in_use(table) | {alias_of(table, guest.user_id) for guest in table.guests_of("asks")}
    guests = [guest for guest in table.guests if guest.kind != "named" or guest.alias in used]
    # In the order in which they are loaded, so that a restart changes nothing.
    return replace(table, guests=tuple(sorted(guests, key=lambda guest: (guest.user_id, guest.kind))))


def lately_caused(table: Table, actor: Actor) -> list[Notice]:
    """List the recent notices of this person's doing. One without a seat may be somebody since erased."""
    own, seated = alias_of(table, actor.user_id), table.seat_of(actor.user_id) is not None
    return [
        notice
        for notice in table.notices
        if notice.by and abs(actor.now - notice.at) < CHANGES_SECONDS
        if notice.by == own or not (seated or table.person_behind(notice.by))
    ]


def check_not_flooding(table: Table, actor: Actor) -> None:
    """Refuse somebody who has caused too many notices lately, rather than make a change untold."""
    times = [notice.at for notice in lately_caused(table, actor) if notice.kind in _LIMITED]
    if len(times) >= MOST_CHANGES:
        raise Refusal("too_many_changes", when=f"<t:{int(times[-MOST_CHANGES] + CHANGES_SECONDS) + 1}:R>")
