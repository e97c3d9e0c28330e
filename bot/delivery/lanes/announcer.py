"""Posting the league's announcements. Each is stored first, and tried until a channel takes it."""

from collections.abc import Callable, Iterable, Sequence

import discord
import msgspec

from bot.delivery import wire
from bot.delivery.calls import Calls
from bot.delivery.errors import is_refusal
from bot.delivery.lanes.writers import Writers
from bot.store.database import as_json
from bot.store.league.announcements import Announcements
from bot.store.shards import Shards
from bot.ui.screen import Button, Row, Screen, row, screen

_GIVE_UP_SECONDS = 7 * 24 * 3600
_FIRST_TRY_SECONDS = 5


class _Announcement(msgspec.Struct):
    channel_ids: tuple[int, ...]  # it goes to the first that does not refuse it
    texts: tuple[str, ...]
    buttons: tuple[Button, ...]
    accent: int | None


class Announcer:
    def __init__(self, calls: Calls, store: Announcements, posted: Callable[[int], None]) -> None:
        """`posted` is told the channel of each post."""
        self._calls, self._store, self._posted = calls, store, posted
        self._writers: Writers[int] = Writers(self._post, lambda _: "An announcement")
        self._untried: set[int] = set()

    async def resume(self, shards: Shards) -> None:
        for key in await self._store.owed(shards):
            self._writers.wake(key)

    async def close(self, patience: float) -> None:
        await self._writers.close(patience)

    async def announce(
        self, key: int, guild_id: int, channel_ids: Sequence[int], told: Screen, user_ids: Iterable[int]
    ) -> bool:
        """`key` is the id of the click that caused it. Gives whether it has been posted already."""
        texts = tuple(block for block in told.blocks if isinstance(block, str))
        buttons = tuple(
            b
            for block in told.blocks
            if isinstance(block, Row)
            for b in block.buttons
            if isinstance(b, Button)
        )
        announcement = _Announcement(tuple(dict.fromkeys(channel_ids)), texts, buttons, told.accent)
        await self._store.add(key, guild_id, as_json(announcement), user_ids)
        self._untried.add(key)
        self._writers.wake(key)
        await self._writers.wait(key, _FIRST_TRY_SECONDS)
        return not (self._writers.is_running(key) or self._writers.failures(key))

    async def _post(self, key: int) -> None:
        age = discord.utils.utcnow() - discord.utils.snowflake_time(key)
        if (stored := await self._store.load(key)) and age.total_seconds() < _GIVE_UP_SECONDS:
            owed, tried = msgspec.json.decode(stored, type=_Announcement), key not in self._untried
            self._untried.discard(key)
            shown = screen(*owed.texts, row(*owed.buttons), accent=owed.accent)
            for channel_id in owed.channel_ids:
                try:
                    await self._post_once(key, channel_id, shown, tried=tried)
                    break
                except discord.HTTPException as error:
                    if not is_refusal(error) or channel_id == owed.channel_ids[-1]:
                        raise
        await self._store.drop(key)

    async def _post_once(self, key: int, channel_id: int, shown: Screen, *, tried: bool) -> None:
        earlier, arguments = (
            await self._calls.own_messages(channel_id, key) if tried else [],
            await wire.post(shown),
        )
        if not any(wire.shows(message, arguments) for message in earlier or ()):
            await self._calls.post(channel_id, shown, str(key))
            self._posted(channel_id)
