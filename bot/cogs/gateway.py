"""Discord's events that touch a table: chat, new names, and channels, servers or a gateway that go away."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord
from discord.ext import commands

from bot.delivery.avatars import AVATARS
from bot.delivery.errors import CALL_FAILED, NO_ACCESS, UNKNOWN_SERVER
from bot.delivery.service import Delivery
from bot.model.notices import ClosingReason
from bot.model.table import Table
from bot.store import database
from bot.tables.hall import Hall
from bot.tables.people import renaming
from bot.tables.play import endings
from bot.tables.seats import lost_time
from bot.tables.seats.timekeeper import Timekeeper


class GatewayEvents(commands.Cog):
    def __init__(
        self, client: discord.Client, hall: Hall, delivery: Delivery, timekeeper: Timekeeper
    ) -> None:
        self._client, self._hall, self._delivery, self._timekeeper = client, hall, delivery, timekeeper
        self._cut_off: set[int] = set()  # shards

    async def _close(self, why: ClosingReason, which: Callable[[Table], bool]) -> None:
        for table in filter(which, self._hall.live()):
            await self._hall.change(table.id, partial(endings.end, why=why))

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        table_id = self._hall.find(message.channel.id)
        if table_id is not None and message.author != self._client.user:
            self._delivery.note_chat(table_id)
            await self._learn_name(message.channel.id, message.author)

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Learn a person's name and avatar, unless a change in those would show who clicked in secret."""
        channel_id, person = interaction.channel_id or 0, interaction.user
        table = self._hall.get_live(self._hall.find(channel_id) or 0)
        if isinstance(person, discord.Member) and not (table and renaming.clicks_are_secret(table)):
            AVATARS.note((person.guild.id, person.id), person.guild_avatar or person.avatar)
            await self._learn_name(channel_id, person)

    async def cog_unload(self) -> None:
        AVATARS.clear()

    async def _learn_name(self, channel_id: int, person: discord.User | discord.Member) -> None:
        """Without the members intent, a new nickname shows only in what its owner does."""
        table = self._hall.get_live(self._hall.find(channel_id) or 0)
        rename = partial(renaming.rename, user_id=person.id, name=person.display_name)
        if table and isinstance(person, discord.Member) and rename(table) is not table:
            with suppress(*database.FAILED):  # their next click tries again
                await self._hall.change(table.id, rename)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close("channel_gone", lambda table: table.place.is_within(channel.id))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close("channel_gone", lambda table: table.channel_id == event.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._close_server(guild.id)

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._delivery.note_server(guild.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if (table_id := self._hall.find(event.channel_id)) is not None:
            self._delivery.note_lost(table_id, [event.message_id])

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if (table_id := self._hall.find(event.channel_id)) is not None:
            self._delivery.note_lost(table_id, event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_update(self, _: object, place: discord.abc.GuildChannel) -> None:
        self._try_again(lambda table: table.place.is_within(place.id))

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """Follow a thread being locked, archived or reopened."""
        # Raw, because discord.py does not keep an archived thread, and so sees no update when it reopens.
        table = self._hall.get_live(self._hall.find(event.thread_id) or 0)
        if table is None:
            return
        thread = event.data["thread_metadata"]
        locked = thread.get("locked", False)
        self._timekeeper.set_blocked(table, locked)
        if not locked:
            self._delivery.try_again(table.id)
        # Buttons are dead in an archived thread. A post reopens it, which a running deadline is worth.
        if thread["archived"] and not locked and lost_time.has_deadline(table):
            self._delivery.note_lost(table.id, [self._delivery.live_message(table.id)])

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_unavailable")
    async def on_server_changed(self, guild: discord.Guild) -> None:
        if self._client.is_ready():
            self._note_blocked(lambda table: table.guild_id == guild.id)
            self._try_again(lambda table: table.guild_id == guild.id and not guild.unavailable)

    def _note_blocked(self, which: Callable[[Table], bool]) -> None:
        for table in filter(which, self._hall.live()):
            guild = self._client.get_guild(table.guild_id)
            thread = guild.get_thread(table.channel_id) if guild else None
            self._timekeeper.set_blocked(
                table, bool(guild and guild.unavailable) or bool(thread and thread.locked)
            )

    @commands.Cog.listener()
    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions:
            self._try_again(lambda table: table.guild_id == after.guild.id)

    @commands.Cog.listener()
    async def on_member_update(self, _: object, member: discord.Member) -> None:
        if member == self._client.user:
            self._try_again(lambda table: table.guild_id == member.guild.id)

    def _try_again(self, which: Callable[[Table], bool]) -> None:
        for table in filter(which, self._hall.live()):
            self._delivery.try_again(table.id)

    @commands.Cog.listener()
    async def on_disconnect(self) -> None:
        self._timekeeper.stop_clocks()

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._cut_off.add(shard_id)

    @commands.Cog.listener("on_resumed")
    @commands.Cog.listener("on_shard_resumed")
    @commands.Cog.listener("on_shard_ready")
    async def on_back(self, shard_id: int | None = None) -> None:
        self._cut_off -= {shard_id}
        if self._client.is_ready() and not self._cut_off:
            self._timekeeper.start_clocks()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._note_blocked(lambda table: True)
        await self.on_back()
        # The bot may have been removed while it was down. Closing cannot be undone, so Discord is asked.
        for guild_id in {table.guild_id for table in self._hall.live() if not table.place.is_dm}:
            if self._client.get_guild(guild_id) is None and await self._is_gone(guild_id):
                await self._close_server(guild_id)

    async def _is_gone(self, guild_id: int) -> bool:
        try:
            await self._client.http.get_guild(guild_id, with_counts=False)
        except CALL_FAILED as error:
            return isinstance(error, discord.HTTPException) and error.code in (UNKNOWN_SERVER, NO_ACCESS)
        return False

    async def _close_server(self, guild_id: int) -> None:
        await self._close("bot_removed", lambda table: table.guild_id == guild_id)
