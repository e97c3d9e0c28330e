"""Opening a lobby."""

from functools import partial

import discord
from msgspec.structs import replace

from bot.cogs.permissions import check_channel
from bot.cogs.request import Request
from bot.engine import Refusal
from bot.engine.presets import Choice
from bot.model.table import Table
from bot.tables import lobby, playing
from bot.ui.screen import Screen


async def new(request: Request, preset: str | None, pace: str | None) -> Screen:
    last = await request.history.latest(request.channel_id)
    table = lobby.after(_draft(request, last), last, rematch=False)
    table = replace(table, choice=Choice(preset) if preset else table.choice, pace=pace or table.pace)
    return await _opened(request, await request.hall.open(table))


async def _opened(request: Request, table: Table) -> Screen:
    """Answer whoever opened a lobby. In a thread, only posting it tells whether the bot may post."""
    if isinstance(request.interaction.channel, discord.Thread):
        delivered = await request.delivery.wait(table.id)
        if delivered == "behind":
            return request.reply("channel-behind")
        if delivered == "refused":
            await request.hall.change(table.id, partial(playing.close, why="cannot_post"))
            request.delivery.try_again(table.id)
            raise Refusal("cannot_post")
    return request.reply("lobby-opened")


def _draft(request: Request, last: Table | None) -> Table:
    table = request.hall.draft(request.guild_id, request.channel_id, request.as_seat, last)
    check_channel(request)
    server, channel = request.preferences.server(request.guild_id), request.interaction.channel
    public_thread = isinstance(channel, discord.Thread) and not channel.is_private()
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) and public_thread else None
    return replace(table, language=server.language, pace=server.pace, parent_id=parent_id)


async def rematch(request: Request) -> Screen:
    last = await request.table()
    if request.user_id not in [*last.names_of_players(), *(guest.user_id for guest in last.guests)]:
        raise Refusal("spectator")
    latest = await request.history.latest(request.channel_id)
    table = replace(_draft(request, latest), choice=last.choice, pace=last.pace, pings=last.pings)
    try:
        table = await request.hall.open(lobby.after(table, last, rematch=True))
    except Refusal:
        # Somebody else pressed Rematch first, and this player wants in too.
        next_id = request.hall.id_in(last.channel_id)
        await request.hall.change(next_id, lambda table: _join_next(table, request), by_person=True)
        return request.reply("lobby-joined")
    return await _opened(request, table)


def _join_next(table: Table, request: Request) -> Table:
    if table.game or request.user_id not in [guest.user_id for guest in table.guests]:
        raise Refusal("channel_taken")
    return lobby.join(table, request.as_seat)
