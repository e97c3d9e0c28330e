"""A table's time: its pace, the open prompt's deadline, and nudges."""

from msgspec.structs import replace

from bot.engine import Refusal, view
from bot.engine.view import unanswered
from bot.store.table import Clock, Pace, Table
from bot.tables.lobby import is_host
from bot.tables.notices import notify
from bot.tables.playing import active_seat, running

MINUTE, HOUR, DAY = 60, 3600, 86400
EXTENSION = 2 * MINUTE
_TALKED_OVER = ("propose", "vote", "recruit", "aim", "assassinate", "redeem")


def allowance(table: Table) -> float | None:
    if table.pace == "relaxed" or table.over or not (table.game and table.game.prompt):
        return None
    if table.pace == "slow":
        return DAY
    return 4 * MINUTE if table.game.prompt.question.move in _TALKED_OVER else 2 * MINUTE


def patience(table: Table) -> float:
    """Between nudges, and from a nudge until the seat may be handed on."""
    return HOUR if table.pace == "slow" else MINUTE


def wind(table: Table, now: float) -> Table:
    """A new prompt gets a new clock, so that an old deadline or nudge can never reach it."""
    if table.game is None or table.clock.prompt == table.game.prompts:
        return table
    clock = Clock(table.game.prompts)
    if (missed := table.clock.timed_out) is not None:
        table = notify(table, "timeout" if missed else "timeout_all", sorted(missed))
    motions = {key: ayes for key, ayes in table.motions.items() if not key.startswith("cover")}
    return _restart(replace(table, clock=clock, motions=motions), now)


def _restart(table: Table, now: float) -> Table:
    seconds = allowance(table)
    return replace(
        table, clock=replace(table.clock, due=seconds and now + seconds, as_of=now, reminded=False)
    )


def set_pace(table: Table, user_id: int, pace: Pace, now: float) -> Table:
    _check_host(table, user_id)
    return table if pace == table.pace else _restart(replace(table, pace=pace, paused=False), now)


def set_pings(table: Table, user_id: int, pings: bool) -> Table:
    _check_host(table, user_id)
    return replace(table, pings=pings)


def _check_host(table: Table, user_id: int) -> None:
    if table.over:
        raise Refusal("table_over")
    if not is_host(table, user_id):
        raise Refusal("host_only")


def _timed_seat(table: Table, user_id: int) -> int:
    seat = active_seat(table, user_id)
    if table.clock.due is None:
        raise Refusal("no_clock")
    return seat


def set_paused(table: Table, user_id: int, paused: bool, now: float) -> Table:
    _timed_seat(table, user_id)
    if paused == table.paused:
        return table
    clock = table.clock
    due = clock.due if paused else (clock.due or 0) + now - clock.as_of
    return replace(table, paused=paused, clock=replace(clock, due=due, as_of=now))


def extend(table: Table, user_id: int, prompt: int) -> Table:
    seat, clock = _timed_seat(table, user_id), table.clock
    if prompt != clock.prompt:
        raise Refusal("prompt_closed")
    if seat in clock.extended_by:
        raise Refusal("extended_already")
    due = (clock.due or 0) + EXTENSION
    return replace(table, clock=replace(clock, due=due, extended_by=(*clock.extended_by, seat)))


def late(table: Table) -> tuple[int, ...]:
    """The people whom the table may know it is waiting for. Empty where that is a secret."""
    game = running(table)
    public = view(game)
    assert public.question
    waiting = public.question.asked if len(public.question.asked) == 1 else public.waiting
    return tuple(seat for seat in waiting if not table.seats[seat].computer)


def is_hidden(table: Table) -> bool:
    """Whether naming who has not answered would single somebody out."""
    prompt = running(table).prompt
    assert prompt
    asked = prompt.question.asked
    return not asked or (prompt.question.secret and len(asked) > 1)


def to_remind(table: Table) -> tuple[int, ...]:
    prompt = running(table).prompt
    assert prompt
    return (prompt.question.asked or tuple(table.people)) if is_hidden(table) else late(table)


def missing_people(table: Table) -> list[int]:
    """Secret: for making their moves, never for a message."""
    return [seat for seat in unanswered(running(table)) if not table.seats[seat].computer]


def nudge(table: Table, user_id: int, moderator: bool, now: float) -> Table:
    seat = table.seat_of(user_id) if moderator else active_seat(table, user_id)
    clock = table.clock
    if not set(to_remind(table)) - {seat}:
        raise Refusal("nobody_late")
    if clock.last_nudge is not None and now < clock.last_nudge + patience(table):
        raise Refusal("too_soon", when=f"<t:{int(clock.last_nudge + patience(table)) + 1}:R>")
    clock = replace(clock, first_nudge=clock.first_nudge or now, last_nudge=now)
    return notify(replace(table, clock=clock), "nudge_all" if is_hidden(table) else "nudge", to_remind(table))


def nudge_unanswered(table: Table, now: float, waits: int = 1) -> bool:
    return table.clock.first_nudge is not None and now >= table.clock.first_nudge + waits * patience(table)
