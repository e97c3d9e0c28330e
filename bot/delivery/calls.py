"""The calls that count against Discord's global limit, paced to stay under it."""

import asyncio
from collections import deque

import aiohttp
import discord

from bot import metrics
from bot.delivery import wire
from bot.store.shards import Shards
from bot.tables.traffic import Traffic
from bot.ui.screen import Screen

# discord.py lets all of these through from a call that did not work.
CALL_FAILED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

UNKNOWN_CHANNEL, UNKNOWN_SERVER, NO_ACCESS, BLOCKED_BY_AUTOMOD = 10003, 10004, 50001, 200000
CANNOT_DM = (50007, 50278, NO_ACCESS, 50013, 10013, UNKNOWN_CHANNEL)
# Deleted, in an archived thread, edited too often for its age, or another bot's: only a new message will do.
_CANNOT_EDIT = (10008, 50083, 30046, 50005)

_SHARE_OF_LIMIT = 0.96  # Discord bans an address that runs into the limit too often
_SHARE_FOR_DMS = 0.85


class Calls:
    def __init__(self, client: discord.Client, traffic: Traffic, recent: deque[float], most: float) -> None:
        self._client, self._traffic, self._recent, self._most = client, traffic, recent, max(most, 1)
        self._queue = asyncio.Lock()

    @classmethod
    def public_and_direct(
        cls, client: discord.Client, traffic: Traffic, shards: Shards, limit: float
    ) -> tuple["Calls", "Calls"]:
        """They share one allowance. DMs leave some of it, so that they never hold up a channel."""
        recent: deque[float] = deque()
        most = limit * _SHARE_OF_LIMIT * len(shards.ids) / shards.total
        return cls(client, traffic, recent, most), cls(client, traffic, recent, most * _SHARE_FOR_DMS)

    async def post(self, channel_id: int, screen: Screen, nonce: str, *, ping: bool) -> int:
        await self._turn()
        arguments = await wire.message(screen, new=True, ping=ping)
        sent = await self._client.get_partial_messageable(channel_id).send(nonce=nonce, **arguments)
        # For a few minutes Discord answers a repeated nonce with the earlier message, which may be stale.
        if not wire.shows(sent, arguments["view"]):
            await self.edit(channel_id, sent.id, screen)
        return sent.id

    async def edit(
        self, channel_id: int, message_id: int, screen: Screen, same_pictures: bool = False
    ) -> bool:
        """False if that message can no longer be edited."""
        await self._turn()
        arguments = await wire.message(screen, same_pictures=same_pictures)
        try:
            await self._message(channel_id, message_id).edit(**arguments)
        except discord.HTTPException as error:
            if error.code not in _CANNOT_EDIT:
                raise
            return False
        return True

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self._turn()
        try:
            await self._message(channel_id, message_id).delete()
        except discord.HTTPException as error:
            if error.code not in _CANNOT_EDIT:
                raise

    async def open_dm(self, user_id: int) -> int:
        await self._turn()
        return (await self._client.create_dm(discord.Object(user_id))).id

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

    async def _turn(self) -> None:
        await self._traffic.give_way()
        now, recent = asyncio.get_running_loop().time, self._recent
        async with self._queue:
            while True:
                while recent and recent[0] + 1 <= now():
                    recent.popleft()
                if len(recent) + 1 <= self._most:
                    break
                await asyncio.sleep(recent[0] + 1 - now())
            recent.append(now())
        metrics.LIMITED_CALLS.inc()
