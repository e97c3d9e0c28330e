"""Opening a lobby."""

import dataclasses
from functools import partial

import discord
from msgspec.structs import replace

from bot.cogs.handlers import on
from bot.cogs.lobby import settings, voice
from bot.cogs.lobby.joining import join_next, join_night, where_they_are
from bot.cogs.permissions import check_channel
from bot.cogs.request import Request
from bot.engine import Refusal
from bot.model.table import Table
from bot.store.lobby.setups import Setups
from bot.store.past import PastGames
from bot.tables.lobby import following, lobby
from bot.tables.play import endings
from bot.ui.lobby.controls import Lobby
from bot.ui.screen import Screen, button, row, screen


async def new(
    request: Request,
    past: PastGames,
    setups: Setups,
    preset: str | None,
    pace: str | None,
    setup: str | None = None,
) -> Screen:
    if preset and setup:
        raise Refusal("preset_and_setup")
    last, server = (
        await past.latest(request.channel_id),
        request.preferences.server(request.guild_id),
    )
    if last and last.over and (joined := await join_night(request, last)):
        return joined
    saved = await settings.find(request, setups, setup) if setup else None

    def fill(draft: Table) -> Table:
        table = following.new(draft, request.actor, last, server)
        table = table.with_settings(saved) if saved else table
        choice = table.choice.with_preset(preset) if preset else table.choice
        return lobby.with_ready(replace(table, choice=choice, pace=pace or table.pace), request.actor)

    return await _opened(request, await request.hall.open(_draft(request, last), fill, request.actor))


@on(Lobby.REMATCH)
async def rematch(request: Request, past: PastGames) -> Screen:
    last = await request.table()
    if joined := await join_night(request, last):
        return joined
    if request.hall.find(last.channel_id) is None:
        latest = await past.latest(request.channel_id) or last
        try:
            fill = partial(following.rematch, actor=request.actor, last=last, latest=latest)
            table = await request.hall.open(_draft(request, latest), fill, request.actor)
        except Refusal as refusal:
            if refusal.key != "channel_taken":  # or somebody else has just opened a lobby
                raise
        else:
            return await _opened(request, table)
    return await join_next(dataclasses.replace(request, named_table=None))


def _draft(request: Request, last: Table | None) -> Table:
    table = request.hall.draft(request.place, last)
    check_channel(request)
    if request.hall.find(request.channel_id) is not None:
        raise Refusal("channel_taken")
    language = request.preferences.server(request.guild_id).language
    return replace(table, language=language, hears_chat=request.hears_chat)


async def _opened(request: Request, table: Table) -> Screen:
    """Answer whoever opened a lobby. In a thread, only posting it tells whether the bot may post."""
    if isinstance(request.interaction.channel, discord.Thread):
        delivered = await request.delivery.wait(table.id)
        if delivered in ("behind", "not_saved"):
            return request.reply("channel-behind")
        if delivered == "refused":
            await request.hall.change(table.id, partial(endings.end, why="cannot_post"))
            request.delivery.try_again(table.id)
            raise Refusal("cannot_post")
    unanswered = any(checked.refusal == "not_checked" for checked in table.checked.values())
    missed = request.say("lobby-not-checked") if unanswered else None
    if not lobby.is_host(table, request.user_id):
        return screen(request.say("lobby-opened-again"), missed, where_they_are(request, table))
    to_seat = any(table.seat_of(user_id) is None for user_id in voice.in_voice(request))
    offer = button(request.say, table.id, Lobby.SEAT_FROM_VOICE) if to_seat else None
    return screen(request.say("lobby-opened"), missed, row(offer))
