"""Changes to a table before the deal."""

from random import SystemRandom

from msgspec.structs import replace

from bot.engine import Refusal, start
from bot.engine.dealing import deal
from bot.engine.presets import Choice
from bot.engine.state import FEWEST_PLAYERS, MOST_PLAYERS
from bot.levels import Level
from bot.model.people import Actor, Guest, Seat
from bot.model.table import Table
from bot.tables.notices import tell

_PLACES_KEPT_SECONDS = 6 * 3600

# Stored as they are. A screen translates the first word, by the text `knight-WORD`.
_KNIGHTS = (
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


def check_host(table: Table, user_id: int) -> None:
    check_open(table)
    if not is_host(table, user_id):
        raise Refusal("host_only")


def is_in_charge(table: Table, actor: Actor) -> bool:
    """Whether this is the host, or a moderator, who can do the same."""
    return actor.moderator or is_host(table, actor.user_id)


def check_in_charge(table: Table, actor: Actor) -> None:
    if table.over:
        raise Refusal("table_over")
    if not is_in_charge(table, actor):
        raise Refusal("host_only")


def heard_from(table: Table, user_id: int) -> Table:
    """If this is a lobby's host, stop asking whether they are there."""
    if table.game or not is_host(table, user_id):
        return table
    return replace(table, clock=replace(table.clock, first_nudge=None))


def with_host(table: Table, number: int) -> Table:
    table = replace(table, seats=tuple(replace(s, host=n == number) for n, s in enumerate(table.seats)))
    return heard_from(table, table.seats[number].user_id or 0)


def join(table: Table, newcomer: Seat) -> Table:
    check_open(table)
    if any(seat.user_id == newcomer.user_id for seat in table.seats):
        raise Refusal("already_seated")
    if table.has_guest(newcomer.user_id, "removed"):
        raise Refusal("removed")
    if len(table.seats) == MOST_PLAYERS:
        table = _without_a_computer(table, otherwise="table_full")
    return replace(table, seats=(*table.seats, newcomer))


def add_computer(table: Table, host_id: int) -> Table:
    check_host(table, host_id)
    if len(table.seats) == MOST_PLAYERS:
        raise Refusal("table_full")
    name = next(name for name in _KNIGHTS if name not in [seat.name for seat in table.seats])
    return replace(table, seats=(*table.seats, Seat(None, name)))


def remove_computer(table: Table, host_id: int) -> Table:
    check_host(table, host_id)
    return _without_a_computer(table, otherwise="no_computer")


def _without_a_computer(table: Table, otherwise: str) -> Table:
    computers = [seat for seat in table.seats if seat.knight]
    if not computers:
        raise Refusal(otherwise)
    return replace(table, seats=tuple(seat for seat in table.seats if seat is not computers[-1]))


def fill_and_begin(table: Table, host_id: int) -> Table:
    while len(table.seats) < FEWEST_PLAYERS:
        table = add_computer(table, host_id)
    return begin(table, host_id)


def leave(table: Table, user_id: int, now: float = 0) -> Table:
    check_open(table)
    number = table.seat_of(user_id)
    if number is None:
        raise Refusal("not_in_lobby")
    gone = table.seats[number]
    table = replace(table, seats=tuple(seat for seat in table.seats if seat is not gone))
    if not table.people:
        return replace(table, seats=(), guests=(), closed="empty")
    if not gone.host:
        return table
    heir = table.people[0]
    return tell(with_host(table, heir), "host_left", Actor(user_id, gone.name, now), [table.seats[heir]])


def choose(table: Table, host_id: int, choice: Choice) -> Table:
    """Set what is played. A choice that cannot be dealt yet is kept, since more people may join."""
    check_host(table, host_id)
    choice.setup(table.head_count, table.id)
    return replace(table, choice=choice)


def set_level(table: Table, host_id: int, level: Level) -> Table:
    check_host(table, host_id)
    return replace(table, level=level)


def begin(table: Table, host_id: int) -> Table:
    check_host(table, host_id)
    if len(table.seats) < FEWEST_PLAYERS:
        raise Refusal("too_few", missing=FEWEST_PLAYERS - len(table.seats))
    chance = SystemRandom()
    game = start(deal(table.planned_setup(), chance))
    seats = tuple(replace(s, first_user_id=s.user_id) for s in chance.sample(table.seats, len(table.seats)))
    guests = table.guests_of("removed", "named")
    return replace(table, game=game, seats=seats, guests=guests, rated=not any(seat.knight for seat in seats))


def after(table: Table, last: Table | None, *, rematch: bool) -> Table:
    """Keep the last table's level, and seat those who asked for a place. A rematch invites its players."""
    if last is None:
        return table
    table = replace(table, level=last.level)
    players = [seat.user_id for seat in last.seats if rematch and not seat.left]
    guests = [Guest(user_id, "invited") for user_id in players if user_id is not None]
    if rematch:
        table = replace(table, seats=(*table.seats, *(seat for seat in last.seats if seat.knight)))
    recent = table.opened_at - (last.ended_at or 0) < _PLACES_KEPT_SECONDS
    for guest in last.guests_of("next") if recent else ():
        if table.seat_of(guest.user_id) is None:
            table = join(table, Seat(guest.user_id, guest.name, language=guest.language))
            guests.append(Guest(guest.user_id, "saved"))
    return replace(table, guests=tuple(guests))
