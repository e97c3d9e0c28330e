"""Writing one seat's DMs, from its own view."""

import hashlib
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

import discord
import msgspec

from bot.delivery.calls import Calls
from bot.delivery.click import Click
from bot.delivery.errors import CALL_FAILED, NO_ACCESS, UNKNOWN_CHANNEL, send_or_fall_back
from bot.delivery.scenes import scene
from bot.delivery.wire import Shown
from bot.engine import view
from bot.engine.registry import move_of
from bot.engine.state import Pick
from bot.model.table import Table
from bot.store.inboxes import Inboxes
from bot.store.people.preferences import Preferences
from bot.tables.play import playing, suggestions
from bot.tables.seats import clocks, handover, lost_time
from bot.ui.catalogue import catalogue
from bot.ui.help import tips
from bot.ui.play import role
from bot.ui.scene import Scene
from bot.ui.screen import Screen

Changeable = tuple[dict[int, tuple[Pick, ...]], float | None, bool]  # suggestions, deadline and pause


class Inbox(msgspec.Struct, omit_defaults=True):
    user_id: int
    channel_id: int | None = None
    news: int | None = None  # how many private events were sent; None until the role is
    role_message_id: int | None = None  # while the role's DM is still to get its picture
    prompt: int = 0
    prompt_quest: int = 0
    prompt_message_id: int | None = None
    shown: Changeable | None = None  # in that message
    reminded: int = 0  # of which prompt
    send_failed: bool = False  # the last try at a new message did


class DirectMessages:
    def __init__(
        self,
        calls: Calls,
        inboxes: Inboxes,
        table: Table,
        seat: int,
        inbox: Inbox,
        preferences: Preferences,
        click: Click | None,
        note_told: Callable[[], Awaitable[object]],
    ) -> None:
        self._note_told = note_told
        self._calls, self._inboxes, self._click = calls, inboxes, click
        self._table, self._seat, self._inbox = table, seat, inbox
        self._preferences, chosen = preferences, preferences.person(inbox.user_id)
        self._dms = chosen.dms or ("all" if table.pace == "slow" else "secret")
        self._language = chosen.language or table.seats[seat].language or table.language
        self._view = view(playing.dealt(table), seat)

    def next_owed(self) -> Callable[[], Awaitable[None]] | None:
        """Find what this inbox needs next. It draws nothing, because most clicks leave nothing to send."""
        table, inbox, question = self._table, self._inbox, self._view.question
        if inbox.prompt_message_id and (table.over or not question or question.number != inbox.prompt):
            return self._close_prompt
        if table.over or table.seats[self._seat].left:
            return None
        if inbox.news is None or (self._dms != "role" and role.news(self._view, inbox.news)):
            return self._send_news
        if handover.is_to_be_told(table, self._seat):
            return self._tell_of_hand_over
        if question and self.takes_prompt:
            if inbox.prompt != question.number:
                return self._send_prompt
            if inbox.prompt_message_id and self._is_stale:
                return self._edit_prompt
        if self._needs_reminder:
            return self._send_reminder
        return self._add_role_picture if inbox.role_message_id else None

    @property
    def takes_prompt(self) -> bool:
        """Whether the open prompt goes by DM. An anonymous one counts as put to everybody."""
        question = self._view.question
        if question is None or self._dms == "role" or self._table.seats[self._seat].computer:
            return False
        if question.asked and self._seat not in question.asked:
            return False
        return self._dms == "all" or question.secret or move_of(question).takes_suggestions

    @property
    def _needs_reminder(self) -> bool:
        """It goes to all whom the channel's reminder names, and so shows no more than that does."""
        table = self._table
        due = table.pace == "slow" and table.clock.reminded and self._inbox.reminded != table.prompt
        wanted = self._dms != "role" and not table.seats[self._seat].computer
        return due and wanted and not table.paused and self._seat in clocks.to_remind(table)

    @property
    def _is_stale(self) -> bool:
        """Whether the prompt's DM needs an edit. A deadline that a restart moved a little needs none."""
        if self._inbox.shown is None:
            return True
        heard, shown_due, paused = self._inbox.shown
        if lost_time.has_hardly_moved(self._table, shown_due):
            shown_due = self._table.clock.due
        return (heard, shown_due, paused) != self._changeable

    @property
    def _changeable(self) -> Changeable:
        return suggestions.received(self._table, self._seat), self._table.clock.due, self._table.paused

    def _scene(self) -> Scene:
        return scene(self._table, catalogue(self._language), self._seat)

    async def _wants_tips(self) -> bool:
        return await self._preferences.wants_tips(self._inbox.user_id, self._table.id)

    def _draw_role(self, tipped: bool) -> Screen:
        own = self._scene()
        return tips.on_role(role.role_dm(own), own, at_the_deal=True) if tipped else role.role_dm(own)

    def _draw_prompt(self) -> Screen:
        assert self._view.question
        since = self._table.last_acted.get(self._seat, 0) if self._table.pace == "slow" else None
        return role.prompt_dm(self._scene(), self._view.question, since)

    def _draw_plain(self) -> Screen:
        return role.plain_dm(self._scene())

    async def _send_news(self) -> None:
        since, count = self._inbox.news, len(role.news(self._view))
        tipped = since is None and await self._wants_tips()

        def draw() -> Screen:
            return self._draw_role(tipped) if since is None else role.news_dm(self._scene(), since)

        async def send(screen: Screen) -> None:
            message_id = await self._send("r" if since is None else f"n{count}", screen)
            if screen.pictures:
                self._inbox.role_message_id = message_id

        await send_or_fall_back(send, draw, self._draw_plain)
        self._inbox.news = count

    async def _add_role_picture(self) -> None:
        """Add it by an edit, which no lock screen shows. It gets one try, so that it holds up no prompt."""
        channel_id, message_id = self._inbox.channel_id, self._inbox.role_message_id

        async def edit(screen: Screen | None) -> None:
            if screen and channel_id and message_id:
                with suppress(*CALL_FAILED):
                    await self._calls.edit(channel_id, message_id, screen, Shown(classic=True))

        tipped = await self._wants_tips()
        await send_or_fall_back(edit, lambda: self._draw_role(tipped), lambda: None)
        self._inbox.role_message_id = None

    async def _send_prompt(self) -> None:
        inbox, number = self._inbox, playing.dealt(self._table).prompts

        async def send(screen: Screen) -> None:
            inbox.prompt_message_id = await self._send(f"q{number}", screen)

        await send_or_fall_back(send, self._draw_prompt, self._draw_plain)
        inbox.prompt, inbox.prompt_quest, inbox.shown = number, self._view.quest, self._changeable

    async def _send_reminder(self) -> None:
        number, hidden = self._table.prompt, clocks.is_hidden(self._table)

        async def send(screen: Screen) -> None:
            await self._send(f"t{number}", screen)

        await send_or_fall_back(
            send, lambda: role.reminder_dm(self._scene(), hidden=hidden), self._draw_plain
        )
        self._inbox.reminded = number

    async def _tell_of_hand_over(self) -> None:
        """Whatever their preferences, since their time to come back begins with this."""
        told = role.handed_over_dm(self._scene(), handover.seconds_away(self._table))
        await self._send(f"h{self._table.prompt}", told)
        await self._note_told()

    async def _edit_prompt(self) -> None:
        """Edit the DM, because a chime for a suggestion would tell the table that its maker is Evil."""
        await send_or_fall_back(self._edit, self._draw_prompt, self._draw_plain)
        self._inbox.shown = self._changeable

    async def _close_prompt(self) -> None:
        """It gets one try, so that it holds up no prompt. Its buttons would only say that it has closed."""
        with suppress(*CALL_FAILED):
            await self._edit(role.closed_prompt_dm(self._scene(), self._inbox.prompt_quest))
        self._inbox.prompt_message_id = None

    async def _edit(self, screen: Screen) -> None:
        inbox, click, shown = self._inbox, self._click, Shown(classic=True)
        assert inbox.channel_id and inbox.prompt_message_id
        if not (click and click.message_id == inbox.prompt_message_id and await click.edit(screen, shown)):
            async with self._in_channel():
                await self._calls.edit(inbox.channel_id, inbox.prompt_message_id, screen, shown)

    async def _send(self, what: str, screen: Screen) -> int:
        inbox = self._inbox
        # A seat can change hands, so the nonce is the person's.
        nonce = hashlib.blake2s(
            f"{self._table.id}:{self._table.set_back_at}:{inbox.user_id}:{what}".encode(), digest_size=12
        ).hexdigest()
        inbox.send_failed = True
        inbox.channel_id = inbox.channel_id or await self._open()
        async with self._in_channel():
            message_id, _ = await self._calls.post(inbox.channel_id, screen, nonce)
        inbox.send_failed = False
        return message_id

    async def _open(self) -> int:
        user_id = self._inbox.user_id
        if (channel_id := await self._inboxes.channel_of(user_id)) is None:
            channel_id = await self._calls.open_dm(user_id)
            await self._inboxes.keep(user_id, channel_id)
        return channel_id

    @asynccontextmanager
    async def _in_channel(self) -> AsyncIterator[None]:
        """Let go of a channel that is not ours, such as one that another application opened."""
        try:
            yield
        except discord.HTTPException as error:
            if error.code in (UNKNOWN_CHANNEL, NO_ACCESS):
                self._inbox.channel_id = self._inbox.prompt_message_id = None
                await self._inboxes.drop(self._inbox.user_id)
            raise
