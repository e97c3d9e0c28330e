"""Seating a voice channel, and splitting a crowd into two tables."""

from contextlib import suppress
from functools import partial

import discord
from msgspec.structs import replace

from bot.cogs.permissions import lacking, named
from bot.cogs.request import Request
from bot.delivery.errors import CALL_FAILED
from bot.engine import Refusal
from bot.model.people import Seat
from bot.model.table import Table
from bot.tables import hosts, lobby, playing, splitting
from bot.tables.notices import check_not_flooding
from bot.ui.catalogue import catalogue
from bot.ui.screen import Screen

_MOST_FROM_VOICE = 30  # more than a table and its waiting list hold
_TO_SPLIT = ("create_public_threads", "send_messages_in_threads")


def in_voice(request: Request) -> list[int]:
    """List the ids of those in this person's voice channel."""
    member = request.interaction.user
    voice = member.voice if isinstance(member, discord.Member) else None
    return list(voice.channel.voice_states) if voice and voice.channel else []


async def seat_from_voice(request: Request) -> Screen:
    """Seat those who can see the table and press its buttons."""
    table, guild, place = await request.table(), request.interaction.guild, _channel_or_parent(request)
    lobby.check_open(table)
    lobby.check_in_charge(table, request.actor)
    if not (guild and place and in_voice(request)):
        raise Refusal("not_in_voice")
    people = []
    for user_id in in_voice(request)[:_MOST_FROM_VOICE]:
        with suppress(*CALL_FAILED):  # whoever is passed over can still press Join
            member = guild.get_member(user_id) or await guild.fetch_member(user_id)
            if isinstance(thread := request.interaction.channel, discord.Thread) and thread.is_private():
                await thread.fetch_member(user_id)  # or the ping would let them in
            if place.permissions_for(member).view_channel and not (member.bot or member.is_timed_out()):
                people.append(Seat(member.id, member.display_name))
    await request.change(hosts.seat_from_voice, request.actor, people)
    return request.reply("done-voice")


async def split(request: Request) -> Screen:
    """Open the second table before anybody leaves the first, so that a failure costs nobody their seat."""
    first, actor = await request.table(), request.actor
    people = splitting.movers(first, actor)
    check_not_flooding(first, actor)
    thread = await _new_thread(request, first)
    draft = request.hall.draft(first.guild_id, thread.id, people[0])
    draft = replace(draft, language=first.language, parent_id=thread.parent_id)
    second = await request.hall.open(splitting.second_table(draft, first, people))
    try:
        await request.change(splitting.first_table, actor, people, thread.id)
    except Refusal:
        await request.hall.change(second.id, partial(playing.close, why="empty"))
        raise
    return request.reply("done-split", thread=thread.mention)


async def _new_thread(request: Request, first: Table) -> discord.Thread:
    """Only a text channel has threads that exactly its own viewers can see."""
    place = _channel_or_parent(request)
    if not isinstance(place, discord.TextChannel) or place.id != first.audience:
        raise Refusal("no_threads_here")
    if missing := lacking(request.interaction.app_permissions, _TO_SPLIT):
        raise Refusal("cannot_split", permissions=named(request, missing))
    name = catalogue(first.language)("second-table")
    kind = discord.ChannelType.news_thread if place.is_news() else discord.ChannelType.public_thread
    try:
        return await place.create_thread(name=name, type=kind)
    except discord.Forbidden as error:
        raise Refusal("cannot_split", permissions=named(request, _TO_SPLIT)) from error
    except CALL_FAILED as error:
        raise Refusal("no_thread_made") from error


def _channel_or_parent(request: Request) -> discord.abc.GuildChannel | None:
    channel, guild = request.interaction.channel, request.interaction.guild
    place_id = channel.parent_id if isinstance(channel, discord.Thread) else request.channel_id
    return guild.get_channel(place_id) if guild else None
