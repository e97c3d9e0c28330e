"""The writer of a table's DMs, each from its own seat's view."""

import asyncio

import discord
import msgspec

from bot.delivery import wire
from bot.delivery.channel import ChannelLane
from bot.delivery.lane import Lane
from bot.engine.state import Pick
from bot.store.cursors import Cursors
from bot.store.table import Table
from bot.tables.hall import Hall
from bot.tables.suggestions import takes_suggestions
from bot.ui import role
from bot.ui.catalogue import catalogue
from bot.ui.scene import Scene, scene
from bot.ui.screen import Screen


class Inbox(msgspec.Struct, omit_defaults=True):
    user_id: int
    channel_id: int | None = None  # discord.py remembers only 128 of these
    closed: bool = False
    news: int | None = None  # how many private events were sent; None until the role is
    prompt: int = 0
    prompt_quest: int = 0
    prompt_message_id: int | None = None
    suggestions: dict[int, tuple[Pick, ...]] = {}


class DirectCursor(msgspec.Struct, omit_defaults=True):
    prompt: int = 0  # every inbox is up to date with this one
    inboxes: dict[int, Inbox] = {}


class DirectLane(Lane[DirectCursor]):
    cursor_type = DirectCursor

    def __init__(self, client: discord.Client, hall: Hall, cursors: Cursors, channel: ChannelLane) -> None:
        super().__init__(client, hall, cursors)
        self._channel = channel
        self._opening = asyncio.Semaphore(2)  # Discord blocks a bot that opens DMs too quickly

    async def catch_up(self, table: Table, cursor: DirectCursor) -> None:
        if table.game is None:
            return
        try:
            # Private news comes only when a prompt closes, so most clicks leave nothing to do here.
            if cursor.prompt != table.game.prompts or table.over or table.suggestions:
                await self._write_all(table, cursor)
                cursor.prompt = table.game.prompts
        finally:
            if not table.over:
                self._channel.tell_unreachable(
                    table.id, {n for n, box in cursor.inboxes.items() if box.closed}
                )

    async def _write_all(self, table: Table, cursor: DirectCursor) -> None:
        for number, seat in enumerate(table.seats):
            if seat.user_id is not None:
                cursor.inboxes.setdefault(number, Inbox(seat.user_id))
        before = msgspec.json.encode(cursor)
        # Together, so that one slow inbox holds up no other.
        outcomes = await asyncio.gather(
            *(self._write(table, n, inbox) for n, inbox in cursor.inboxes.items() if not inbox.closed),
            return_exceptions=True,
        )
        if msgspec.json.encode(cursor) != before:
            await self.save(table.id)
        for outcome in outcomes:
            if outcome:
                raise outcome

    async def _write(self, table: Table, seat: int, inbox: Inbox) -> None:
        own = scene(table, catalogue(), seat)
        try:
            await self._close_prompt(own, inbox)
            if not table.over:
                await self._send_news(own, inbox)
                await self._send_prompt(own, inbox)
        except discord.HTTPException as error:
            if error.code not in wire.CANNOT_DM:
                raise
            inbox.closed = True

    async def _send_news(self, own: Scene, inbox: Inbox) -> None:
        count = len(role.news(own.view))
        if inbox.news is None:
            await self._send(own, inbox, role.role_dm(own), "r")
        elif inbox.news < count:
            await self._send(own, inbox, role.news_dm(own, inbox.news), f"n{count}")
        inbox.news = count

    async def _send_prompt(self, own: Scene, inbox: Inbox) -> None:
        view, question = own.view, own.view.question
        if not (
            question and view.seat in question.asked and (question.secret or takes_suggestions(question))
        ):
            return
        if inbox.prompt != question.number:
            sent = await self._send(own, inbox, role.prompt_dm(own, question), f"q{question.number}")
            inbox.prompt, inbox.prompt_quest, inbox.prompt_message_id = question.number, view.quest, sent
        elif inbox.suggestions != own.suggestions and inbox.channel_id and inbox.prompt_message_id:
            # An edit, because a chime would tell the table that the last one to click was Evil.
            await wire.edit(
                self.client, inbox.channel_id, inbox.prompt_message_id, role.prompt_dm(own, question)
            )
        inbox.suggestions = own.suggestions

    async def _close_prompt(self, own: Scene, inbox: Inbox) -> None:
        still_open = own.view.question and own.view.question.number == inbox.prompt and not own.reveal
        if inbox.channel_id and inbox.prompt_message_id and not still_open:
            closed = role.closed_prompt_dm(own, inbox.prompt_quest)
            await wire.edit(self.client, inbox.channel_id, inbox.prompt_message_id, closed)
            inbox.prompt_message_id = None

    async def _send(self, own: Scene, inbox: Inbox, screen: Screen, what: str) -> int:
        if inbox.channel_id is None:
            async with self._opening:
                inbox.channel_id = (await self.client.create_dm(discord.Object(inbox.user_id))).id
        nonce = f"{own.table_id:x}d{own.view.seat}{what}"
        return await wire.post(self.client, inbox.channel_id, screen, nonce, ping=False)
