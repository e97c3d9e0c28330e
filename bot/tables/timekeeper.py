"""Acts when a table's time runs out: reminders, deadlines, and closing what has been left idle."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.engine import Move, Refusal
from bot.store.heartbeat import Heartbeat
from bot.store.table import Table
from bot.tables import clocks, deadlines, lost_time, playing
from bot.tables.alarms import Alarms
from bot.tables.clocks import DAY, HOUR
from bot.tables.computers import choose_move
from bot.tables.hall import Hall
from bot.tables.notices import notify

# How long a lobby or a game may lie idle before the warning, and after it.
_IDLE_LOBBY, _IDLE_GAME = (5 * HOUR, HOUR), (6 * DAY, DAY)
_SLACK = 0.05  # a timer may fire a little ahead of the wall clock
_BLINK_SECONDS = 3
_BEAT_SECONDS = {"timed": 10, "slow": HOUR}


def _ticking(table: Table) -> bool:
    return table.clock.due is not None and not (table.paused or table.over)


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
    """Its clocks run only while the bot can hear clicks."""

    def __init__(self, hall: Hall, heartbeat: Heartbeat) -> None:
        self._hall = hall
        self._heartbeat = heartbeat
        self._alarms = Alarms("keeping time", self._ring)
        self._winder = Alarms("giving back lost time", self._make_up)
        # While a deadline runs, the bot notes that it is up. A crash counts from the last note.
        self._pulse = Alarms("noting the time", self._beat)
        self._beats = 0
        self._running: dict[str, set[int]] = {pace: set() for pace in _BEAT_SECONDS}
        self._stopped_at: float | None = 0
        self.hearing = False
        hall.listeners.append(self._notice)

    async def resume(self) -> None:
        self._stopped_at = await self._heartbeat.last()

    def start_clocks(self) -> None:
        self.hearing = True
        self._winder.set(0, "start", 0)

    def stop_clocks(self) -> None:
        self.hearing = False
        if self._stopped_at is None:
            self._stopped_at = self._hall.clock()
        self._keep_pulse()

    async def close(self) -> None:
        self.hearing = False
        for alarms in (self._winder, self._alarms, self._pulse):
            await alarms.close()
        if self._stopped_at is None and any(self._running.values()):
            self.stop_clocks()
            await self._heartbeat.beat(self._hall.clock())

    async def _make_up(self, _: int) -> None:
        stopped_at = self._stopped_at

        def make_up(table: Table) -> Table:
            return lost_time.make_up(table, stopped_at or 0, self._hall.clock()) if _ticking(table) else table

        # Discord asks for a reconnection now and then. That is not worth an edit at every table.
        if stopped_at is not None and self._hall.clock() - stopped_at > _BLINK_SECONDS:
            for table in self._hall.live():
                if self.hearing and _ticking(table):
                    await self._hall.change(table.id, make_up)
        self._winder.clear(0)
        if self.hearing:
            # Not before: a beat would make the tables still to come lose their time.
            self._stopped_at = None
            for table in self._hall.live():
                self._alarms.clear(table.id)
                self._notice(table)

    def _notice(self, table: Table) -> None:
        for pace, tables in self._running.items():
            (tables.add if pace == table.pace and _ticking(table) else tables.discard)(table.id)
        self._keep_pulse()
        if table.over:
            self._alarms.clear(table.id)
        else:
            alarm = next_alarm(table)
            self._alarms.set(table.id, alarm, alarm[0] - self._hall.clock())

    def _keep_pulse(self) -> None:
        seconds = [_BEAT_SECONDS[pace] for pace, tables in self._running.items() if tables]
        if seconds and self._stopped_at is None:
            self._pulse.set(0, (self._beats, min(seconds)), min(seconds))
        else:
            self._pulse.clear(0)

    async def _beat(self, _: int) -> None:
        await self._heartbeat.beat(self._hall.clock())
        self._beats += 1
        self._keep_pulse()

    def _is_due(self, table: Table, what: str) -> bool:
        when, which = next_alarm(table) if not table.over else (0, "")
        return self._stopped_at is None and which == what and when <= self._hall.clock() + _SLACK

    async def _ring(self, table_id: int) -> None:
        table = await self._hall.change(table_id, self._warn_or_close)
        if self._is_due(table, "expire"):
            with suppress(Refusal):  # somebody's own click came first
                for seat in clocks.missing_people(table):
                    move = await choose_move(table, seat)
                    await self._hall.change(table_id, partial(self._miss, seen=table, move=move))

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

    def _miss(self, table: Table, seen: Table, move: Move) -> Table:
        playing.open_prompt(table, seen.clock.prompt)
        if not self._is_due(table, "expire") or move.seat not in clocks.missing_people(table):
            return table
        return deadlines.miss(table, move)
