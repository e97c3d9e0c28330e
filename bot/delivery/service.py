"""All that the layers above may ask of delivery."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from typing import Literal

import discord
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.delivery.calls import Calls
from bot.delivery.click import Click
from bot.delivery.errors import CALL_FAILED, CANNOT_DM, code_of
from bot.delivery.events import Events
from bot.delivery.lanes.announcer import Announcer
from bot.delivery.lanes.channel import ChannelLane
from bot.delivery.lanes.direct import DirectLane
from bot.delivery.members import Members
from bot.delivery.wire import Shown
from bot.engine import Refusal
from bot.store.cursors import Cursors
from bot.store.database import NotSaved
from bot.store.games import Games
from bot.store.inboxes import Inboxes
from bot.store.league.announcements import Announcements
from bot.store.people.preferences import Preferences
from bot.tables.hall import Hall
from bot.tables.seats.timekeeper import Timekeeper
from bot.ui.catalogue import Catalogue
from bot.ui.screen import Screen

_PAGE_IN_MESSAGES = 4  # how far a page of ours pushes the live message up


class Delivery:
    """Follows every commit by itself. These methods tell it what else has happened, or ask how far it is."""

    def __init__(
        self,
        client: discord.Client,
        engine: AsyncEngine,
        games: Games,
        hall: Hall,
        timekeeper: Timekeeper,
        preferences: Preferences,
        rate_limit: float,
    ) -> None:
        public, direct = Calls.public_and_direct(client, games.shards, rate_limit)
        self._calls, self._hall, self.answering = public, hall, public.clicks.answering
        hall.check = Members(client, public).check
        self.events = Events(client, public)
        self.announcer = Announcer(public, Announcements(engine), self._note_post)
        commits, self._shards = games.commits, games.shards
        self._channel = ChannelLane(public, hall, Cursors(engine, "channel", commits), timekeeper)
        self._direct = DirectLane(
            direct, hall, Cursors(engine, "dm", commits), Inboxes(engine, commits), self._channel, preferences
        )

    async def resume(self) -> None:
        for lane in (self._channel, self._direct, self.announcer):
            await lane.resume(self._shards)

    async def close(self, patience: float) -> None:
        await asyncio.gather(self._channel.close(patience), self.announcer.close(patience))
        await self._direct.close(patience)

    def is_behind(self, table_id: int) -> bool:
        """Whether the table's channel is waiting for a retry."""
        return self._channel.is_behind(table_id)

    async def wait(self, table_id: int) -> Literal["caught_up", "behind", "refused", "not_saved"]:
        """Wait a while for the table's channel to be written, and say how that went."""
        if await self._channel.settled(table_id):
            return "caught_up"
        error = self._channel.writers.error(table_id)
        if isinstance(error, NotSaved):
            return "not_saved"
        return "refused" if isinstance(error, discord.Forbidden) else "behind"

    async def post(self, channel_id: int, screen: Screen, nonce: str) -> bool:
        """Post a page for somebody who waits for the answer. It gets one try, and False means a failure."""
        try:
            await self._calls.post(channel_id, screen, nonce)
        except CALL_FAILED:
            return False
        self._note_post(channel_id)
        return True

    async def reach(self, user_id: int, greeting: Screen, nonce: str) -> int:
        """Give the person's DM channel, once a message has shown that it is open."""
        try:
            channel_id = await self._calls.open_dm(user_id)
            await self._calls.post(channel_id, greeting, nonce)
        except CALL_FAILED as error:
            raise Refusal("dms_closed" if code_of(error) in CANNOT_DM else "no_dm_now") from error
        return channel_id

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        """Change such a page. It gets one try."""
        with suppress(*CALL_FAILED):
            await self._calls.edit(channel_id, message_id, screen, Shown())

    def _note_post(self, channel_id: int) -> None:
        if (table_id := self._hall.find(channel_id)) is not None:
            self._channel.count_chat(table_id, _PAGE_IN_MESSAGES)

    def note_server(self, guild_id: int) -> None:
        """Note that the bot is in this server, from which it may have been removed."""
        self._channel.note_server(guild_id)

    def live_message(self, table_id: int) -> int | None:
        return self._channel.live_message(table_id)

    def repost(self, table_id: int) -> bool:
        """Move the live message to the bottom. False if it was moved a moment ago, or a form is open."""
        return self._channel.repost(table_id)

    def try_again(self, table_id: int) -> None:
        """Retry at once what the channel refused, as after a change of permissions."""
        self._channel.try_again(table_id)

    def note_click(self, table_id: int, click: Click) -> None:
        """Edit the clicked message through this click's token from now on."""
        at_the_table = self._hall.find(click.interaction.channel_id or 0) == table_id
        lane = self._channel if click.interaction.guild_id or at_the_table else self._direct
        lane.use_click(table_id, click)

    def note_form(self, table_id: int) -> None:
        """Keep the live message in place, because a form has been opened from it."""
        self._channel.keep_in_place(table_id)

    def note_chat(self, table_id: int) -> None:
        """Count somebody's message below the live one, which is reposted after enough of them."""
        self._channel.count_chat(table_id)

    def note_lost(self, table_id: int, message_ids: Collection[int | None]) -> None:
        """Post the live message anew if it is among these, which can no longer be clicked."""
        self._channel.bring_back(table_id, message_ids)

    async def strip_if_stray(self, table_id: int, click: Click, say: Catalogue) -> None:
        """Take the controls off the clicked message if it is an unknown copy of the live one."""
        await self._channel.strip_if_stray(table_id, click, say)
