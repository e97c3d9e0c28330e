"""The lane of public messages: when a table's one writer runs, and what it leaves out if Discord objects."""

import asyncio
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import asynccontextmanager, suppress
from functools import partial

import discord
from msgspec.structs import replace

from bot.delivery.calls import Calls
from bot.delivery.click import Click, takes_files
from bot.delivery.errors import BLOCKED_BY_AUTOMOD, CALL_FAILED, UNKNOWN_CHANNEL
from bot.delivery.lanes.lane import Lane
from bot.delivery.lanes.posts import ChannelCursor, Notes, Posts
from bot.delivery.lanes.writers import RETRY_SECONDS
from bot.delivery.wire import Shown
from bot.model.table import Table
from bot.process.logs import describe, log
from bot.store import database
from bot.store.cursors import Cursors, Showing
from bot.store.shards import Shards
from bot.tables.alarms import Alarms
from bot.tables.hall import Hall
from bot.tables.lobby import crowds
from bot.tables.play import endings
from bot.tables.seats import lost_time
from bot.tables.seats.timekeeper import Timekeeper
from bot.ui.catalogue import Catalogue
from bot.ui.screen import screen

_BURIED_UNDER, _BURIED_SECONDS = 15, 90
_REPOST_SECONDS, _FORM_SECONDS = 30, 120
_SETTLE_SECONDS = 10
_EDIT_SECONDS = 0.5  # that an edit may still take once the next prompt is due
_NOTING_SECONDS = 10


class _Overtaken(BaseException):
    """The next prompt is due. Like a cancellation, it is no failure."""


class ChannelLane(Lane[ChannelCursor]):
    cursor_type = ChannelCursor

    def __init__(self, calls: Calls, hall: Hall, cursors: Cursors, timekeeper: Timekeeper) -> None:
        super().__init__(calls, hall, cursors)
        self._timekeeper = timekeeper
        self._notes: defaultdict[int, Notes] = defaultdict(Notes)
        self._written: deque[int] = deque(maxlen=5000)  # the latest messages that are no stray copies
        self._showed: dict[int, Showing] = {}  # before the start
        self._showing: dict[int, Showing] = {}  # since, and not yet stored
        self._noting = Alarms("noting what the channels show", self._note_showing)
        self._awaiting_server: defaultdict[int, set[int]] = defaultdict(set)
        hall.listeners.append(self._put_prompt_first)

    async def resume(self, shards: Shards) -> None:
        self._showed = await self._store.showing(shards)
        await super().resume(shards)
        for table_id in self._saved:
            self._notes[table_id].unsure = True

    async def close(self, patience: float) -> None:
        await super().close(patience)
        await self._noting.close()
        with suppress(*database.FAILED):  # the next start then edits a few more messages
            await self._note_showing(0)

    def forget(self, table_id: int) -> None:
        super().forget(table_id)
        self._notes.pop(table_id, None)

    def live_message(self, table_id: int) -> int | None:
        return self._cursors[table_id].message_id if table_id in self._cursors else None

    def is_behind(self, table_id: int) -> bool:
        return self.writers.failures(table_id) > 0

    async def settled(self, table_id: int) -> bool:
        """Wait for the table's writer to stop, and say whether it had caught up."""
        await self.writers.wait(table_id, _SETTLE_SECONDS)
        return not (self.writers.is_running(table_id) or self.is_behind(table_id))

    def use_click(self, table_id: int, click: Click) -> None:
        if self.live_message(table_id) == click.message_id:
            self._notes[table_id].click = click
            self._notes[table_id].pictures = takes_files(click.interaction)

    def keep_in_place(self, table_id: int) -> None:
        """Hold off reposts, because Discord may refuse a form once the message that it came from is gone."""
        if table_id in self._cursors:
            self._notes[table_id].form_opened_at = _now()

    def count_chat(self, table_id: int, messages: int = 1) -> None:
        notes = self._notes[table_id]
        notes.chat += messages
        if notes.unconfirmed_since and notes.revision:
            notes.revision = notes.drawn = None
            self.writers.wake(table_id)
        buried = notes.chat >= _BURIED_UNDER and not _within(_BURIED_SECONDS, notes.posted_at)
        if buried and not _within(_FORM_SECONDS, notes.form_opened_at):
            notes.chat, notes.repost = 0, True
            self.writers.wake(table_id)

    def repost(self, table_id: int) -> bool:
        """Move the live message to the bottom. False if it was moved a moment ago, or a form is open."""
        notes = self._notes[table_id]
        if _within(_REPOST_SECONDS, notes.reposted_at) or _within(_FORM_SECONDS, notes.form_opened_at):
            return False
        notes.repost, notes.reposted_at = True, _now()
        self.writers.wake(table_id, insist=True)
        return True

    def bring_back(self, table_id: int, message_ids: Collection[int | None]) -> None:
        """Post the live message anew if it is among these. The clocks wait for that."""
        if table_id in self._cursors and self.live_message(table_id) in message_ids:
            notes = self._notes[table_id]
            notes.revision, notes.drawn, notes.form_opened_at = None, None, None
            self._timekeeper.hidden(table_id)
            # Not at once each time, because another bot may be deleting whatever we post.
            if not self.repost(table_id):
                asyncio.get_running_loop().call_later(_REPOST_SECONDS, self.bring_back, table_id, message_ids)

    def try_again(self, table_id: int) -> None:
        """End the wait of a writer that failed, and let it try pictures again."""
        if self.is_behind(table_id):
            self._notes[table_id].pictures = True
            self.writers.wake(table_id, insist=True)

    def tell_unreachable(self, table_id: int, seats: set[int]) -> None:
        if table_id in self._cursors and not seats <= self._notes[table_id].unreachable:
            self._notes[table_id].unreachable |= seats
            self.writers.wake(table_id)

    def tell_roles_late(self, table_id: int) -> None:
        if table_id in self._cursors and not self._notes[table_id].roles_late:
            self._notes[table_id].roles_late = True
            self.writers.wake(table_id)

    def note_server(self, guild_id: int) -> None:
        """Tell the channels of a server that has the bot again how their tables ended."""
        for table_id in self._awaiting_server.pop(guild_id, ()):
            self.writers.wake(table_id, insist=True)

    def forget_unreachable(self, table_id: int, seat: int) -> None:
        """Forget that the seat was told of its closed DMs, because it has a new owner."""
        if cursor := self._cursors.get(table_id):
            cursor.told_unreachable = tuple(told for told in cursor.told_unreachable if told != seat)
            self._notes[table_id].unreachable.discard(seat)

    async def strip_if_stray(self, table_id: int, click: Click, say: Catalogue) -> None:
        """Take the controls off an unknown copy of a post, which a long outage can leave behind."""
        if self.live_message(table_id) == click.message_id:
            return
        # The writer may be posting this very message, and not know its id yet.
        if await self.settled(table_id) and click.message_id not in (
            self.live_message(table_id),
            *self._written,
        ):
            await click.edit(screen(say("stray-copy")), Shown())

    async def catch_up(self, table: Table, cursor: ChannelCursor) -> bool:
        if "bot_removed" in (table.closed, table.played_out):
            if not self.calls.is_in(table.guild_id):
                self._awaiting_server[table.guild_id].add(table.id)
                return False
        elif table.channel_lost:
            return True
        try:
            await self._catch_up(table, cursor, self._notes[table.id])
        except _Overtaken:
            return False
        return True

    async def _catch_up(self, table: Table, cursor: ChannelCursor, notes: Notes) -> None:
        table = self._as_before_the_start(table, cursor, notes)
        message_id, since = cursor.message_id, notes.unconfirmed_since
        try:
            await self._write(table, cursor, Posts.write)
        except Exception:
            self._timekeeper.hidden(table.id)
            raise
        if since and cursor.message_id != message_id:
            notes.unconfirmed_since = None
            if cursor.reposts and table.clock.as_of <= since + _FORM_SECONDS:
                self._timekeeper.hidden(table.id, since)  # it was deleted while the bot was down
        self._timekeeper.shown(table.id, table.prompt)
        await (self._write(table, cursor, Posts.tidy) if table.over else self._tidy(table, cursor, notes))
        await self.save(table.id)
        if not table.over:
            self._showing[table.id] = Showing(table.revision, table.clock.due)
            self._noting.set(0, "note", _NOTING_SECONDS)

    def _as_before_the_start(self, table: Table, cursor: ChannelCursor, notes: Notes) -> Table:
        """Leave an up-to-date live message alone, until somebody writes or its absence would cost them.

        Only an edit shows whether it is still there, and a thousand of those would hold up every game.
        """
        if showed := self._showed.pop(table.id, None):
            notes.unconfirmed_since, notes.due = self.hall.clock(), showed.due
        if notes.unconfirmed_since is None:
            return table
        if table.clock.reminded or table.clock.first_nudge or table.warned_at:
            notes.revision = notes.drawn = None
            return table
        if lost_time.has_hardly_moved(table, notes.due):
            table = replace(table, clock=replace(table.clock, due=notes.due))
        if showed and showed == (table.revision, table.clock.due):
            with suppress(Exception):  # one that cannot be drawn goes out plainly
                self._posts(table, cursor).take_as_shown()
        return table

    async def _note_showing(self, _: int) -> None:
        """Store it for many tables at once. It only saves edits, so no click pays for it."""
        self._noting.clear(0)
        showing, self._showing = self._showing, {}
        with suppress(*database.FAILED):
            await self._store.note_showing(showing)

    async def _tidy(self, table: Table, cursor: ChannelCursor, notes: Notes) -> None:
        """It has pauses of its own, so that it never holds up a prompt."""
        if notes.tidy_at:
            return
        try:
            await self._write(table, cursor, Posts.tidy)
            notes.untidy = 0
        except CALL_FAILED as error:
            pause = max(
                RETRY_SECONDS[min(notes.untidy + 1, len(RETRY_SECONDS) - 1)], getattr(error, "retry_after", 0)
            )
            log.warning("Table %x: a result waits %d s (%s).", table.id, pause, describe(error))
            notes.untidy += 1
            notes.tidy_at = asyncio.get_running_loop().call_later(pause, self._tidy_again, table.id)
            if notes.repost or cursor.message_id is None:
                self.writers.wake(table.id)

    def _tidy_again(self, table_id: int) -> None:
        if table_id in self._notes:
            self._notes[table_id].tidy_at = None
            self.writers.wake(table_id)

    @asynccontextmanager
    async def _giving_way(self, table: Table) -> AsyncIterator[None]:
        """For an edit or a deletion, which is cut short once the table has another prompt."""
        notes = self._notes[table.id]
        try:
            async with asyncio.timeout(None) as limit:
                notes.editing = None if table.over else (table.prompt, limit)
                self._put_prompt_first(self.hall.get_live(table.id))
                yield
        except TimeoutError:
            if limit.expired():
                raise _Overtaken from None
            raise
        finally:
            notes.editing = None

    def _put_prompt_first(self, table: Table | None) -> None:
        notes = self._notes.get(table.id) if table else None
        if table and notes and notes.editing and (table.over or table.prompt != notes.editing[0]):
            (_, limit), notes.editing = notes.editing, None
            limit.reschedule(_now() + _EDIT_SECONDS)

    def _posts(self, table: Table, cursor: ChannelCursor) -> Posts:
        notes = self._notes[table.id]
        if not notes.names:
            seats = tuple(replace(seat, name="") for seat in table.seats)
            guests = tuple(replace(guest, name="") for guest in table.guests)
            table = crowds.with_members(table, lambda member: replace(member, name=""))
            table = replace(table, seats=seats, guests=guests, choice=replace(table.choice, name=""))
        return Posts(
            self.calls,
            table,
            cursor,
            notes,
            partial(self.save, table.id),
            self._written.append,
            partial(self._giving_way, table),
        )

    async def _write(
        self, table: Table, cursor: ChannelCursor, write: Callable[[Posts], Awaitable[None]]
    ) -> None:
        notes = self._notes[table.id]
        try:
            await write(self._posts(table, cursor))
        except discord.HTTPException as error:
            if error.code == UNKNOWN_CHANNEL:
                cursor.results = cursor.replaced = ()
                await self.hall.change(table.id, partial(endings.end, why="channel_gone"))
            elif error.code == BLOCKED_BY_AUTOMOD and notes.names:
                notes.names = False  # names are the only text that is not ours
                await self._write(table, cursor, write)
            else:
                raise


def _now() -> float:
    return asyncio.get_running_loop().time()


def _within(seconds: float, since: float | None) -> bool:
    return since is not None and _now() < since + seconds
