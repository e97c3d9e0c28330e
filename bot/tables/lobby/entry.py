"""The one way into a seat, or onto the waiting list. Only this knows who may sit.

What only Discord or the database can tell is in `table.checked`. The hall asks them about everybody whom a
change brings in, and then makes the change again.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import TypeVar

from msgspec.structs import replace

from bot.engine import Refusal
from bot.engine.state import MOST_PLAYERS
from bot.model.lobby.crowd import MOST_PEOPLE, MOST_WAITING, Member
from bot.model.people import Actor, Checked, Person, Seat
from bot.model.table import Table

Asker = TypeVar("Asker", Member, Seat)


def admit(table: Table, person: Person, by: Actor | None, number: int | None = None) -> Table:
    """Give a person a lobby's seat, or a game's seat `number`. Otherwise they wait for one."""
    if table.over:
        raise Refusal("table_over")
    own_act = by is not None and by.user_id == person.user_id
    member = check_may_sit(table, person, own_act=own_act)
    member = asking(table, member, by) if by and own_act else member
    if table.game and number is not None:
        old = table.seats[number]
        own = person.user_id in (old.user_id, old.first_user_id)
        if not own and table.seats_seen_by(person.user_id) - {number}:
            raise Refusal("seat_not_free")
        seat = Seat(person.user_id, member.name, False, member.language, old.first_user_id)
        table = replace(table, seats=(*table.seats[:number], seat, *table.seats[number + 1 :]))
    elif table.seat_of(person.user_id) is not None:
        raise Refusal("already_seated")
    elif table.game or len(table.people) == MOST_PLAYERS:
        return _wait(table, member)
    else:
        seats = without_a_knight(table.seats) if len(table.seats) == MOST_PLAYERS else table.seats
        seat = Seat(person.user_id, member.name, not table.people, member.language)
        seat = replace(seat, asked_at=member.asked_at, asked_slow=member.asked_slow, called=not own_act)
        table = replace(table, seats=(*seats, seat))
    seated = replace(member, channel_id=table.channel_id, seated=True, invited=False, place=None)
    return replace(table, crowd=table.crowd.with_member(seated))


def admit_all(table: Table, people: Iterable[Person], by: Actor | None) -> Table:
    """Admit them in this order, passing over those who may not sit."""
    for person in people:
        with suppress(Refusal):
            table = admit(table, person, by)
    return table


def invite(table: Table, people: Iterable[Person]) -> Table:
    """Have a lobby ping those who may sit, without seating them."""
    for member in may_be_asked(table, people, own_wish=False):
        invited = replace(member, channel_id=table.channel_id, invited=True)
        table = replace(table, crowd=table.crowd.with_member(invited))
    return table


def may_be_asked(table: Table, people: Iterable[Person], *, own_wish: bool = True) -> list[Member]:
    """Keep those who may sit, and have neither a seat nor a place. Their `own_wish` outweighs having left."""
    found = []
    for person in people:
        with suppress(Refusal):
            found.append(check_may_sit(table, person, own_act=own_wish))
    return [member for member in found if not member.seated and member.place is None]


def check_may_sit(table: Table, person: Person, *, own_act: bool) -> Member:
    """Give the person as the crowd would know them from now on."""
    member, checked = table.crowd.member(person.user_id), table.checked.get(person.user_id, Checked())
    if checked.refusal:
        raise Refusal(checked.refusal)
    if table.crowd.is_removed(person.user_id):
        raise Refusal("removed")
    elsewhere = member.channel_id not in (None, table.channel_id)
    if elsewhere and member.seated:
        raise Refusal("seated_elsewhere", channel=f"<#{member.channel_id}>")
    if not own_act and member.place is None and (member.declined or elsewhere):
        raise Refusal("may_not_sit")
    return replace(
        member,
        name=checked.name or person.name,
        language=person.language or member.language,
        asked_at=person.asked_at,
        asked_slow=person.asked_slow,
        declined=False,
    )


def asking(table: Table, who: Asker, by: Actor) -> Asker:
    """Note what somebody asks for now. Asking for an unrated game is not asking for a rated one."""
    return replace(who, asked_at=by.at if table.will_be_rated else None, asked_slow=table.pace == "slow")


def without_a_knight(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    knights = [seat for seat in seats if seat.knight]
    if not knights:
        raise Refusal("no_computer")
    return tuple(seat for seat in seats if seat is not knights[-1])


def _wait(table: Table, member: Member) -> Table:
    """Somebody who is on the list already keeps their place."""
    if member.place is None:
        if len(table.waiting) >= MOST_WAITING:
            raise Refusal("waiting_list_full", most=MOST_PEOPLE)
        place = max((other.place or 0 for other in table.waiting), default=0) + 1
        member = replace(member, place=place, invited=False)
    return replace(table, crowd=table.crowd.with_member(member))
