"""Writing one table's public messages."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial

import discord
import msgspec

from bot.delivery import scenes, wire
from bot.delivery.calls import Calls
from bot.delivery.click import Click
from bot.delivery.errors import BLOCKED_BY_AUTOMOD, is_bad_message, is_refusal, send_or_fall_back
from bot.delivery.wire import Shown
from bot.model.notices import ASKED_FOR, Notice
from bot.model.table import Table
from bot.process.logs import describe, log
from bot.ui.catalogue import catalogue
from bot.ui.controls import control_id
from bot.ui.lobby.controls import Lobby
from bot.ui.past.controls import Record
from bot.ui.play import plain
from bot.ui.play.role import roles_late, unreachable
from bot.ui.play.story import Story
from bot.ui.screen import Screen
from bot.ui.seats.notices import notice_post

_EDITED_FOR_SECONDS = 55 * 60


class ChannelCursor(msgspec.Struct, omit_defaults=True):
    post: int = 0
    message_id: int | None = None
    shown: Shown = Shown()
    reposts: int = 0
    results: tuple[tuple[int, int], ...] = ()  # posts and their messages, still to be turned into results
    replaced: tuple[int, ...] = ()  # earlier copies, still to be deleted
    last_id: int = 0  # of the latest message that we know we posted
    notice: int = 0
    told_unreachable: tuple[int, ...] = ()
    told_late: bool = False
    set_back_at: float | None = None  # the table's, as far as the channel has been told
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
    names: bool = True
    chat: int = 0  # messages below the live one
    posted_at: float = 0
    unreachable: set[int] = field(default_factory=set)
    roles_late: bool = False
    unsure: bool = False  # a post may have gone out unknown to us
    found: list[discord.Message] = field(default_factory=list)  # which may be that post
    unconfirmed_since: float | None = None  # the start, until the live message is known to be still there
    due: float | None = None  # the deadline that it showed then
    editing: tuple[int, asyncio.Timeout] | None = None  # at which prompt, and how to cut that short
    untidy: int = 0  # failures in a row
    tidy_at: asyncio.TimerHandle | None = None


class Posts:
    def __init__(
        self,
        calls: Calls,
        table: Table,
        cursor: ChannelCursor,
        notes: Notes,
        save: Callable[[], Awaitable[None]],
        written: Callable[[int], None],
        giving_way: Callable[[], AbstractAsyncContextManager[None]],
    ) -> None:
        self._calls, self._table, self._cursor, self._notes, self._save = calls, table, cursor, notes, save
        self._say, self._written, self._giving_way = catalogue(table.language), written, giving_way

    async def write(self) -> None:
        """Write all that players need in order to play."""
        table, cursor, notes = self._table, self._cursor, self._notes
        if cursor.set_back_at != table.set_back_at:
            # The channel has gone on since the backup. Its messages stay as they are.
            cursor.set_back_at, cursor.message_id, cursor.results = table.set_back_at, None, ()
            cursor.last_id = _snowflake(table.set_back_at or 0)
        while notes.revision != table.revision or notes.repost or cursor.message_id is None:
            await self._write_story(scenes.story(table, self._say))
        notes.unsure, notes.found = False, []

    async def tidy(self) -> None:
        """Do what no player waits for. A result is an edit, so it still stands above the next prompt."""
        cursor = self._cursor
        while cursor.results:
            await self._write_result(scenes.story(self._table, self._say), *cursor.results[0])
            cursor.results = cursor.results[1:]
        await self.write()
        await self._write_about_dms()
        while cursor.replaced:
            async with self._giving_way():
                await self._calls.delete(self._table.channel_id, cursor.replaced[0])
            cursor.replaced = cursor.replaced[1:]

    def take_as_shown(self) -> None:
        """Note that the live message showed this very table before the start."""
        self._notes.revision = self._table.revision
        self._notes.drawn = self._as_allowed(scenes.story(self._table, self._say).live())

    async def _write_story(self, story: Story) -> None:
        cursor = self._cursor
        while cursor.post < story.last:
            if cursor.message_id:
                cursor.results += ((cursor.post, cursor.message_id),)
                self._next_post()
            else:
                await self._write_result(story, cursor.post, None)
                self._next_post()
                await self._save()
        await self._write_notices()
        await self._write_live(story)

    def _next_post(self) -> None:
        self._notes.form_opened_at = None
        self._cursor.post, self._cursor.message_id, self._cursor.reposts = self._cursor.post + 1, None, 0

    async def _write_result(self, story: Story, post: int, message_id: int | None) -> None:
        async def send(result: Screen | None) -> None:
            if result and message_id and await self._edit(message_id, result, Shown()):
                return
            if result:
                # With the prompt's own nonce, a prompt that went out unknown to us becomes this result.
                await self._post(result, f"c{post}" if message_id else self._live_name, story=not message_id)
                self._notes.repost |= self._cursor.message_id is not None  # or it would stand above this
            if message_id:
                self._cursor.replaced += (message_id,)

        async with self._optional():
            await send_or_fall_back(send, partial(story.result, post), partial(plain.result, self._say))

    async def _write_notices(self) -> None:
        table, cursor = self._table, self._cursor
        for notice in table.notices:
            if notice.number > cursor.notice:
                draw = partial(notice_post, notice, scenes.public(table), self._say)
                async with self._optional():
                    await send_or_fall_back(partial(self._post_notice, notice), draw, lambda: None)
                cursor.notice = notice.number
                await self._save()

    async def _post_notice(self, notice: Notice, post: Screen | None) -> None:
        if post:
            quiet = self._is_quiet and notice.kind not in ASKED_FOR
            await self._post(post, f"n{notice.number}", quiet=quiet)
            self._notes.chat += 1

    @asynccontextmanager
    async def _optional(self) -> AsyncIterator[None]:
        """Go on without a message that Discord will take in no form."""
        try:
            yield
        except discord.HTTPException as error:
            if not is_bad_message(error) or (error.code == BLOCKED_BY_AUTOMOD and self._notes.names):
                raise
            log.warning("Table %x: a message is left out (%s).", self._table.id, describe(error))

    async def _write_live(self, story: Story) -> None:
        if self._notes.repost or self._is_too_old:
            self._notes.repost = False
            await self._replace()
        await send_or_fall_back(self._show_live, story.live, story.plain_live)
        self._notes.revision = self._table.revision

    @property
    def _is_quiet(self) -> bool:
        return self._table.in_person or not self._table.pings

    @property
    def _is_too_old(self) -> bool:
        """Discord allows few edits of a message over an hour old, and in person all is one message."""
        table, message_id = self._table, self._cursor.message_id
        oldest = _snowflake(discord.utils.utcnow().timestamp() - _EDITED_FOR_SECONDS)
        return table.in_person and not self._cursor.ended and message_id is not None and message_id < oldest

    def _as_allowed(self, live: Screen) -> Screen:
        allowed = self._notes.pictures and self._calls.takes_files(self._table.channel_id)
        return live if allowed else live.without_pictures()

    async def _show_live(self, live: Screen) -> None:
        table, cursor, notes = self._table, self._cursor, self._notes
        live = self._as_allowed(live)
        if cursor.message_id and live != notes.drawn:
            before = cursor.shown
            notes.drawn, cursor.shown = None, Shown(before.classic)  # unknown, should the call fail
            if shown := await self._edit(cursor.message_id, live, before):
                cursor.shown, notes.unconfirmed_since = shown, None
            elif not cursor.ended:
                await self._replace()
        if cursor.message_id is None:
            quiet = cursor.reposts > 0 or self._is_quiet
            cursor.message_id, cursor.shown = await self._post(live, self._live_name, quiet=quiet, story=True)
            notes.chat, notes.posted_at = 0, asyncio.get_running_loop().time()
        notes.drawn, cursor.ended = live, table.over

    @property
    def _live_name(self) -> str:
        return f"p{self._cursor.post}r{self._cursor.reposts}"

    async def _post(
        self, screen: Screen, name: str, *, quiet: bool = False, story: bool = False
    ) -> tuple[int, Shown]:
        """Post once. Discord knows a nonce for minutes only, so when in doubt the channel is read first."""
        table, cursor, notes = self._table, self._cursor, self._notes
        if notes.unsure:
            known = max(cursor.last_id, cursor.message_id or 0, _snowflake(table.opened_at), *cursor.replaced)
            known = max([known, *(message_id for _, message_id in cursor.results)])
            found = await self._calls.own_messages(table.channel_id, known)
            notes.found, notes.unsure = notes.found + (found or []), found is None
        if not (posted := await self._reuse_found(screen, story=story)):
            nonce = hashlib.blake2s(f"{table.id}:{table.set_back_at}:{name}".encode(), digest_size=12)
            try:
                posted = await self._calls.post(table.channel_id, screen, nonce.hexdigest(), quiet=quiet)
            except BaseException as error:
                notes.unsure |= not (is_refusal(error) or isinstance(error, discord.RateLimited))
                raise
        notes.unsure = False
        self._written(posted[0])
        cursor.last_id = max(cursor.last_id, posted[0])
        return posted

    async def _reuse_found(self, screen: Screen, *, story: bool) -> tuple[int, Shown] | None:
        """A post of the story may have gone out with other words. It is then known by its controls."""
        table, notes = self._table, self._notes
        for message in notes.found:
            controls = {control_id(table.id, control) for control in (Record(), Lobby.JOIN)}
            same = wire.shows(message, await wire.post(screen))
            if same or (story and wire.has_any(message, controls)):
                shown: Shown | None = Shown.of(message, screen)
                if not same:
                    stale = Shown(
                        classic=not message.flags.components_v2 and bool(screen.alert or screen.pings)
                    )
                    shown = await self._calls.edit(table.channel_id, message.id, screen, stale)
                notes.found = [other for other in notes.found if other != message]
                return (message.id, shown) if shown else None
        return None

    async def _edit(self, message_id: int, new: Screen, shown: Shown) -> Shown | None:
        """Edit through the latest click's token if it can. Gives None if the message cannot be edited."""
        self._written(message_id)
        click = self._notes.click
        async with self._giving_way():
            if click and click.message_id == message_id:
                if edited := await click.edit(new, shown):
                    return edited
                if self._notes.click is click:
                    self._notes.click = None
            return await self._calls.edit(self._table.channel_id, message_id, new, shown)

    async def _replace(self) -> None:
        cursor = self._cursor
        if cursor.message_id:
            cursor.replaced, cursor.message_id = (*cursor.replaced, cursor.message_id), None
            cursor.reposts += 1
            # Or a crash would leave the cursor on the old copy, with a nonce that is already used.
            await self._save()

    async def _write_about_dms(self) -> None:
        table, cursor, notes = self._table, self._cursor, self._notes
        untold = sorted(notes.unreachable.difference(cursor.told_unreachable))
        if untold and not table.over:
            notice = unreachable(scenes.scene(table, self._say), untold)
            async with self._optional():
                await self._post(notice, f"u{untold[0]}n{cursor.notice}", quiet=self._is_quiet)
            cursor.told_unreachable += tuple(untold)
        if notes.roles_late and not (cursor.told_late or table.over):
            async with self._optional():
                await self._post(roles_late(scenes.scene(table, self._say)), "late")
            cursor.told_late = True


def _snowflake(when: float) -> int:
    """Give an id below those of all later messages. Discord's clock may be a little behind ours."""
    return discord.utils.time_snowflake(datetime.fromtimestamp(max(when - 2, 1.5e9), UTC))
