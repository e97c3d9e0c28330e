"""The threads in which a game night's tables play."""

import asyncio
from itertools import count

import discord

from bot.cogs.permissions import lacking, named
from bot.cogs.request import Request
from bot.delivery.errors import CALL_FAILED
from bot.engine import Refusal
from bot.model.table import Table
from bot.ui.catalogue import catalogue

_THREAD_SECONDS = 20  # a channel that has used up its allowance of threads gets more only minutes later
_NEEDED = ("create_public_threads", "send_messages_in_threads")


class Threads:
    """One that the bot made earlier is used again if it has no table, so nothing need be stored of it."""

    def __init__(self, request: Request, lobby: Table) -> None:
        guild = request.interaction.guild
        parent = guild.get_channel(lobby.place.audience) if guild else None
        # Only a text channel has threads that exactly its own viewers can see.
        if not isinstance(parent, discord.TextChannel):
            raise Refusal("no_threads_here")
        if missing := lacking(request.interaction.app_permissions, _NEEDED):
            raise Refusal("cannot_make_threads", permissions=named(request, missing))
        self._request, self._parent, self._say = request, parent, catalogue(lobby.language)
        bot = request.interaction.client.user
        self._own = sorted((t for t in parent.threads if bot and t.owner_id == bot.id), key=lambda t: t.id)

    async def free(self, wanted: int) -> list[int]:
        def found() -> list[int]:
            usable = (thread for thread in self._own if not (thread.locked or thread.is_private()))
            return [thread.id for thread in usable if self._request.hall.find(thread.id) is None]

        while len(found()) < wanted:
            self._own.append(await self._make())
        return found()[:wanted]

    async def _make(self) -> discord.Thread:
        taken, names = {t.name for t in self._own}, (self._say("night-thread", number=n) for n in count(1))
        parent, name = self._parent, next(name for name in names if name not in taken)
        kind = discord.ChannelType.news_thread if parent.is_news() else discord.ChannelType.public_thread
        try:
            async with asyncio.timeout(_THREAD_SECONDS):
                return await parent.create_thread(name=name, type=kind)
        except discord.Forbidden as error:
            raise Refusal("cannot_make_threads", permissions=named(self._request, _NEEDED)) from error
        except CALL_FAILED as error:
            raise Refusal("no_thread_made") from error
