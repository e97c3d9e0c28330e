"""The avatars of those who use the bot, in memory only. No picture waits for one."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import discord

from bot.process import worker
from bot.process.logs import log
from bot.ui.pictures.portraits import thumbnail

_MOST_KEPT = 10_000
_MOST_UNDER_WAY = 64
_PIXELS, _MOST_BYTES = 64, 64_000  # Discord scales an avatar to that width, at which it takes 17 kB or less
_TIMEOUT_SECONDS, _RETRY_SECONDS = 5, 600

Member = tuple[int, int]  # the ids of a server and of a user


@dataclass(slots=True)
class _Avatar:
    version: int
    asked_at: float
    thumbnail: bytes | None = None


class AvatarCache(Mapping[Member, bytes]):
    """Those who have been quiet for longest are dropped first."""

    def __init__(self) -> None:
        self._known: OrderedDict[Member, _Avatar] = OrderedDict()
        self._fetching: set[asyncio.Task[None]] = set()

    def __getitem__(self, member: Member) -> bytes:
        if (found := self._known[member].thumbnail) is None:
            raise KeyError(member)
        return found

    def __iter__(self) -> Iterator[Member]:
        return (member for member, avatar in self._known.items() if avatar.thumbnail)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def note(self, member: Member, asset: discord.Asset | None) -> None:
        """Start to fetch a member's avatar, unless it is the one that we have or lately failed to get."""
        if asset is None:
            self._known.pop(member, None)
            return
        known, now, version = self._known.get(member), time.monotonic(), hash(asset.key)
        if known and known.version == version and (known.thumbnail or now < known.asked_at + _RETRY_SECONDS):
            self._known.move_to_end(member)
        elif len(self._fetching) < _MOST_UNDER_WAY:  # or their next click will do
            self._known.pop(member, None)
            self._known[member] = avatar = _Avatar(version, now)
            if len(self._known) > _MOST_KEPT:
                self._known.popitem(last=False)
            task = asyncio.create_task(_fetch(asset, avatar))
            self._fetching.add(task)
            task.add_done_callback(self._fetching.discard)

    def forget(self, user_id: int) -> None:
        """Drop a person's avatars. One that is still on its way arrives in an entry that is gone."""
        for member in [member for member in self._known if member[1] == user_id]:
            del self._known[member]

    def clear(self) -> None:
        self._known.clear()
        for task in self._fetching:
            task.cancel()
        self._fetching.clear()


async def _fetch(asset: discord.Asset, avatar: _Avatar) -> None:
    try:
        async with asyncio.timeout(_TIMEOUT_SECONDS):
            download = await asset.replace(size=_PIXELS, format="png").read()
        if len(download) <= _MOST_BYTES:
            avatar.thumbnail = await worker.thinking.run(thumbnail, download)
    except Exception as error:  # a decoder may raise anything, and the seat keeps its initials
        log.debug("An avatar could not be fetched: %s", type(error).__name__)


AVATARS = AvatarCache()  # one for the process
