"""Past games: the debrief, exports, stats, the recap and history."""

import asyncio

import discord

from bot.cogs import league, posting
from bot.cogs.request import Request
from bot.delivery import scenes
from bot.engine import Refusal
from bot.engine.record import write_record
from bot.model.table import Table
from bot.tables.past.export import record_moves
from bot.tables.past.recap import evening
from bot.tables.play import playing
from bot.ui.controls import Unlist
from bot.ui.league import leaderboard as league_ui
from bot.ui.league import stats as stats_ui
from bot.ui.past import recap as recap_ui
from bot.ui.people.spelling import ROBOT
from bot.ui.screen import Screen

_RECAP_SECONDS, _RECAP_GAMES = 7 * 24 * 3600, 50
_PER_PAGE = 4  # with ten of the longest names each, more would not fit a message


def _visible_channels(request: Request, *, to_everybody: bool = False) -> set[int]:
    member, guild = request.interaction.user, request.interaction.guild
    if guild is None or not isinstance(member, discord.Member):
        return {request.channel_id}
    seen = {channel.id for channel in guild.channels if channel.permissions_for(member).view_channel}
    if to_everybody:
        seen &= {channel.id for channel in guild.channels if _hides_from_nobody(channel)}
    return seen | {request.channel_id, request.audience}


def _hides_from_nobody(channel: discord.abc.GuildChannel) -> bool:
    barred = any(overwrite.view_channel is False for overwrite in channel.overwrites.values())
    return channel.permissions_for(channel.guild.default_role).view_channel and not barred


def _may_see(request: Request, table: Table) -> bool:
    played = request.user_id in table.names_of_players()
    return played or bool({table.channel_id, table.parent_id} & _visible_channels(request))


async def _past_game(request: Request, table_id: int) -> Table:
    table = await request.hall.get(table_id)
    if not table.over:
        raise Refusal("still_running")
    if not _may_see(request, table):
        raise Refusal("not_your_game")
    return table


async def debrief(request: Request, page: int) -> Screen:
    return await _debrief(request, request.table_id, page)


async def picked_game(request: Request) -> Screen:
    table = await request.hall.get(int(request.values[0], 16))
    if table.rated and table.finished and request.server_moderator and not _may_see(request, table):
        may_void = await league.may_void(request, table)
        return league_ui.unseen_game(scenes.public(table), request.say, may_void=may_void)
    return await _debrief(request, table.id, 0)


async def _debrief(request: Request, table_id: int, page: int) -> Screen:
    table = await _past_game(request, table_id)
    may_post, may_void = table.audience == request.audience, await league.may_void(request, table)
    return await asyncio.to_thread(
        scenes.debrief, table, request.say, page, may_post=may_post, may_void=may_void
    )


async def post_debrief(request: Request, page: int) -> Screen:
    if (await request.table()).audience != request.audience:
        raise Refusal("wider_audience")
    return await posting.post_to_channel(request, await debrief(request, page))


async def export(request: Request) -> Screen:
    if request.named_table is None:
        table = await request.history.latest(request.channel_id, finished=True)
    else:
        table = await _past_game(request, request.named_table)
    if table is None or not table.finished:
        raise Refusal("nothing_to_export")
    deal = playing.dealt(table).deal
    moves = await asyncio.to_thread(record_moves, deal, await request.history.moves(table.id))
    names = scenes.scene(table, request.say).names
    players = [
        f"{ROBOT}\u00a0{names.label(n)}" if seat.knight else " → ".join(names.players(n))
        for n, seat in enumerate(table.seats)
    ]
    data = write_record(deal, moves, players)
    return stats_ui.export(table.id, data, request.say)


async def stats(request: Request, player: discord.User | discord.Member | None) -> Screen:
    player = player or request.interaction.user
    tallies = await request.stats.tallies(
        request.guild_id, player.id, request.user_id, _visible_channels(request)
    )
    own = player.id == request.user_id
    listing = (
        await request.seasons.listing(request.guild_id, player.id)
        if request.server_moderator and not own
        else None
    )
    unlist = Unlist(not listing.by_moderator, player.id) if listing else None
    return stats_ui.stats(player.display_name, tallies, request.say, own=own, listing=unlist)


async def post_stats(request: Request) -> Screen:
    """Post one's own, without the casual games that somebody here may be unable to see."""
    visible = _visible_channels(request, to_everybody=True)
    tallies = await request.stats.tallies(request.guild_id, request.user_id, None, visible)
    return await posting.post_to_channel(
        request, stats_ui.stats(request.name, tallies, request.say, own=True)
    )


async def recap(request: Request) -> Screen:
    since = request.hall.clock() - _RECAP_SECONDS
    recent = await request.history.recent(request.guild_id, request.audience, since, _RECAP_GAMES)
    found = await asyncio.to_thread(evening, recent)
    if found is None:
        raise Refusal("nothing_to_recap")
    return recap_ui.recap(found, request.say)


async def post_recap(request: Request) -> Screen:
    return await posting.post_to_channel(request, await recap(request))


async def history(request: Request, page: int = 0) -> Screen:
    skip, visible = page * _PER_PAGE, _visible_channels(request)
    found = await request.history.finished(
        request.guild_id, request.user_id, visible, skip, _PER_PAGE + 1, rated=request.server_moderator
    )
    games = [scenes.public(table) for table in await request.history.load_all(found[:_PER_PAGE])]
    older = page + 1 if len(found) > _PER_PAGE else None
    return stats_ui.history(games, skip + 1, older, page - 1 if page else None, request.say)
