"""The one writer of a table's public messages."""

import hashlib
from collections import defaultdict, deque
from dataclasses import dataclass, field

import discord
import msgspec
from msgspec.structs import replace

from bot.delivery.calls import BLOCKED_BY_AUTOMOD, UNKNOWN_CHANNEL, Calls
from bot.delivery.click import Click
from bot.delivery.lane import Lane
from bot.store.cursors import Cursors
from bot.store.table import Table
from bot.tables import playing
from bot.tables.hall import Hall
from bot.ui.catalogue import Catalogue, catalogue
from bot.ui.notices import notice_post
from bot.ui.role import unreachable
from bot.ui.scene import scene
from bot.ui.screen import Screen, screen
from bot.ui.story import Story

_BURIED_UNDER, _REPOST_SECONDS = 15, 90


class ChannelCursor(msgspec.Struct, omit_defaults=True):
    post: int = 0
    message_id: int | None = None
    reposts: int = 0
    version: int = 0  # of the table, when the live message was last drawn
    pictures: str = ""  # the digest of those on the live message, if they are known
    replaced_id: int | None = None  # an earlier copy, still to be deleted
    notice: int = 0
    told_unreachable: tuple[int, ...] = ()


@dataclass
class _Desk:
    """What a writer knows of a table between restarts. Losing it costs at most one edit."""

    drawn: Screen | None = None
    click: Click | None = None
    repost: bool = False
    pictures: bool = True
    names: bool = True
    chat: int = 0  # messages below the live one
    posted_at: float = 0
    unreachable: set[int] = field(default_factory=set)


class ChannelLane(Lane[ChannelCursor]):
    cursor_type = ChannelCursor

    def __init__(self, calls: Calls, hall: Hall, cursors: Cursors) -> None:
        super().__init__(calls, hall, cursors)
        self._desks: defaultdict[int, _Desk] = defaultdict(_Desk)
        self._results: deque[int] = deque(maxlen=5000)  # messages that lately ceased to be live

    def forget(self, table_id: int) -> None:
        if (cursor := self._cursors.get(table_id)) and cursor.message_id:
            self._results.append(cursor.message_id)
        super().forget(table_id)
        self._desks.pop(table_id, None)

    def lend(self, table_id: int, click: Click) -> None:
        cursor = self._cursors.get(table_id)
        if cursor and cursor.message_id == click.message_id:
            self._desks[table_id].click = click
            self._desks[table_id].pictures = click.interaction.app_permissions.attach_files

    def count_chat(self, table_id: int) -> None:
        desk = self._desks[table_id]
        desk.chat += 1
        if desk.chat >= _BURIED_UNDER and self.hall.clock() - desk.posted_at >= _REPOST_SECONDS:
            desk.chat, desk.repost = 0, True
            self.wake(table_id)

    def repost(self, table_id: int) -> None:
        self._desks[table_id].repost = True
        self.wake(table_id, insist=True)

    def try_again(self, table_id: int) -> None:
        """Permissions have changed, so what was refused may go through now."""
        if self.is_behind(table_id):
            self._desks[table_id].pictures = True
            self.wake(table_id, insist=True)

    def tell_unreachable(self, table_id: int, seats: set[int]) -> None:
        if not seats <= self._desks[table_id].unreachable:
            self._desks[table_id].unreachable |= seats
            self.wake(table_id)

    async def strip_if_stray(self, table_id: int, click: Click, say: Catalogue) -> None:
        """After a long outage a post may have gone out twice. The unknown copy loses its controls."""
        cursor = self._cursors.get(table_id)
        if cursor and cursor.message_id == click.message_id:
            return
        # The writer may be posting this very message, and not know its id yet.
        if not await self.settled(table_id):
            return
        cursor = self._cursors.get(table_id)
        if click.message_id not in self._results and not (cursor and cursor.message_id == click.message_id):
            await click.edit(screen(say("stray-copy")))

    async def catch_up(self, table: Table, cursor: ChannelCursor) -> None:
        if table.closed in ("channel_gone", "bot_removed"):
            return None
        desk = self._desks[table.id]
        while True:
            try:
                return await self._write(table, cursor, desk)
            except discord.HTTPException as error:
                if error.code == UNKNOWN_CHANNEL:
                    await self.hall.change(table.id, lambda table: playing.close(table, "channel_gone"))
                    return None
                if error.code == BLOCKED_BY_AUTOMOD and desk.names:
                    desk.names = False  # players' names are the only text that is not ours
                elif isinstance(error, discord.Forbidden) and desk.pictures and table.game:
                    desk.pictures = False  # only Attach Files may be missing; the next click will tell
                else:
                    raise

    async def _write(self, table: Table, cursor: ChannelCursor, desk: _Desk) -> None:
        say = catalogue(table.language)
        if not desk.names:
            table = replace(table, seats=tuple(replace(seat, name="") for seat in table.seats), guests=())
        if cursor.version != table.version or desk.repost or cursor.message_id is None:
            story = Story(table, say)
            while cursor.post < story.last:
                await self._write_result(table, cursor, desk, story.result(cursor.post))
            await self._write_notices(table, cursor, say)
            live = story.live()
            await self._write_live(table, cursor, desk, live if desk.pictures else live.without_pictures())
        if cursor.replaced_id:
            await self.calls.delete(table.channel_id, cursor.replaced_id)
            cursor.replaced_id = None
        untold = sorted(desk.unreachable.difference(cursor.told_unreachable))
        if untold and not table.over:
            notice = unreachable(scene(table, say), untold)
            nonce = f"{table.id:x}u{len(cursor.told_unreachable)}"
            await self.calls.post(table.channel_id, notice, nonce, ping=table.pings)
            cursor.told_unreachable += tuple(untold)
            await self.save(table.id)

    async def _write_notices(self, table: Table, cursor: ChannelCursor, say: Catalogue) -> None:
        for notice in table.notices:
            if notice.number > cursor.notice:
                if post := notice_post(notice, table, say):
                    await self.calls.post(
                        table.channel_id, post, f"{table.id:x}n{notice.number}", ping=table.pings
                    )
                    self._desks[table.id].chat += 1
                cursor.notice = notice.number
                await self.save(table.id)

    async def _write_result(
        self, table: Table, cursor: ChannelCursor, desk: _Desk, result: Screen | None
    ) -> None:
        posted = False
        if result is None:
            if cursor.message_id:
                await self.calls.delete(table.channel_id, cursor.message_id)
        elif not await self._edit(table, cursor, desk, result):
            await self._post(table, cursor, result)
            posted = True
        if cursor.message_id:
            self._results.append(cursor.message_id)
        cursor.post, cursor.message_id, cursor.reposts = cursor.post + 1, None, 0
        desk.drawn = desk.click = None
        # An edit can be repeated without harm, so only a post is worth a commit of its own.
        if posted:
            await self.save(table.id)

    async def _write_live(self, table: Table, cursor: ChannelCursor, desk: _Desk, live: Screen) -> None:
        if desk.repost:
            desk.repost = False
            await self._replace(table, cursor)
        shown, had = cursor.message_id is not None and live == desk.drawn, cursor.pictures
        edited = shown or await self._edit(table, cursor, desk, live)
        if not edited:
            await self._post(table, cursor, live)
            desk.chat, desk.posted_at = 0, self.hall.clock()
        desk.drawn, cursor.version, cursor.pictures = live, table.version, _digest(live)
        if not edited or cursor.pictures != had:
            await self.save(table.id)

    async def _edit(self, table: Table, cursor: ChannelCursor, desk: _Desk, new: Screen) -> bool:
        if cursor.message_id is None:
            return False
        same_pictures = cursor.pictures == _digest(new)
        desk.drawn, cursor.pictures = None, ""  # unknown, should the call fail
        click = desk.click
        if click and click.message_id == cursor.message_id and await click.edit(new, same_pictures):
            return True
        if desk.click is click:
            desk.click = None
        if await self.calls.edit(table.channel_id, cursor.message_id, new, same_pictures):
            return True
        await self._replace(table, cursor)
        return False

    async def _replace(self, table: Table, cursor: ChannelCursor) -> None:
        if cursor.message_id:
            cursor.replaced_id, cursor.message_id = cursor.message_id, None
            cursor.reposts += 1
            # Or a crash would leave the cursor on the old copy, with a nonce that is already used.
            await self.save(table.id)

    async def _post(self, table: Table, cursor: ChannelCursor, new: Screen) -> None:
        nonce = f"{table.id:x}p{cursor.post}r{cursor.reposts}"
        cursor.message_id = await self.calls.post(
            table.channel_id, new, nonce, ping=table.pings and not cursor.reposts
        )


def _digest(shown: Screen) -> str:
    return hashlib.blake2s(msgspec.json.encode(shown.pictures), digest_size=8).hexdigest()
