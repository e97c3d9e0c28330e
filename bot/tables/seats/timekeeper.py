"""Acts when a table's time runs out: reminders, deadlines, and closing what has been left idle."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.engine import Move, Refusal
from bot.model.notices import NoticeKind
from bot.model.table import Table
from bot.process.logs import describe, log
from bot.store import database
from bot.store.heartbeat import Heartbeat
from bot.tables.alarms import Alarms
from bot.tables.hall import Hall
from bot.tables.notices import tell
from bot.tables.play import endings, playing
from bot.tables.play.thinking import choose_move
from bot.tables.seats import clocks, deadlines, idling, lost_time
from bot.tables.seats.clocks import HOUR
from bot.tables.seats.lost_time import is_counting
from bot.tables.seats.uptime import SHORTEST_STOP, Uptime

_SLACK = 0.05  # a timer may fire a little ahead of the wall clock
_LONG_STOP_SECONDS = 600
_QUICK_BEAT_SECONDS, _SLOW_BEAT_SECONDS = 10, HOUR


def next_alarm(table: Table) -> tuple[float, str]:
    ends_at = idling.ends_at(table)
    alarms = [(idling.warning_at(table), "warn") if ends_at is None else (ends_at, "close")]
    clock = table.clock
    if clock.due is not None and not table.paused and clocks.missing_people(table):
        alarms.append((clock.due, "expire"))
        if not clock.reminded:
            alarms.append((clock.due - (clocks.allowance(table) or 0) / 4, "remind"))
    return min(alarms)


def _seconds_to_beat(table: Table, to_alarm: float, now: float) -> float:
    """Time the next heartbeat: soon in a short wait, and by the alarm, so that a freeze is noticed."""
    just_nudged = table.clock.first_nudge is not None and now < table.clock.first_nudge + 2 * clocks.MINUTE
    quick = just_nudged or (table.pace == "timed" and lost_time.has_deadline(table))
    seconds = _QUICK_BEAT_SECONDS if quick else _SLOW_BEAT_SECONDS
    return to_alarm if 1 < to_alarm < seconds else seconds


class Timekeeper:
    """A table's clocks run only while its players can see the prompt and answer it.

    Whatever keeps them from that, the table's time stands still, and is given back afterwards.
    """

    def __init__(self, hall: Hall, heartbeat: Heartbeat) -> None:
        self._hall = hall
        self._heartbeat = heartbeat
        self._alarms = Alarms("keeping time", self._on_alarm)
        self._uptime = Uptime(hall.clock, self._stop_all, self._beat)
        self._stopped_at: dict[int, float] = {}  # for each table whose time stands still
        self._shown: dict[int, int] = {}  # the prompt that each table's channel shows
        self._blocked: set[int] = set()
        self._saving = True  # the database takes writes
        self.connected = False
        self.banned = False
        hall.listeners.append(self._review)
        hall.time_at = self.time_at

    async def resume(self) -> None:
        self._stop_all(await self._heartbeat.last())

    async def close(self) -> None:
        await self._alarms.close()
        await self._uptime.close()
        self.stop_clocks()
        if any(map(is_counting, self._hall.live())):
            with suppress(*database.FAILED):  # the next start then gives back a little more
                await self._save_heartbeat()

    def time_at(self, table_id: int) -> float:
        now = self._uptime.now()
        return self._stopped_at.get(table_id, now)

    def start_clocks(self) -> None:
        """Note that the gateway is up."""
        self.connected = True
        self._review_all()

    def stop_clocks(self) -> None:
        self.connected = False
        self._review_all()

    def set_banned(self, banned: bool) -> None:
        """Note whether Discord takes no calls from this process."""
        self.banned = banned
        self._review_all()

    def shown(self, table_id: int, prompt: int) -> None:
        """Note that the table's channel is up to date, as of this prompt."""
        if self._shown.get(table_id) != prompt and (table := self._hall.get_live(table_id)):
            self._shown[table_id] = prompt
            self._review(table)

    def hidden(self, table_id: int, since: float | None = None) -> None:
        """Note that the table's channel is behind, or turns out to have been."""
        self._shown.pop(table_id, None)
        if table := self._hall.get_live(table_id):
            if since is not None:
                self._stopped_at.setdefault(table_id, since)
            self._review(table)

    def set_blocked(self, table: Table, blocked: bool) -> None:
        """Note whether its buttons are dead, as in a locked thread or a server that Discord has lost."""
        (self._blocked.add if blocked else self._blocked.discard)(table.id)
        self._review(table)

    def _can_be_played(self, table: Table) -> bool:
        shown = self._shown.get(table.id) == table.prompt
        return self.connected and not self.banned and self._saving and shown and table.id not in self._blocked

    def _stop_all(self, stopped_at: float) -> None:
        for table in self._hall.live():
            self._stopped_at.setdefault(table.id, table.stopped_at or stopped_at)
            self._alarms.clear(table.id)
        self._review_all()

    def _review_all(self) -> None:
        for table in self._hall.live():
            self._review(table)

    def _review(self, table: Table) -> None:
        """Stop or start the table's time, and set its alarm."""
        now = self._uptime.now()
        if table.over:
            self._shown.pop(table.id, None)
            self._blocked.discard(table.id)
        if table.over or table.played_out:  # computers need no clock
            self._stopped_at.pop(table.id, None)
            self._alarms.clear(table.id)
            return
        lost = now - self._stopped_at.get(table.id, now)
        if not self._can_be_played(table):
            self._stopped_at.setdefault(table.id, now)
            self._alarms.set(table.id, "long stop", _LONG_STOP_SECONDS)
        elif table.stopped_at or (is_counting(table) and abs(lost) > SHORTEST_STOP):
            self._alarms.set(table.id, "give back", 0)
        else:
            self._stopped_at.pop(table.id, None)
            alarm = next_alarm(table)
            self._alarms.set(table.id, alarm, alarm[0] - now)
            if is_counting(table):
                self._uptime.beat_within(_seconds_to_beat(table, alarm[0] - now, now))

    async def _beat(self) -> None:
        try:
            await self._save_heartbeat()
            self._saving = True
        except database.FAILED as error:
            if self._saving:
                log.warning("The database takes no writes (%s), so the clocks are stopped.", describe(error))
            self._saving = False
            self._uptime.beat_within(_QUICK_BEAT_SECONDS)
        self._review_all()

    async def _save_heartbeat(self) -> None:
        """Note until when the clocks have run. The next start gives back the time from there."""
        counting = [table for table in self._hall.live() if is_counting(table) and not table.stopped_at]
        await self._heartbeat.beat(
            min((self.time_at(table.id) for table in counting), default=self._hall.clock())
        )

    def _is_due(self, table: Table, what: str) -> bool:
        now = self._uptime.now()
        when, which = next_alarm(table) if not (table.over or table.played_out) else (0, "")
        return table.id not in self._stopped_at and which == what and when <= now + _SLACK

    async def _on_alarm(self, table_id: int) -> None:
        self._uptime.now()
        table = await self._hall.get(table_id)
        if not self._can_be_played(table):
            await self._hall.change(table_id, self._note_long_stop)
            self._alarms.clear(table_id)
            self._review(await self._hall.get(table_id))
        elif table_id in self._stopped_at or table.stopped_at:
            await self._give_back(table_id)
        else:
            await self._act(table_id)

    def _note_long_stop(self, table: Table) -> Table:
        """Store since when the table has been stopped, to free the heartbeat; or close it if long idle."""
        if not self.connected or self._can_be_played(table):
            return table
        if self._hall.clock() > idling.ends_unseen_at(table):
            return endings.end(table, "idle")
        if is_counting(table) and not table.stopped_at and (stopped_at := self._stopped_at.get(table.id)):
            return replace(table, stopped_at=stopped_at)
        return table

    async def _act(self, table_id: int) -> None:
        table = await self._hall.change(table_id, self._warn_or_close)
        if self._is_due(table, "expire"):
            with suppress(Refusal):  # somebody's own click came first
                for seat in clocks.missing_people(table):
                    move = await choose_move(table, seat)
                    await self._hall.change(table_id, partial(self._miss, seen=table, move=move))

    async def _give_back(self, table_id: int) -> None:
        def give_back(table: Table) -> Table:
            now = self._uptime.now()
            return lost_time.give_back(table, self._stopped_at.get(table_id, table.stopped_at or now), now)

        table = await self._hall.change(table_id, give_back)
        self._stopped_at.pop(table_id, None)
        self._review(table)

    def _warn_or_close(self, table: Table) -> Table:
        if self._is_due(table, "remind"):
            kind: NoticeKind = "reminder_all" if clocks.is_hidden(table) else "reminder"
            reminded = replace(table, clock=replace(table.clock, reminded=True))
            return tell(reminded, kind, seats=clocks.to_remind(table))
        if self._is_due(table, "warn"):
            warned = replace(table, warned_at=self._hall.clock())
            return tell(warned, "idle_game" if table.game else "idle_lobby", seats=table.people)
        return endings.end(table, "idle") if self._is_due(table, "close") else table

    def _miss(self, table: Table, seen: Table, move: Move) -> Table:
        playing.open_prompt(table, seen.prompt)
        if not self._is_due(table, "expire") or move.seat not in clocks.missing_people(table):
            return table
        return deadlines.miss(table, move)
