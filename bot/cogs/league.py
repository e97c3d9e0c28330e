"""Stats, the leaderboard, its seasons, and what moderators do to it."""

import asyncio

import discord

from bot.cogs import posting
from bot.cogs.handlers import on, opens_form
from bot.cogs.permissions import visible_channels
from bot.cogs.request import Request
from bot.delivery.scenes import public
from bot.engine import Refusal
from bot.model.league import Season
from bot.model.table import Table
from bot.store.league.seasons import Seasons
from bot.store.league.stats import Stats
from bot.store.league.voids import Voids
from bot.ui.league import leaderboard as league_ui
from bot.ui.league import stats as stats_ui
from bot.ui.league.controls import (
    EndSeason,
    ExportSeason,
    League,
    LeaveLeaderboard,
    NameSeason,
    PostLeaderboard,
    Unlist,
    Void,
)
from bot.ui.league.spreadsheet import season_file
from bot.ui.screen import MOST_OPTIONS, Form, Screen

_LEADERS = 20


async def show_stats(
    request: Request, stats: Stats, seasons: Seasons, player: discord.User | discord.Member | None
) -> Screen:
    player = player or request.interaction.user
    tallies = await stats.tallies(
        request.place.guild_id, player.id, request.user_id, visible_channels(request)
    )
    own = player.id == request.user_id
    if isinstance(player, discord.Member):
        await seasons.note_name(request.guild_id, player.id, player.display_name)
    listing = (
        await seasons.listing(request.guild_id, player.id) if request.server_moderator and not own else None
    )
    unlist = Unlist(not listing.by_moderator, player.id) if listing else None
    return stats_ui.stats(
        player.display_name, tallies, request.say, own=own and not request.place.is_dm, listing=unlist
    )


@on(League.POST_STATS)
async def post_stats(request: Request, stats: Stats) -> Screen:
    """Post one's own, without the unrated games that somebody here may be unable to see."""
    visible = visible_channels(request, to_everybody=True)
    tallies = await stats.tallies(request.guild_id, request.user_id, None, visible)
    return await posting.post_to_channel(
        request, stats_ui.stats(request.name, tallies, request.say, own=True)
    )


@on(League.PICK_SEASON)
async def leaderboard(request: Request, seasons: Seasons) -> Screen:
    """Show the season that was picked in the menu, or else the latest."""
    guild_id, every = request.guild_id, await seasons.of(request.guild_id)
    await seasons.note_name(guild_id, request.user_id, request.name)
    season = next((each for each in every if request.picks in ((), (each.number,))), None)
    leaders = await seasons.leaders(guild_id, season.number, _LEADERS) if season else []
    own = await seasons.standing(guild_id, season.number, request.user_id) if season else None
    listing = await seasons.listing(guild_id, request.user_id)
    place = (
        await seasons.place(guild_id, season.number, own.rating) if season and own and own.listed else None
    )
    return league_ui.leaderboard(
        season,
        every,
        leaders,
        own,
        listing,
        request.say,
        place=place,
        may_manage=request.server_moderator,
        may_name=request.manages_server,
    )


@on(LeaveLeaderboard)
async def leave(request: Request, seasons: Seasons, off: bool) -> Screen:
    """Take oneself off the leaderboard, or come back to it."""
    await seasons.set_unlisted(request.guild_id, request.user_id, off, by_moderator=False)
    return await leaderboard(request, seasons)


@on(PostLeaderboard)
async def post(request: Request, seasons: Seasons, number: int) -> Screen:
    season, leaders = (
        await _season(request, seasons, number),
        await seasons.leaders(request.guild_id, number, _LEADERS),
    )
    return await posting.post_to_channel(request, league_ui.standings(season, leaders, request.say))


@on(ExportSeason)
async def export(request: Request, seasons: Seasons, number: int) -> Screen:
    season, standings = (
        await _season(request, seasons, number),
        await seasons.everybody(request.guild_id, number),
    )
    return await asyncio.to_thread(season_file, season, standings, request.say)


@on(League.LEAGUE)
async def manage(request: Request, seasons: Seasons) -> Screen:
    check_may_manage(request)
    guild_id, every = request.guild_id, await seasons.of(request.guild_id)
    running = next((season for season in every if season.ended_at is None), None)
    best = await seasons.everybody(guild_id, every[0].number, MOST_OPTIONS) if every else []
    listed = {each.user_id: each.name for each in best if each.user_id is not None and each.name}
    unlisted = await seasons.unlisted(guild_id)
    return league_ui.manage(running, listed, unlisted, request.say, seasons=request.manages_server)


@opens_form(NameSeason)
async def ask_name(request: Request, seasons: Seasons, number: int | None) -> Form:
    _check_manages_server(request)
    return league_ui.name_form(await _season(request, seasons, number) if number else None, request.say)


@on(NameSeason)
async def name_season(request: Request, seasons: Seasons, number: int | None) -> Screen:
    """Rename a season or, without a number, start one."""
    _check_manages_server(request)
    name = request.typed_name
    if number:
        await seasons.rename(request.guild_id, number, name)
        season = await _season(request, seasons, number)
        if season.ended_at:
            return league_ui.standings(
                season, await seasons.leaders(request.guild_id, number, _LEADERS), request.say
            )
        return await manage(request, seasons)
    posting.check_may_post(request)
    await seasons.start(request.guild_id, name, request.hall.clock())
    started, *_ = await seasons.of(request.guild_id)
    told = league_ui.season_started(started, request.name, posting.public_say(request))
    return await posting.tell(request, told, "done-season-started")


@on(EndSeason)
async def end_season(request: Request, seasons: Seasons, number: int, confirmed: bool) -> Screen:
    _check_manages_server(request)
    if not confirmed:
        listed = bool(await seasons.leaders(request.guild_id, number, 1))
        return league_ui.end_question(
            await _season(request, seasons, number), request.say, anybody_listed=listed
        )
    posting.check_may_post(request)
    await seasons.end(request.guild_id, number, request.hall.clock())
    season, leaders = (
        await _season(request, seasons, number),
        await seasons.leaders(request.guild_id, number, _LEADERS),
    )
    told = league_ui.season_ended(season, leaders, request.name, posting.public_say(request))
    return await posting.tell(request, told, "done-season-ended", names=[each.user_id for each in leaders])


@on(Unlist)
async def unlist(request: Request, seasons: Seasons, unlisted: bool, user_id: int | None) -> Screen:
    check_may_manage(request)
    if (user_id := user_id or request.picked_user) == request.user_id:
        raise Refusal("own_case")
    posting.check_may_post(request)
    name = await seasons.set_unlisted(request.guild_id, user_id, unlisted, by_moderator=True)
    told = league_ui.listing_changed(name, request.name, posting.public_say(request), unlisted=unlisted)
    return await posting.tell(
        request, told, "done-unlisted" if unlisted else "done-relisted", names=[user_id]
    )


async def may_void(request: Request, voids: Voids, table: Table) -> bool:
    return (
        table.finished and _moderates(request, table) and not await voids.is_own_case(table, request.user_id)
    )


def _moderates(request: Request, table: Table) -> bool:
    """Somebody who moderates only some channels may void only the games there."""
    here = request.moderator and table.place.audience == request.place.audience
    return table.guild_id == request.interaction.guild_id and (here or request.server_moderator)


@on(Void)
async def void(request: Request, voids: Voids, voided: bool) -> Screen:
    table = await request.table()
    if not _moderates(request, table):
        raise Refusal("moderator_only")
    posting.check_may_post(request)
    await voids.set(table, request.actor, voided)
    table = await request.hall.show_again(table.id)
    told = league_ui.void_changed(public(table), request.name, posting.public_say(request))
    return await posting.tell(request, told, "done-void" if voided else "done-restored", table.channel_id)


async def _season(request: Request, seasons: Seasons, number: int) -> Season:
    for season in await seasons.of(request.guild_id):
        if season.number == number:
            return season
    raise Refusal("unknown_control")


def check_may_manage(request: Request) -> None:
    if not request.server_moderator:
        raise Refusal("moderator_only")


def _check_manages_server(request: Request) -> None:
    if not request.manages_server:
        raise Refusal("seasons_manage_server")
