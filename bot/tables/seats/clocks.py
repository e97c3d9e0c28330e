"""A table's time: its pace, the open prompt's deadline, and nudges."""

from msgspec.structs import replace

from bot.engine import Refusal, view
from bot.engine.registry import move_of
from bot.engine.view import unanswered
from bot.model.people import Actor
from bot.model.seats.clock import Clock, Pace
from bot.model.table import Table
from bot.tables.notices import check_not_flooding, tell
from bot.tables.play.playing import active_seat, running

MINUTE, HOUR, DAY = 60, 3600, 86400


def allowance(table: Table) -> float | None:
    if table.pace == "relaxed" or table.over or not (table.game and table.game.prompt):
        return None
    if table.in_person or _is_alone(table):
        return None
    if table.pace == "slow":
        return table.lengths.slow * HOUR
    discussed = move_of(table.game.prompt.question).discussed
    return (table.lengths.discussed if discussed else table.lengths.other) * MINUTE


def _is_alone(table: Table) -> bool:
    """Whether one person plays among computers, so that a deadline would serve nobody.

    The last of several to fall silent is not waited for, so that a game which all have dropped ends.
    """
    if len(table.people) != 1:
        return False
    owners = [seat for seat in table.seats if seat.user_id is not None and not seat.left]
    return len(owners) == 1 or not table.misses.get(table.people[0])


def patience(table: Table) -> float:
    """Give the wait between nudges, and from a nudge to a hand-over. A slower pace undoes no nudge."""
    by_pace = HOUR if table.pace == "slow" else MINUTE
    return min(by_pace, table.clock.patience or by_pace)


def update_clock(table: Table, now: float, *, new_prompt: bool) -> Table:
    """Give a new prompt a new clock, so that an old deadline or nudge can never reach it."""
    if not new_prompt:
        # The deadline goes when a player is left alone, and comes back with company.
        unchanged = (allowance(table) is None) == (table.clock.due is None)
        return table if unchanged or table.pace == "relaxed" else _restart(table, now)
    if (missed := table.clock.timed_out) is not None:
        table = tell(table, "timeout" if missed else "timeout_all", seats=sorted(missed))
    return _restart(replace(table, clock=Clock()), now)


def _restart(table: Table, now: float) -> Table:
    seconds = allowance(table)
    return replace(
        table, clock=replace(table.clock, due=seconds and now + seconds, as_of=now, reminded=False)
    )


def set_pace(table: Table, actor: Actor, pace: Pace) -> Table:
    outsider = actor.moderator and not table.seats_seen_by(actor.user_id)
    if table.rated and table.pace == "slow" and not outsider:
        raise Refusal("stays_slow")  # or computers would play it while its players sleep
    check_not_flooding(table, actor)
    table = replace(table, was_slow=table.was_slow or (bool(table.game) and pace == "slow"))
    changed = _restart(replace(_past_the_pause(table, actor.now), pace=pace), actor.now)
    changed = replace(changed, paused=table.paused and changed.clock.due is not None)
    if table.game and len(table.people) > 1 and table.seat_of(actor.user_id) in to_remind(table):
        changed = _without_more_time(table, changed, actor.now)
    return tell(changed, "pace", actor)


def _without_more_time(before: Table, after: Table, now: float) -> Table:
    """Keep the open prompt's time from growing, for a change of pace by somebody who may be late."""
    old, clock = before.clock, replace(after.clock, patience=patience(before))
    if old.due is not None:
        due = old.due + now - old.as_of if before.paused else old.due
        clock = replace(clock, due=min(due, clock.due or due), reminded=old.reminded)
    return replace(after, clock=clock)


def _due(table: Table) -> float:
    running(table)
    if table.clock.due is None:
        raise Refusal("no_clock")
    return table.clock.due


def set_paused(table: Table, actor: Actor, paused: bool) -> Table:
    if not actor.moderator:
        active_seat(table, actor.user_id)
    due, clock = _due(table), table.clock
    if paused == table.paused:
        return table
    if paused:
        check_not_flooding(table, actor)
    else:
        due += actor.now - clock.as_of
        table = _past_the_pause(table, actor.now)
    table = replace(table, paused=paused, clock=replace(clock, due=due, as_of=actor.now))
    return tell(table, "paused" if paused else "resumed", actor)


def _past_the_pause(table: Table, now: float) -> Table:
    """Give those who may lose their seats the time that the pause has lasted."""
    lasted = now - table.clock.as_of if table.paused else 0
    return replace(table, told_at={seat: min(at + lasted, now) for seat, at in table.told_at.items()})


def extend(table: Table, actor: Actor, prompt: int) -> Table:
    seat, due, clock = active_seat(table, actor.user_id), _due(table), table.clock
    if prompt != table.prompt:
        raise Refusal("prompt_closed")
    if seat in clock.extended_by:
        raise Refusal("extended_already")
    check_not_flooding(table, actor)
    added = table.lengths.added(table.pace) * (HOUR if table.pace == "slow" else MINUTE)
    clock = replace(clock, due=due + added, extended_by=(*clock.extended_by, seat))
    return tell(replace(table, clock=clock), "extended", actor)


def computer_answers(table: Table, seat: int) -> bool:
    """Whether the open prompt is a computer's to answer for this seat."""
    return table.seats[seat].computer or seat in table.clock.handed_over


def late(table: Table) -> tuple[int, ...]:
    """List the people whom the table may know it is waiting for. Empty where that is a secret."""
    game = running(table)
    public = view(game)
    assert public.question
    waiting = public.question.asked if len(public.question.asked) == 1 else public.waiting
    return tuple(seat for seat in waiting if not computer_answers(table, seat))


def hand_over_targets(table: Table) -> tuple[int | None, ...]:
    """List the late seats; or where those are a secret, None for whoever they are."""
    if not is_hidden(table):
        return late(table)
    return () if all(computer_answers(table, seat) for seat in table.people) else (None,)


def is_hidden(table: Table) -> bool:
    """Whether naming who has not answered would single somebody out."""
    prompt = running(table).prompt
    assert prompt
    return hides_who_answers(prompt.question.asked, prompt.question.secret)


def hides_who_answers(asked: tuple[int, ...], secret: bool) -> bool:
    return not asked or (secret and len(asked) > 1)


def to_remind(table: Table) -> tuple[int, ...]:
    prompt = running(table).prompt
    assert prompt
    return (prompt.question.asked or tuple(table.people)) if is_hidden(table) else late(table)


def missing_people(table: Table) -> list[int]:
    """List the people who have not answered. That can be a secret, so it is never for a message."""
    return [seat for seat in unanswered(running(table)) if not computer_answers(table, seat)]


def nudge(table: Table, actor: Actor) -> Table:
    seat = table.seat_of(actor.user_id) if actor.moderator else active_seat(table, actor.user_id)
    clock, now = table.clock, actor.now
    if table.paused and clock.due is not None:
        raise Refusal("paused")
    if not set(to_remind(table)) - {seat}:
        raise Refusal("nobody_late")
    if clock.last_nudge is not None and now < clock.last_nudge + patience(table):
        raise Refusal("too_soon", when=f"<t:{int(clock.last_nudge + patience(table)) + 1}:R>")
    clock = replace(clock, first_nudge=clock.first_nudge or now, last_nudge=now, patience=patience(table))
    clock = replace(clock, unused_nudge=clock.unused_nudge or now)
    return tell(
        replace(table, clock=clock), "nudge_all" if is_hidden(table) else "nudge", seats=to_remind(table)
    )


def nudge_unanswered(table: Table, target: int | None, now: float, waits: int = 1) -> bool:
    """Whether this seat, or without a target every seat, has had its time since the first nudge."""
    clock = table.clock
    if clock.first_nudge is None:
        return False
    delays = [delay for seat, delay in clock.seated_after.items() if target in (seat, None)]
    return now >= clock.first_nudge + max(delays, default=0) + waits * patience(table)
