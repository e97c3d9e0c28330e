"""The lane of public messages: when a table's one writer runs, and what it leaves out if Discord objects."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Collection
from functools import partial

import discord
from msgspec.structs import replace

from bot.delivery.calls import Calls
from bot.delivery.click import Click
from bot.delivery.errors import BLOCKED_BY_AUTOMOD, UNKNOWN_CHANNEL, UPLOADS_LIMITED
from bot.delivery.lane import Lane
from bot.delivery.posts import ChannelCursor, Notes, Posts
from bot.delivery.wire import Shown
from bot.model.table import Table
from bot.store.cursors import Cursors
from bot.tables import crowds, endings
from bot.tables.hall import Hall
from bot.tables.timekeeper import Timekeeper
from bot.ui.catalogue import Catalogue
from bot.ui.screen import screen

_BURIED_UNDER, _BURIED_SECONDS = 15, 90
_REPOST_SECONDS, _FORM_SECONDS = 30, 120
_SETTLE_SECONDS = 10


class ChannelLane(Lane[ChannelCursor]):
    cursor_type = ChannelCursor

    def __init__(self, calls: Calls, hall: Hall, cursors: Cursors, timekeeper: Timekeeper) -> None:
        super().__init__(calls, hall, cursors)
        self._timekeeper = timekeeper
        self._notes: defaultdict[int, Notes] = defaultdict(Notes)
        self._written: deque[int] = deque(maxlen=5000)  # the latest messages that are no stray copies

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
            self._notes[table_id].pictures = click.interaction.app_permissions.attach_files

    def keep_in_place(self, table_id: int) -> None:
        """Hold off reposts, because Discord may refuse a form once the message that it came from is gone."""
        if table_id in self._cursors:
            self._notes[table_id].form_opened_at = _now()

    def count_chat(self, table_id: int) -> None:
        notes = self._notes[table_id]
        notes.chat += 1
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

    async def catch_up(self, table: Table, cursor: ChannelCursor) -> None:
        if table.channel_lost:
            return
        try:
            await self._write(table, cursor, self._notes[table.id])
        except Exception:
            self._timekeeper.hidden(table.id)
            raise
        self._timekeeper.shown(table.id, table.clock.prompt)
        await self._posts(table, cursor).tidy()

    def _posts(self, table: Table, cursor: ChannelCursor) -> Posts:
        notes = self._notes[table.id]
        if not notes.names:
            seats = tuple(replace(seat, name="") for seat in table.seats)
            guests = tuple(replace(guest, name="") for guest in table.guests)
            table = crowds.with_members(table, lambda member: replace(member, name=""))
            table = replace(table, seats=seats, guests=guests, choice=replace(table.choice, name=""))
        return Posts(self.calls, table, cursor, notes, partial(self.save, table.id), self._written.append)

    async def _write(self, table: Table, cursor: ChannelCursor, notes: Notes) -> None:
        try:
            return await self._posts(table, cursor).write()
        except discord.HTTPException as error:
            if error.code == UNKNOWN_CHANNEL:
                await self.hall.change(table.id, partial(endings.end, why="channel_gone"))
                return None
            if error.code == BLOCKED_BY_AUTOMOD and notes.names:
                notes.names = False  # names are the only text that is not ours
            elif error.code == UPLOADS_LIMITED and not notes.uploads_limited:
                notes.uploads_limited = True
            elif isinstance(error, discord.Forbidden) and notes.pictures and table.game:
                notes.pictures = False  # only Attach Files may be missing; the next click will tell
            else:
                raise
        return await self._write(table, cursor, notes)


def _now() -> float:
    return asyncio.get_running_loop().time()


def _within(seconds: float, since: float | None) -> bool:
    return since is not None and _now() < since + seconds
