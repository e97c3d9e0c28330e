"""The writer of a table's DMs, each from its own seat's view."""

import asyncio
import hashlib

import discord
import msgspec

from bot.delivery.calls import CANNOT_DM, Calls
from bot.delivery.channel import ChannelLane
from bot.delivery.click import Click
from bot.delivery.lane import Lane
from bot.engine.state import Pick
from bot.store.cursors import Cursors
from bot.store.preferences import DMs, Preferences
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
    shown: tuple[dict[int, tuple[Pick, ...]], float | None, bool] | None = None  # what can change in that DM


class DirectCursor(msgspec.Struct, omit_defaults=True):
    inboxes: dict[int, Inbox] = {}


class DirectLane(Lane[DirectCursor]):
    cursor_type = DirectCursor

    def __init__(
        self,
        calls: Calls,
        hall: Hall,
        cursors: Cursors,
        channel: ChannelLane,
        preferences: Preferences,
    ) -> None:
        super().__init__(calls, hall, cursors)
        self._channel = channel
        self._preferences = preferences
        self._opening = asyncio.Semaphore(2)  # Discord blocks a bot that opens DMs too quickly
        self._written: dict[int, object] = {}
        self._clicks: dict[int, dict[int, Click]] = {}  # by table and person

    def forget(self, table_id: int) -> None:
        super().forget(table_id)
        self._written.pop(table_id, None)
        self._clicks.pop(table_id, None)

    def lend(self, table_id: int, click: Click) -> None:
        if table_id in self._cursors:
            self._clicks.setdefault(table_id, {})[click.interaction.user.id] = click

    async def catch_up(self, table: Table, cursor: DirectCursor) -> None:
        if table.game is None:
            return
        # Private news comes only when a prompt closes, so most clicks leave nothing to do here.
        what_matters = (
            table.game.prompts,
            table.over,
            table.suggestions,
            table.seats,
            table.pace,
            table.clock.due,
            table.paused,
        )
        if self._written.get(table.id) == what_matters:
            return
        try:
            await self._write_all(table, cursor)
            self._written[table.id] = what_matters
        finally:
            if not table.over:
                self._channel.tell_unreachable(
                    table.id, {n for n, box in cursor.inboxes.items() if box.closed}
                )

    async def _write_all(self, table: Table, cursor: DirectCursor) -> None:
        # A seat with a new owner starts afresh, and the last owner's id is not kept.
        owners = {number: seat.user_id for number, seat in enumerate(table.seats) if seat.user_id is not None}
        kept = {
            number: inbox for number, inbox in cursor.inboxes.items() if inbox.user_id == owners.get(number)
        }
        cursor.inboxes = {number: kept.get(number) or Inbox(user_id) for number, user_id in owners.items()}
        chosen = await self._preferences.dms(list(owners.values()))
        usual: DMs = "all" if table.pace == "slow" else "secret"
        # Together, so that one slow inbox holds up no other.
        outcomes = await asyncio.gather(
            *(
                self._write(table, number, inbox, chosen.get(inbox.user_id, usual))
                for number, inbox in cursor.inboxes.items()
                if not inbox.closed
            ),
            return_exceptions=True,
        )
        await self.save(table.id)
        for outcome in outcomes:
            if outcome:
                raise outcome

    async def _write(self, table: Table, number: int, inbox: Inbox, dms: DMs) -> None:
        seat = table.seats[number]
        own = scene(table, catalogue(seat.language or table.language), number)
        try:
            await self._close_prompt(own, inbox)
            if not (table.over or seat.left):
                await self._send_news(own, inbox, dms)
                if not seat.covered and _goes_by_dm(own, dms):
                    since = table.last_acted.get(number, 0) if table.pace == "slow" else None
                    await self._send_prompt(own, inbox, since)
        except discord.HTTPException as error:
            if error.code not in CANNOT_DM:
                raise
            inbox.closed = True

    async def _send_news(self, own: Scene, inbox: Inbox, dms: DMs) -> None:
        count = len(role.news(own.view))
        if inbox.news is None:
            await self._send(own, inbox, role.role_dm(own), "r")
        elif inbox.news < count and dms != "role":
            await self._send(own, inbox, role.news_dm(own, inbox.news), f"n{count}")
        inbox.news = count

    async def _send_prompt(self, own: Scene, inbox: Inbox, since: int | None) -> None:
        question = own.view.question
        assert question
        shown = (own.suggestions, own.deadline, own.paused)
        if inbox.prompt != question.number:
            sent = await self._send(own, inbox, role.prompt_dm(own, question, since), f"q{question.number}")
            inbox.prompt, inbox.prompt_quest, inbox.prompt_message_id = question.number, own.view.quest, sent
        elif inbox.shown != shown and inbox.channel_id and inbox.prompt_message_id:
            # An edit, because a chime for a suggestion would tell the table that its maker is Evil.
            await self.calls.edit(
                inbox.channel_id, inbox.prompt_message_id, role.prompt_dm(own, question, since)
            )
        inbox.shown = shown

    async def _close_prompt(self, own: Scene, inbox: Inbox) -> None:
        still_open = own.view.question and own.view.question.number == inbox.prompt and not own.reveal
        if inbox.channel_id and inbox.prompt_message_id and not still_open:
            closed = role.closed_prompt_dm(own, inbox.prompt_quest)
            click = self._clicks.get(own.table_id, {}).pop(inbox.user_id, None)
            if not (click and click.message_id == inbox.prompt_message_id and await click.edit(closed)):
                await self.calls.edit(inbox.channel_id, inbox.prompt_message_id, closed)
            inbox.prompt_message_id = None

    async def _send(self, own: Scene, inbox: Inbox, screen: Screen, what: str) -> int:
        if inbox.channel_id is None:
            async with self._opening:
                inbox.channel_id = await self.calls.open_dm(inbox.user_id)
        # A seat can change hands, so the nonce is the person's.
        nonce = hashlib.blake2s(f"{own.table_id}:{inbox.user_id}:{what}".encode(), digest_size=12).hexdigest()
        return await self.calls.post(inbox.channel_id, screen, nonce, ping=False)


def _goes_by_dm(own: Scene, dms: DMs) -> bool:
    """Where who is asked is a secret, all who take every prompt by DM get it."""
    question = own.view.question
    if question is None or dms == "role" or (question.asked and own.view.seat not in question.asked):
        return False
    return dms == "all" or question.secret or takes_suggestions(question)
