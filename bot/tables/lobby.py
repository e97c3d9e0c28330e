"""Changes to a table before the deal."""

from random import SystemRandom

from msgspec.structs import replace

from bot.engine import Refusal, start
from bot.engine.dealing import deal
from bot.engine.presets import Choice
from bot.engine.state import FEWEST_PLAYERS, MOST_PLAYERS
from bot.levels import Level
from bot.model.clock import LengthName
from bot.model.people import Actor, Seat
from bot.model.setups import SavedSetup
from bot.model.table import Table
from bot.tables import waiting
from bot.tables.notices import tell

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
    """Seat a person, in a computer's place if need be. After ten people, they go on the waiting list."""
    check_open(table)
    if any(seat.user_id == newcomer.user_id for seat in table.seats):
        raise Refusal("already_seated")
    if table.has_guest(newcomer.user_id, "removed"):
        raise Refusal("removed")
    if len(table.people) == MOST_PLAYERS:
        return waiting.add(table, newcomer)
    if len(table.seats) == MOST_PLAYERS:
        table = _without_a_computer(table)
    return replace(table, seats=(*table.seats, newcomer))


def add_computer(table: Table, host_id: int) -> Table:
    check_host(table, host_id)
    if len(table.seats) == MOST_PLAYERS:
        raise Refusal("table_full")
    name = next(name for name in _KNIGHTS if name not in [seat.name for seat in table.seats])
    return replace(table, seats=(*table.seats, Seat(None, name)))


def remove_computer(table: Table, host_id: int) -> Table:
    check_host(table, host_id)
    return _without_a_computer(table)


def _without_a_computer(table: Table) -> Table:
    computers = [seat for seat in table.seats if seat.knight]
    if not computers:
        raise Refusal("no_computer")
    return replace(table, seats=tuple(seat for seat in table.seats if seat is not computers[-1]))


def fill_and_begin(table: Table, host_id: int) -> Table:
    while len(table.seats) < FEWEST_PLAYERS:
        table = add_computer(table, host_id)
    return begin(table, host_id)


def leave(table: Table, user_id: int, now: float = 0) -> Table:
    check_open(table)
    if table.has_guest(user_id, "next"):
        return waiting.remove(table, user_id)
    number = table.seat_of(user_id)
    if number is None:
        raise Refusal("not_in_lobby")
    gone = table.seats[number]
    table = replace(table, seats=tuple(seat for seat in table.seats if seat is not gone))
    leaver = Actor(user_id, gone.name, now)
    for guest in table.waiting[:1]:
        table = join(waiting.remove(table, guest.user_id), waiting.as_seat(guest))
        table = tell(table, "seated", leaver, [guest])
    if not table.people:
        return replace(table, seats=(), guests=(), closed="empty")
    if not gone.host:
        return table
    heir = table.people[0]
    return tell(with_host(table, heir), "host_left", leaver, [table.seats[heir]])


def choose(table: Table, host_id: int, choice: Choice) -> Table:
    """Set what is played. A choice that cannot be dealt yet is kept, since more people may join."""
    check_host(table, host_id)
    choice.setup(table.head_count, table.id)
    return replace(table, choice=choice)


def set_level(table: Table, host_id: int, level: Level) -> Table:
    check_host(table, host_id)
    return replace(table, level=level)


def set_length(table: Table, host_id: int, name: LengthName, length: int) -> Table:
    check_host(table, host_id)
    return replace(table, lengths=replace(table.lengths, **{name: length}))


def set_house_rules(table: Table, host_id: int, rules: tuple[str, ...]) -> Table:
    return choose(table, host_id, replace(table.choice, house_rules=rules))


def set_for_rating(table: Table, host_id: int, for_rating: bool) -> Table:
    check_host(table, host_id)
    return replace(table, for_rating=for_rating)


def use_setup(table: Table, host_id: int, saved: SavedSetup) -> Table:
    table = choose(table, host_id, saved.choice)
    return replace(table, pace=saved.pace, lengths=saved.lengths, for_rating=saved.for_rating)


def begin(table: Table, host_id: int) -> Table:
    check_host(table, host_id)
    if len(table.seats) < FEWEST_PLAYERS:
        raise Refusal("too_few", missing=FEWEST_PLAYERS - len(table.seats))
    chance = SystemRandom()
    game = start(deal(table.planned_setup(), chance))
    shuffled = chance.sample(table.seats, len(table.seats))
    seats = tuple(replace(seat, first_user_id=seat.user_id, streak=seat.streak + 1) for seat in shuffled)
    guests = table.guests_of("removed", "named", "next")
    return replace(table, game=game, seats=seats, guests=guests, rated=table.will_be_rated)
