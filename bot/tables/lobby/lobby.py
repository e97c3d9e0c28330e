"""Changes to a table before the deal."""

from collections.abc import Collection
from random import SystemRandom

from msgspec.structs import replace

from bot.engine import Refusal, start
from bot.engine.dealing import deal, refusals
from bot.engine.state import FEWEST_PLAYERS, MOST_PLAYERS
from bot.model.people import Actor, Person, Seat
from bot.model.table import Table
from bot.tables.lobby import crowds, entry
from bot.tables.notices import check_not_flooding, lately_caused, tell
from bot.tables.play import endings

# For how long an act of their own shows that somebody wants to play a rated game.
_WILLING_SECONDS, _SLOW_WILLING_SECONDS = 3600, 7 * 24 * 3600
_NIGHT_WILLING_SECONDS = 3 * 3600  # so that it outlasts a round that they sit out

# Stored as they are. A screen translates the first word, by the text `knight-WORD`.
KNIGHTS = (
    "Sir Kay",
    "Sir Bors",
    "Dame Enid",
    "Sir Gawain",
    "Dame Lynette",
    "Sir Gareth",
    "Sir Lionel",
    "Dame Ragnell",
    "Sir Bedivere",
    "Sir Dagonet",
)


def check_open(table: Table) -> None:
    if table.over:
        raise Refusal("table_over")
    if table.game:
        raise Refusal("already_started")


def is_host(table: Table, user_id: int) -> bool:
    return any(seat.host and seat.user_id == user_id for seat in table.seats)


def is_in_charge(table: Table, actor: Actor) -> bool:
    """Whether this is the host, or a moderator, who can do the same."""
    return actor.moderator or is_host(table, actor.user_id)


def check_in_charge(table: Table, actor: Actor) -> None:
    if table.over:
        raise Refusal("table_over")
    if not is_in_charge(table, actor):
        raise Refusal("host_only")


def check_not_standing_in(table: Table, actor: Actor) -> None:
    """Whoever hosts a night only by being back first may not spoil it for those who are still playing."""
    others = (member for member in table.crowd.members if member.user_id != actor.user_id)
    if table.night and not actor.moderator and any(m.organises and not m.declined for m in others):
        raise Refusal("not_the_organiser")


def heard_from(table: Table, user_id: int) -> Table:
    """If this is a lobby's host, stop asking whether they are there."""
    if table.game or not is_host(table, user_id):
        return table
    return replace(table, clock=replace(table.clock, first_nudge=None))


def with_host(table: Table, number: int) -> Table:
    table = replace(table, seats=tuple(replace(s, host=n == number) for n, s in enumerate(table.seats)))
    return heard_from(table, table.seats[number].user_id or 0)


def join(table: Table, actor: Actor) -> Table:
    """Ask for a seat. For somebody who has one, it says that they are there."""
    check_open(table)
    if table.seat_of(actor.user_id) is not None:
        return with_ready(table, actor)
    # Two people could pass hosting, or a seat, back and forth by leaving and joining.
    check_not_flooding(table, actor)
    table = with_ready(entry.admit(table, actor.person, actor), actor)
    back = table.night and table.crowd.member(actor.user_id).organises
    return (
        with_host(table, number) if back and (number := table.seat_of(actor.user_id)) is not None else table
    )


def with_ready(table: Table, actor: Actor) -> Table:
    """Note that this person, if they have a seat, wants the game that the lobby now offers."""
    seats = (entry.asking(table, s, actor) if s.user_id == actor.user_id else s for s in table.seats)
    return replace(table, seats=tuple(seats))


def add_computer(table: Table) -> Table:
    if table.night:
        raise Refusal("game_night")
    if len(table.seats) == MOST_PLAYERS:
        raise Refusal("table_full")
    name = next(name for name in KNIGHTS if name not in [seat.name for seat in table.seats])
    return replace(table, seats=(*table.seats, Seat(None, name)))


def reseat(table: Table, moved: str, after: str) -> Table:
    """Seat one player next after another. Each is known by `Seat.key`."""
    seats = [seat for seat in table.seats if seat.key != moved]
    keys = [seat.key for seat in seats]
    if len(seats) == len(table.seats) or after not in keys:
        raise Refusal("two_players")
    seats.insert(keys.index(after) + 1, next(seat for seat in table.seats if seat.key == moved))
    return replace(table, seats=tuple(seats))


def remove_computer(table: Table) -> Table:
    return replace(table, seats=entry.without_a_knight(table.seats))


def leave(table: Table, actor: Actor) -> Table:
    """Give up a seat, or a place on the waiting list."""
    check_open(table)
    number = table.seat_of(actor.user_id)
    if number is None and table.crowd.member(actor.user_id).place is None:
        raise Refusal("not_in_lobby")
    table = crowds.decline(table, actor.user_id)
    if number is None:
        return table
    gone = table.seats[number]
    table = fill_from_waiting(replace(table, seats=tuple(s for s in table.seats if s is not gone)), actor)
    if not table.people:
        return table if table.night else endings.end(replace(table, seats=(), guests=()), "empty")
    if not gone.host:
        return table
    heir = min(table.people, key=lambda number: table.seats[number].asked_at is None)
    return tell(with_host(table, heir), "host_left", actor, [table.seats[heir]])


def fill_from_waiting(table: Table, by: Actor, *, told: bool = True) -> Table:
    """Seat those who have waited longest. Somebody about whom Discord did not answer keeps their place."""
    seated = []
    for member in table.waiting:
        if len(table.people) == MOST_PLAYERS:
            break
        try:
            table = entry.admit(table, member, None)
            seated.append(table.seats[-1])
        except Refusal as refusal:
            if refusal.key != "not_checked":
                table = replace(table, crowd=table.crowd.without(member.user_id))
    return tell(table, "seated", by, seated) if seated and told else table


def fill_and_begin(table: Table, actor: Actor) -> Table:
    while len(table.seats) < FEWEST_PLAYERS:
        table = add_computer(table)
    return begin(table, actor)


def begin_without_unready(table: Table, actor: Actor) -> Table:
    """Deal to those who have said that they are there. The others lose their seats, and may come again."""
    table = _without_old_asking(with_ready(table, actor), actor.at)
    return begin(without(table, table.unready), actor)


def without(table: Table, numbers: Collection[int]) -> Table:
    seats = tuple(seat for number, seat in enumerate(table.seats) if number not in numbers)
    table = replace(table, seats=seats)
    return with_host(table, table.people[0]) if table.people and not any(s.host for s in seats) else table


def begin(table: Table, actor: Actor) -> Table:
    """Deal or, if a rated game has players who have not lately asked for it, call them."""
    check_open(table)
    if table.night:
        raise Refusal("game_night")
    if len(table.seats) < FEWEST_PLAYERS:
        raise Refusal("too_few", missing=FEWEST_PLAYERS - len(table.seats))
    barred = {user_id for user_id, checked in table.checked.items() if checked.refusal == "may_not_sit"}
    if gone := [number for number, seat in enumerate(table.seats) if seat.user_id in barred]:
        table = without(table, gone)
        if len(table.seats) < FEWEST_PLAYERS or refusals(table.planned_setup()):
            return table if table.people else endings.end(table, "empty")
    chance = SystemRandom()
    game = start(deal(table.planned_setup(), chance))
    table = _without_old_asking(with_ready(table, actor), actor.at)
    if table.unready:
        called = any(notice.kind == "unready" for notice in lately_caused(table, actor))
        return table if called else tell(table, "unready", actor, [table.seats[n] for n in table.unready])
    shuffled = table.seats if table.in_person else chance.sample(table.seats, len(table.seats))
    seats = tuple(replace(seat, first_user_id=seat.user_id, called=False) for seat in shuffled)
    table = replace(table, game=game, seats=seats, rated=table.will_be_rated, was_slow=table.pace == "slow")
    return crowds.count_turns(table)


def is_willing(table: Table, who: Person | Seat, now: float) -> bool:
    """Whether they have lately asked for a rated game."""
    usual = _NIGHT_WILLING_SECONDS if table.night else _WILLING_SECONDS
    seconds = _SLOW_WILLING_SECONDS if who.asked_slow and table.pace == "slow" else usual
    return who.asked_at is not None and who.asked_at >= now - seconds


def _without_old_asking(table: Table, now: float) -> Table:
    seats = (seat if is_willing(table, seat, now) else replace(seat, asked_at=None) for seat in table.seats)
    return replace(table, seats=tuple(seats))
