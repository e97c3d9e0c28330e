"""Writing one table's public messages."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

import msgspec

from bot import scenes
from bot.delivery.calls import Calls
from bot.delivery.click import Click
from bot.delivery.errors import send_or_fall_back
from bot.delivery.wire import Shown
from bot.model.notices import Notice
from bot.model.table import Table
from bot.ui import plain
from bot.ui.catalogue import catalogue
from bot.ui.notices import notice_post
from bot.ui.role import unreachable
from bot.ui.screen import Screen
from bot.ui.story import Story


class ChannelCursor(msgspec.Struct, omit_defaults=True):
    post: int = 0
    message_id: int | None = None
    shown: Shown = Shown()
    reposts: int = 0
    closing: tuple[int, int] | None = None  # a post and its message, still to be turned into a result
    replaced_id: int | None = None  # an earlier copy, still to be deleted
    notice: int = 0
    told_unreachable: tuple[int, ...] = ()
    ended: bool = False  # the ending has been posted, so one that is gone stays gone


@dataclass
class Notes:
    """What is known of a table's channel until the next restart. Losing it costs at most one edit."""

    revision: tuple[int, int, bool] | None = None  # of the table, when the live message was last drawn
    drawn: Screen | None = None
    click: Click | None = None
    repost: bool = False
    reposted_at: float | None = None
    form_opened_at: float | None = None
    pictures: bool = True
    uploads_limited: bool = False  # by Discord, which no permission shows
    names: bool = True
    chat: int = 0  # messages below the live one
    posted_at: float = 0
    unreachable: set[int] = field(default_factory=set)


class Posts:
    def __init__(
        self,
        calls: Calls,
        table: Table,
        cursor: ChannelCursor,
        notes: Notes,
        save: Callable[[], Awaitable[None]],
        written: Callable[[int], None],
    ) -> None:
        self._calls, self._table, self._cursor, self._notes, self._save = calls, table, cursor, notes, save
        self._say, self._written = catalogue(table.language), written

    async def write(self) -> None:
        """Write all that players need in order to play."""
        table, cursor, notes = self._table, self._cursor, self._notes
        while notes.revision != table.revision or notes.repost or cursor.message_id is None or cursor.closing:
            await self._write_story(scenes.story(table, self._say))

    async def tidy(self) -> None:
        """Do what no player waits for: delete an old copy, and name those whose DMs are closed."""
        await self._delete_replaced()
        await self._write_unreachable()

    async def _write_story(self, story: Story) -> None:
        cursor = self._cursor
        while cursor.post < story.last:
            await self._close(story)
            if cursor.message_id:
                cursor.closing = (cursor.post, cursor.message_id)
                self._next_post()
            else:
                await self._write_result(story, cursor.post, None)
                self._next_post()
                await self._save()
        # Those who must act are pinged first. The result is an edit, so it still stands above their prompt.
        try:
            await self._write_notices()
            await self._write_live(story)
        finally:
            await self._close(story)
        await self._save()

    def _next_post(self) -> None:
        self._notes.form_opened_at = None
        self._cursor.post, self._cursor.message_id, self._cursor.reposts = self._cursor.post + 1, None, 0

    async def _close(self, story: Story) -> None:
        if self._cursor.closing:
            await self._write_result(story, *self._cursor.closing)
            self._cursor.closing = None

    async def _write_result(self, story: Story, post: int, message_id: int | None) -> None:
        async def send(result: Screen | None) -> None:
            if result and message_id and await self._edit(message_id, result, Shown()):
                return
            if result:
                # With the prompt's own nonce, a prompt that went out unknown to us becomes this result.
                nonce = f"{self._table.id:x}c{post}" if message_id else self._nonce()
                await self._post(result, nonce)
                self._notes.repost = True  # or the live message could stand above this result
            if message_id:
                await self._calls.delete(self._table.channel_id, message_id)

        await send_or_fall_back(send, partial(story.result, post), partial(plain.result, self._say))

    async def _write_notices(self) -> None:
        table, cursor = self._table, self._cursor
        for notice in table.notices:
            if notice.number > cursor.notice:
                draw = partial(notice_post, notice, scenes.public(table), self._say)
                await send_or_fall_back(partial(self._post_notice, notice), draw, lambda: None)
                cursor.notice = notice.number
                await self._save()

    async def _post_notice(self, notice: Notice, post: Screen | None) -> None:
        table = self._table
        if post:
            await self._calls.post(
                table.channel_id, post, f"{table.id:x}n{notice.number}", quiet=not table.pings
            )
            self._notes.chat += 1

    async def _write_live(self, story: Story) -> None:
        if self._notes.repost:
            self._notes.repost = False
            await self._replace()
        await send_or_fall_back(self._show_live, story.live, story.plain_live)
        self._notes.revision = self._table.revision

    async def _show_live(self, live: Screen) -> None:
        table, cursor, notes = self._table, self._cursor, self._notes
        if notes.uploads_limited or not notes.pictures:
            live = live.without_pictures()
        if cursor.message_id and live != notes.drawn:
            before = cursor.shown
            notes.drawn, cursor.shown = None, Shown(before.classic)  # unknown, should the call fail
            if shown := await self._edit(cursor.message_id, live, before):
                cursor.shown = shown
            elif not cursor.ended:
                await self._replace()
        if cursor.message_id is None:
            nonce, quiet = self._nonce(), cursor.reposts > 0 or not table.pings
            cursor.message_id, cursor.shown = await self._post(live, nonce, quiet=quiet)
            notes.chat, notes.posted_at = 0, asyncio.get_running_loop().time()
        notes.drawn, cursor.ended = live, table.over

    def _nonce(self) -> str:
        return f"{self._table.id:x}p{self._cursor.post}r{self._cursor.reposts}"

    async def _post(self, screen: Screen, nonce: str, *, quiet: bool = False) -> tuple[int, Shown]:
        message_id, shown = await self._calls.post(self._table.channel_id, screen, nonce, quiet=quiet)
        self._written(message_id)
        return message_id, shown

    async def _edit(self, message_id: int, new: Screen, shown: Shown) -> Shown | None:
        """Edit through the latest click's token if it can. Gives None if the message cannot be edited."""
        self._written(message_id)
        click = self._notes.click
        if click and click.message_id == message_id:
            if edited := await click.edit(new, shown):
                return edited
            if self._notes.click is click:
                self._notes.click = None
        return await self._calls.edit(self._table.channel_id, message_id, new, shown)

    async def _replace(self) -> None:
        cursor = self._cursor
        if cursor.message_id:
            await self._delete_replaced()
            cursor.replaced_id, cursor.message_id = cursor.message_id, None
            cursor.reposts += 1
            # Or a crash would leave the cursor on the old copy, with a nonce that is already used.
            await self._save()

    async def _delete_replaced(self) -> None:
        if self._cursor.replaced_id:
            await self._calls.delete(self._table.channel_id, self._cursor.replaced_id)
            self._cursor.replaced_id = None

    async def _write_unreachable(self) -> None:
        table, cursor = self._table, self._cursor
        untold = sorted(self._notes.unreachable.difference(cursor.told_unreachable))
        if untold and not table.over:
            notice = unreachable(scenes.scene(table, self._say), untold)
            nonce = f"{table.id:x}u{untold[0]}n{cursor.notice}"
            await self._calls.post(table.channel_id, notice, nonce, quiet=not table.pings)
            cursor.told_unreachable += tuple(untold)
            await self._save()
