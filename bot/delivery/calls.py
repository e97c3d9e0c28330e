"""The calls that count against Discord's global limit, paced to stay under it."""

import asyncio
import math
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import discord

from bot.delivery import wire
from bot.delivery.clicks_first import ClicksFirst
from bot.delivery.errors import (
    CALL_FAILED,
    DMS_TOO_FAST,
    INVALID_BODY,
    NO_PERMISSION,
    Sent,
    code_of,
    is_refusal,
    needs_a_new_message,
    with_files_or_without,
)
from bot.delivery.waits import MustWait
from bot.delivery.wire import Shown
from bot.process import metrics
from bot.store.shards import Shards
from bot.ui.screen import Screen

_SHARE_OF_LIMIT = 0.96  # Discord bans an address that runs into the limit too often
_SHARE_FOR_DMS = 0.85
_SHARE_FOR_OPENING_DMS = 0.1  # Discord blocks a bot that opens them quickly, and names no number
_CALL_SECONDS = 45  # discord.py would wait for a route's allowance however long that took
_OPTIONAL_SECONDS = 4  # for a call that a prompt may be waiting behind
_WITHOUT_FILES_SECONDS = 600  # in a channel that has refused some
_FIRST_DM_PAUSE, _LONGEST_DM_PAUSE, _SLOW_DM_SECONDS = 15, 600, 1800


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


class _Opening:
    """Paces the opening of DMs. Once Discord finds it too fast, it pauses, and then opens one a second."""

    def __init__(self, most: float) -> None:
        self._pacer = _Pacer(most, deque())
        self._pause, self._paused_until, self._next_turn = 0.0, -math.inf, -math.inf
        self._turns: dict[int, float] = {}  # by user id, while it is slow

    async def wait(self, user_id: int) -> None:
        await self._pacer.wait()
        if _now() < self._paused_until + _SLOW_DM_SECONDS:
            if user_id not in self._turns:
                self._turns[user_id] = self._next_turn = max(self._next_turn + 1, self._paused_until, _now())
            if (seconds := self._turns[user_id] - _now()) > 0.1:
                raise MustWait(seconds, DMS_TOO_FAST)
        self._turns.pop(user_id, None)

    def slow_down(self) -> MustWait:
        if _now() >= self._paused_until:
            again = _now() < self._paused_until + _SLOW_DM_SECONDS
            self._pause = min(2 * self._pause, _LONGEST_DM_PAUSE) if again else _FIRST_DM_PAUSE
            self._paused_until, self._next_turn, self._turns = _now() + self._pause, -math.inf, {}
        return MustWait(self._paused_until - _now(), DMS_TOO_FAST)


class Calls:
    def __init__(
        self,
        client: discord.Client,
        pacer: _Pacer,
        opening: _Opening,
        clicks: ClicksFirst,
        edit_seconds: float,
    ) -> None:
        self.clicks, self._edit_seconds = clicks, edit_seconds
        self._client, self._pacer, self._opening = client, pacer, opening
        self._without_files: dict[int, float] = {}  # until when, by channel

    @classmethod
    def public_and_direct(
        cls, client: discord.Client, shards: Shards, limit: float
    ) -> tuple["Calls", "Calls"]:
        """Make two that share one allowance. DMs leave some of it, so that they never hold up a channel."""
        recent: deque[float] = deque()
        clicks = ClicksFirst(paced=limit < math.inf)
        own = limit * len(shards.ids) / shards.total
        most, opening = own * _SHARE_OF_LIMIT, _Opening(own * _SHARE_FOR_OPENING_DMS)
        return (
            cls(client, _Pacer(most, recent), opening, clicks, _CALL_SECONDS),
            cls(client, _Pacer(most * _SHARE_FOR_DMS, recent), opening, clicks, _OPTIONAL_SECONDS),
        )

    async def post(
        self, channel_id: int, screen: Screen, nonce: str, *, quiet: bool = False
    ) -> tuple[int, Shown]:
        """Post a message. Gives the message's id, and what an edit must know of it."""

        async def send(screen: Screen) -> tuple[int, Shown]:
            arguments = await wire.post(screen, quiet=quiet)
            await self.clicks.give_way()
            async with self.turn():
                sent = await self._client.get_partial_messageable(channel_id).send(nonce=nonce, **arguments)
            if wire.shows(sent, arguments):
                return sent.id, Shown.of(sent, screen)
            # For a few minutes Discord answers a repeated nonce with the earlier message, which may be stale.
            stale = Shown(classic=not sent.flags.components_v2 and "content" in arguments)
            return sent.id, await self.edit(channel_id, sent.id, screen, stale) or stale

        return await self._with_files(channel_id, send, screen)

    async def edit(self, channel_id: int, message_id: int, screen: Screen, shown: Shown) -> Shown | None:
        """Edit a message. Gives None if that message can no longer be edited."""

        async def send(screen: Screen) -> Shown:
            await self.clicks.give_way()
            arguments = await wire.edit(screen, shown)
            async with self.turn(_CALL_SECONDS if screen.pictures else self._edit_seconds):
                return Shown.of(await self._message(channel_id, message_id).edit(**arguments), screen)

        try:
            return await self._with_files(channel_id, send, screen)
        except CALL_FAILED as error:
            if code_of(error) == INVALID_BODY and shown.classic:  # it has become V2 since, as after a restore
                return await self.edit(channel_id, message_id, screen, Shown())
            if not needs_a_new_message(error):
                raise
            return None

    async def delete(self, channel_id: int, message_id: int) -> None:
        """A message that Discord refuses to delete is left."""
        try:
            async with self.turn():
                await self._message(channel_id, message_id).delete()
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise

    async def own_messages(self, channel_id: int, after: int) -> list[discord.Message] | None:
        """Find ours among the latest hundred, oldest first. None means that Discord did not answer."""
        try:
            async with self.turn(_OPTIONAL_SECONDS):
                latest = [
                    message async for message in self._client.get_partial_messageable(channel_id).history()
                ]
        except CALL_FAILED as error:
            return [] if is_refusal(error) else None  # it takes Read Message History
        return [
            message for message in latest[::-1] if message.id > after and message.author == self._client.user
        ]

    async def channel(self, channel_id: int) -> object:
        async with self.turn():
            return await self._client.fetch_channel(channel_id)

    async def open_dm(self, user_id: int) -> int:
        await self._opening.wait(user_id)
        async with self.turn():
            return (await self._client.create_dm(discord.Object(user_id))).id

    def is_in(self, guild_id: int) -> bool:
        return self._client.get_guild(guild_id) is not None

    def takes_files(self, channel_id: int) -> bool:
        return channel_id not in self._without_files or _now() >= self._without_files[channel_id]

    @asynccontextmanager
    async def turn(self, seconds: float = _CALL_SECONDS) -> AsyncIterator[None]:
        """For one call."""
        await self._pacer.wait()
        metrics.LIMITED_CALLS.inc()
        try:
            async with asyncio.timeout(seconds):
                yield
        except discord.HTTPException as error:
            if error.code == DMS_TOO_FAST:
                raise self._opening.slow_down() from error
            raise

    async def _with_files(
        self, channel_id: int, send: Callable[[Screen], Awaitable[Sent]], screen: Screen
    ) -> Sent:
        sent, refused = await with_files_or_without(send, screen)
        if refused not in (None, NO_PERMISSION):  # a click tells when a permission is back
            self._without_files = {
                other: until for other, until in self._without_files.items() if until > _now()
            }
            self._without_files[channel_id] = _now() + _WITHOUT_FILES_SECONDS
        return sent

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)


def _now() -> float:
    return asyncio.get_running_loop().time()
