"""Acts when a table's time runs out: reminders, deadlines, and closing what has been left idle."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.engine import Move, Refusal
from bot.store.preferences import Heartbeat
from bot.store.table import Table
from bot.tables import clocks, playing, seating
from bot.tables.alarms import Alarms
from bot.tables.clocks import DAY, HOUR
from bot.tables.computers import choose_move
from bot.tables.hall import Hall
from bot.tables.notices import notify

# How long a lobby or a game may lie idle before the warning, and after it.
_IDLE_LOBBY, _IDLE_GAME = (5 * HOUR, HOUR), (6 * DAY, DAY)
_MISSES_TO_COVER = 2
_SLACK = 0.05  # a timer may fire a little ahead of the wall clock
_BEAT_SECONDS = {"timed": 10, "slow": HOUR}


def next_alarm(table: Table) -> tuple[float, str]:
    before, after = _IDLE_GAME if table.game else _IDLE_LOBBY
    warn_at = (table.active_at or table.opened_at) + before
    alarms = [(warn_at, "warn") if table.warned_at is None else (table.warned_at + after, "close")]
    clock = table.clock
    if clock.due is not None and not table.paused and clocks.missing_people(table):
        alarms.append((clock.due, "expire"))
        if not clock.reminded:
            alarms.append((clock.due - (clocks.allowance(table) or 0) / 4, "remind"))
    return min(alarms)


class Timekeeper:
    def __init__(self, hall: Hall, heartbeat: Heartbeat) -> None:
        self._hall = hall
        self._heartbeat = heartbeat
        self._alarms = Alarms("keeping time", self._ring)
        # While a deadline runs, the bot notes that it is up. A crash counts from the last note.
        self._pulse = Alarms("noting the time", self._beat)
        self._running: dict[str, set[int]] = {pace: set() for pace in _BEAT_SECONDS}
        self._resumed = False
        hall.listeners.append(self._notice)

    async def resume(self, tables: Iterable[Table]) -> None:
        stopped_at = await self._heartbeat.last()

        def make_up(table: Table) -> Table:
            running = table.clock.due is not None and not table.paused
            return clocks.make_up(table, stopped_at, self._hall.clock()) if running else table

        for table in tables:
            self._notice(await self._hall.change(table.id, make_up))
        # Not before: a beat would make the tables still to come lose their time.
        self._resumed = True
        self._keep_pulse()

    async def close(self) -> None:
        await self._alarms.close()
        await self._pulse.close()
        if self._resumed and any(self._running.values()):
            self._resumed = False
            await self._heartbeat.beat(self._hall.clock())

    def _notice(self, table: Table) -> None:
        for pace, tables in self._running.items():
            ticking = pace == table.pace and table.clock.due is not None and not (table.paused or table.over)
            (tables.add if ticking else tables.discard)(table.id)
        self._keep_pulse()
        if table.over:
            self._alarms.clear(table.id)
        else:
            alarm = next_alarm(table)
            self._alarms.set(table.id, alarm, alarm[0] - self._hall.clock())

    def _keep_pulse(self) -> None:
        seconds = [_BEAT_SECONDS[pace] for pace, tables in self._running.items() if tables]
        if seconds and self._resumed:
            self._pulse.set(0, min(seconds), min(seconds))
        else:
            self._pulse.clear(0)

    async def _beat(self, _: int) -> None:
        await self._heartbeat.beat(self._hall.clock())
        self._pulse.clear(0)
        self._keep_pulse()

    def _is_due(self, table: Table, what: str) -> bool:
        when, which = next_alarm(table) if not table.over else (0, "")
        return which == what and when <= self._hall.clock() + _SLACK

    async def _ring(self, table_id: int) -> None:
        table = await self._hall.change(table_id, self._warn_or_close)
        if self._is_due(table, "expire"):
            missing = clocks.missing_people(table)
            with suppress(Refusal):  # somebody's own click came first
                for seat in missing:
                    move = await choose_move(table, seat)
                    told = missing if seat == missing[-1] else []
                    await self._hall.change(table_id, partial(self._miss, seen=table, move=move, told=told))

    def _warn_or_close(self, table: Table) -> Table:
        if self._is_due(table, "remind"):
            kind = "reminder_all" if clocks.is_hidden(table) else "reminder"
            return notify(
                replace(table, clock=replace(table.clock, reminded=True)), kind, clocks.to_remind(table)
            )
        if self._is_due(table, "warn"):
            warned = replace(table, warned_at=self._hall.clock())
            return notify(warned, "idle_game" if table.game else "idle_lobby", table.people)
        return playing.close(table, "idle") if self._is_due(table, "close") else table

    def _miss(self, table: Table, seen: Table, move: Move, told: list[int]) -> Table:
        playing.open_prompt(table, seen.clock.prompt)
        if not self._is_due(table, "expire") or move.seat not in clocks.missing_people(table):
            return table
        hidden = clocks.is_hidden(table)
        if told:
            table = notify(table, "timeout_all") if hidden else notify(table, "timeout", told)
        misses = table.misses.get(move.seat, 0) + 1
        table = playing.play(replace(table, misses=table.misses | {move.seat: misses}), move, "deadline")
        # Marking the seat now would show who missed a secret prompt, so that waits for an open one.
        keeps_seat = misses >= _MISSES_TO_COVER and not hidden and not table.over
        return seating.cover(table, move.seat) if keeps_seat else table
