"""The calls that count against Discord's global limit, paced to stay under it."""

import asyncio
from collections import deque

import discord

from bot import metrics
from bot.delivery import wire
from bot.delivery.errors import CANNOT_EDIT, INVALID_BODY
from bot.delivery.wire import Shown
from bot.store.shards import Shards
from bot.ui.screen import Screen

_SHARE_OF_LIMIT = 0.96  # Discord bans an address that runs into the limit too often
_SHARE_FOR_DMS = 0.85
_SHARE_FOR_OPENING_DMS = 0.1  # Discord blocks a bot that opens them quickly, and names no number


class _Pacer:
    """Lets so many calls through in a second. Pacers that share `recent` count each other's calls."""

    def __init__(self, most: float, recent: deque[float]) -> None:
        self._most, self._recent = max(most, 1), recent
        self._queue = asyncio.Lock()

    async def wait(self) -> None:
        now, recent = asyncio.get_running_loop().time, self._recent
        async with self._queue:
            while True:
                while recent and recent[0] + 1 <= now():
                    recent.popleft()
                if len(recent) + 1 <= self._most:
                    break
                await asyncio.sleep(recent[0] + 1 - now())
            recent.append(now())


class Calls:
    def __init__(self, client: discord.Client, pacer: _Pacer, opening: _Pacer) -> None:
        self._client, self._pacer, self._opening = client, pacer, opening

    @classmethod
    def public_and_direct(
        cls, client: discord.Client, shards: Shards, limit: float
    ) -> tuple["Calls", "Calls"]:
        """Make two that share one allowance. DMs leave some of it, so that they never hold up a channel."""
        recent: deque[float] = deque()
        own = limit * len(shards.ids) / shards.total
        most, opening = own * _SHARE_OF_LIMIT, _Pacer(own * _SHARE_FOR_OPENING_DMS, deque())
        return (
            cls(client, _Pacer(most, recent), opening),
            cls(client, _Pacer(most * _SHARE_FOR_DMS, recent), opening),
        )

    async def post(
        self, channel_id: int, screen: Screen, nonce: str, *, quiet: bool = False
    ) -> tuple[int, Shown]:
        """Post a message. Gives the message's id, and what an edit must know of it."""
        await self.wait_for_turn()
        arguments = await wire.post(screen, quiet=quiet)
        sent = await self._client.get_partial_messageable(channel_id).send(nonce=nonce, **arguments)
        if wire.shows(sent, arguments):
            return sent.id, Shown.of(sent, screen)
        # For a few minutes Discord answers a repeated nonce with the earlier message, which may be stale.
        stale = Shown(classic=not sent.flags.components_v2 and "content" in arguments)
        return sent.id, await self.edit(channel_id, sent.id, screen, stale) or stale

    async def edit(self, channel_id: int, message_id: int, screen: Screen, shown: Shown) -> Shown | None:
        """Edit a message. Gives None if that message can no longer be edited."""
        await self.wait_for_turn()
        arguments = await wire.edit(screen, shown)
        try:
            return Shown.of(await self._message(channel_id, message_id).edit(**arguments), screen)
        except discord.HTTPException as error:
            if error.code == INVALID_BODY and shown.classic:  # it has become V2 since, as after a restore
                return await self.edit(channel_id, message_id, screen, Shown())
            if error.code not in CANNOT_EDIT:
                raise
            return None

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self.wait_for_turn()
        try:
            await self._message(channel_id, message_id).delete()
        except discord.HTTPException as error:
            if error.code not in CANNOT_EDIT:
                raise

    async def channel(self, channel_id: int) -> object:
        await self.wait_for_turn()
        return await self._client.fetch_channel(channel_id)

    async def open_dm(self, user_id: int) -> int:
        await self._opening.wait()
        await self.wait_for_turn()
        return (await self._client.create_dm(discord.Object(user_id))).id

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

    async def wait_for_turn(self) -> None:
        await self._pacer.wait()
        metrics.LIMITED_CALLS.inc()
