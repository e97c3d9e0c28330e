"""Seating a voice channel, and splitting a crowd into two tables."""

import asyncio
from contextlib import suppress
from functools import partial

import discord
from msgspec.structs import replace

from bot.cogs.handlers import on
from bot.cogs.permissions import lacking, named
from bot.cogs.request import Request
from bot.delivery.errors import CALL_FAILED
from bot.engine import Refusal
from bot.model.place import Place
from bot.model.table import Table
from bot.tables.lobby import splitting
from bot.tables.seats import hosts
from bot.ui.catalogue import catalogue
from bot.ui.lobby.controls import Lobby
from bot.ui.screen import Screen

_MOST_FROM_VOICE = 30  # more than a table and its waiting list hold
_THREAD_SECONDS = 20  # a channel that has used up its allowance of threads gets more only minutes later
_TO_SPLIT = ("create_public_threads", "send_messages_in_threads")


def in_voice(request: Request) -> list[int]:
    """List the ids of those in this person's voice channel."""
    member = request.interaction.user
    voice = member.voice if isinstance(member, discord.Member) else None
    return list(voice.channel.voice_states) if voice and voice.channel else []


@on(Lobby.SEAT_FROM_VOICE)
async def seat_from_voice(request: Request) -> Screen:
    if not in_voice(request):
        raise Refusal("not_in_voice")
    await request.change(hosts.seat_from_voice, request.actor, in_voice(request)[:_MOST_FROM_VOICE])
    return request.reply("done-voice")


@on(Lobby.SPLIT)
async def split(request: Request) -> Screen:
    """Make the thread first. One commit then opens the second table, and takes its people from the first."""
    hall, actor = request.hall, request.actor
    with hall.claim(request.table_id):
        first = await request.table()
        splitting.movers(first, actor)
        thread = await _spare_thread(request, first)
        if thread is None:
            thread = await _new_thread(request, first)
            await request.change(splitting.with_spare_thread, thread.id)
        draft = replace(
            hall.draft(Place(first.guild_id, thread.id, thread.parent_id), first),
            language=first.language,
            hears_chat=first.hears_chat,
        )
        await hall.commit([first.id], partial(splitting.split, actor=actor), actor, [draft])
    return request.reply("done-split", thread=thread.mention)


async def _spare_thread(request: Request, first: Table) -> discord.Thread | None:
    for thread_id in first.crowd.spare_threads:
        with suppress(*CALL_FAILED):  # it may have been deleted
            thread = await request.interaction.client.fetch_channel(thread_id)
            if (
                isinstance(thread, discord.Thread)
                and not thread.locked
                and request.hall.find(thread_id) is None
            ):
                return thread
    return None


async def _new_thread(request: Request, first: Table) -> discord.Thread:
    """Only a text channel has threads that exactly its own viewers can see."""
    place = _channel_or_parent(request)
    if not isinstance(place, discord.TextChannel) or place.id != first.place.audience:
        raise Refusal("no_threads_here")
    if missing := lacking(request.interaction.app_permissions, _TO_SPLIT):
        raise Refusal("cannot_split", permissions=named(request, missing))
    name = catalogue(first.language)("second-table")
    kind = discord.ChannelType.news_thread if place.is_news() else discord.ChannelType.public_thread
    try:
        async with asyncio.timeout(_THREAD_SECONDS):
            return await place.create_thread(name=name, type=kind)
    except discord.Forbidden as error:
        raise Refusal("cannot_split", permissions=named(request, _TO_SPLIT)) from error
    except CALL_FAILED as error:
        raise Refusal("no_thread_made") from error


def _channel_or_parent(request: Request) -> discord.abc.GuildChannel | None:
    channel, guild = request.interaction.channel, request.interaction.guild
    place_id = channel.parent_id if isinstance(channel, discord.Thread) else request.channel_id
    return guild.get_channel(place_id) if guild else None
