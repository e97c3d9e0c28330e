"""What happens around a table: chat that buries it, and channels, servers or a gateway that go away."""

from collections.abc import Callable
from functools import partial

import discord
from discord.ext import commands

from bot.delivery.channel import ChannelLane
from bot.store.table import Table
from bot.tables import playing
from bot.tables.hall import Hall
from bot.tables.timekeeper import Timekeeper


class Happenings(commands.Cog):
    def __init__(
        self, client: discord.Client, hall: Hall, channel: ChannelLane, timekeeper: Timekeeper
    ) -> None:
        self._client, self._hall, self._channel, self._timekeeper = client, hall, channel, timekeeper

    async def _close(self, why: str, which: Callable[[Table], bool]) -> None:
        for table in filter(which, self._hall.live()):
            await self._hall.change(table.id, partial(playing.close, why=why))

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        table_id = self._hall.find(message.channel.id)
        if table_id is not None and message.author != self._client.user:
            self._channel.count_chat(table_id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close("channel_gone", lambda table: channel.id in (table.channel_id, table.parent_id))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close("channel_gone", lambda table: table.channel_id == event.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._close("bot_removed", lambda table: table.guild_id == guild.id)

    @commands.Cog.listener()
    async def on_disconnect(self) -> None:
        self._timekeeper.stop_clocks()

    @commands.Cog.listener()
    async def on_resumed(self) -> None:
        self._timekeeper.start_clocks()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._timekeeper.start_clocks()
        # The bot may have been removed while it was down. A server in an outage is still listed.
        await self._close("bot_removed", lambda table: self._client.get_guild(table.guild_id) is None)
