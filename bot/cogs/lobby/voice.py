"""Seating a voice channel."""

import discord

from bot.cogs.handlers import on
from bot.cogs.request import Request
from bot.engine import Refusal
from bot.model.lobby.crowd import MOST_PEOPLE
from bot.tables.seats import hosts
from bot.ui.lobby.controls import Lobby
from bot.ui.screen import Screen


def in_voice(request: Request) -> list[int]:
    """List the ids of those in this person's voice channel."""
    member = request.interaction.user
    voice = member.voice if isinstance(member, discord.Member) else None
    return list(voice.channel.voice_states) if voice and voice.channel else []


@on(Lobby.SEAT_FROM_VOICE)
async def seat_from_voice(request: Request) -> Screen:
    if not in_voice(request):
        raise Refusal("not_in_voice")
    await request.change(hosts.seat_from_voice, request.actor, in_voice(request)[:MOST_PEOPLE])
    return request.reply("done-voice")
