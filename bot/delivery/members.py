"""Asking Discord who may sit at a table. discord.py's cache of members goes stale, so it is never used."""

import asyncio
from collections.abc import Collection

import discord

from bot.delivery.calls import Calls
from bot.delivery.errors import CALL_FAILED
from bot.model.people import Checked
from bot.model.table import Table

Channel = discord.abc.GuildChannel | discord.Thread

_PATIENCE_SECONDS = 10
_UNANSWERED = Checked(refusal="not_checked")


class Members:
    def __init__(self, client: discord.Client, calls: Calls) -> None:
        self._client, self._calls = client, calls

    async def check(self, table: Table, user_ids: Collection[int]) -> dict[int, Checked]:
        found = dict.fromkeys(user_ids, _UNANSWERED)

        async def check_one(user_id: int, channel: Channel, parent: Channel) -> None:
            try:
                found[user_id] = await self._check(user_id, channel, parent)
            except discord.NotFound:
                found[user_id] = Checked(refusal="may_not_sit")
            except CALL_FAILED:
                pass

        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                channel = await self._channel(table.channel_id)
                parent = (
                    await self._channel(channel.parent_id) if isinstance(channel, discord.Thread) else channel
                )
                await asyncio.gather(*(check_one(user_id, channel, parent) for user_id in user_ids))
        except CALL_FAILED:
            pass
        return found

    async def _channel(self, channel_id: int) -> Channel:
        channel = self._client.get_channel(channel_id) or await self._calls.channel(channel_id)
        assert isinstance(channel, Channel)
        return channel

    async def _check(self, user_id: int, channel: Channel, parent: Channel) -> Checked:
        async with self._calls.turn():
            member = await channel.guild.fetch_member(user_id)
        if isinstance(channel, discord.Thread) and channel.is_private():
            async with self._calls.turn():
                await channel.fetch_member(user_id)  # or the ping would let them in
        allowed = parent.permissions_for(member).view_channel and not (member.bot or member.is_timed_out())
        return Checked(member.display_name, None if allowed else "may_not_sit")
