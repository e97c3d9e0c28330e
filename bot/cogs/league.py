"""The leaderboard, its seasons, and what moderators do to it."""

import asyncio

from bot.cogs import posting
from bot.cogs.request import Request
from bot.delivery.scenes import public
from bot.engine import Refusal
from bot.model.league import Season
from bot.model.table import Table
from bot.ui.league import leaderboard as league_ui
from bot.ui.league.spreadsheet import season_file
from bot.ui.screen import MOST_OPTIONS, Form, Screen

_LEADERS = 20


async def leaderboard(request: Request) -> Screen:
    """Show the season that was picked in the menu, or else the latest."""
    guild_id, seasons = request.guild_id, await request.seasons.of(request.guild_id)
    season = next((each for each in seasons if request.picks in ((), (each.number,))), None)
    leaders = await request.seasons.leaders(guild_id, season.number, _LEADERS) if season else []
    own = await request.seasons.standing(guild_id, season.number, request.user_id) if season else None
    listing = await request.seasons.listing(guild_id, request.user_id)
    return league_ui.leaderboard(
        season, seasons, leaders, own, listing, request.say, may_manage=request.server_moderator
    )


async def leave(request: Request, off: bool) -> Screen:
    """Take oneself off the leaderboard, or come back to it."""
    await request.seasons.set_unlisted(request.guild_id, request.user_id, off, by_moderator=False)
    return await leaderboard(request)


async def post(request: Request, number: int) -> Screen:
    season, leaders = (
        await _season(request, number),
        await request.seasons.leaders(request.guild_id, number, _LEADERS),
    )
    return await posting.post_to_channel(request, league_ui.standings(season, leaders, request.say))


async def export(request: Request, number: int) -> Screen:
    season, standings = (
        await _season(request, number),
        await request.seasons.everybody(request.guild_id, number),
    )
    return await asyncio.to_thread(season_file, season, standings, request.say)


async def manage(request: Request) -> Screen:
    _check_may_manage(request)
    guild_id, seasons = request.guild_id, await request.seasons.of(request.guild_id)
    running = next((season for season in seasons if season.ended_at is None), None)
    best = await request.seasons.everybody(guild_id, seasons[0].number, MOST_OPTIONS) if seasons else []
    listed = {each.user_id: each.name for each in best if each.user_id is not None and each.name}
    unlisted = await request.seasons.unlisted(guild_id)
    return league_ui.manage(running, listed, unlisted, request.say, seasons=request.manages_server)


async def ask_name(request: Request, number: int | None) -> Form:
    _check_manages_server(request)
    return league_ui.name_form(await _season(request, number) if number else None, request.say)


async def name_season(request: Request, number: int | None) -> Screen:
    """Rename the running season or, without a number, start one."""
    _check_manages_server(request)
    name = request.typed_name
    if number:
        await request.seasons.rename(request.guild_id, number, name)
        return await manage(request)
    posting.check_may_post(request)
    await request.seasons.start(request.guild_id, name, request.hall.clock())
    started, *_ = await request.seasons.of(request.guild_id)
    told = league_ui.season_started(started, request.name, posting.public_say(request))
    return await posting.tell(request, told, "done-season-started")


async def end_season(request: Request, number: int, confirmed: bool) -> Screen:
    _check_manages_server(request)
    if not confirmed:
        return league_ui.end_question(await _season(request, number), request.say)
    posting.check_may_post(request)
    await request.seasons.end(request.guild_id, number, request.hall.clock())
    season, leaders = (
        await _season(request, number),
        await request.seasons.leaders(request.guild_id, number, _LEADERS),
    )
    told = league_ui.season_ended(season, leaders, request.name, posting.public_say(request))
    return await posting.tell(request, told, "done-season-ended", names=[each.user_id for each in leaders])


async def unlist(request: Request, unlisted: bool, user_id: int | None) -> Screen:
    _check_may_manage(request)
    if (user_id := user_id or request.picked_user) == request.user_id:
        raise Refusal("own_case")
    posting.check_may_post(request)
    name = await request.seasons.set_unlisted(request.guild_id, user_id, unlisted, by_moderator=True)
    told = league_ui.listing_changed(name, request.name, posting.public_say(request), unlisted=unlisted)
    return await posting.tell(
        request, told, "done-unlisted" if unlisted else "done-relisted", names=[user_id]
    )


async def may_void(request: Request, table: Table) -> bool:
    return (
        table.finished
        and _moderates(request, table)
        and not await request.voids.is_own_case(table, request.user_id)
    )


def _moderates(request: Request, table: Table) -> bool:
    """Somebody who moderates only some channels may void only the games there."""
    here = request.moderator and table.audience == request.audience
    return table.guild_id == request.interaction.guild_id and (here or request.server_moderator)


async def void(request: Request, voided: bool) -> Screen:
    table = await request.table()
    if not _moderates(request, table):
        raise Refusal("moderator_only")
    posting.check_may_post(request)
    await request.voids.set(table, request.actor, voided)
    table = await request.hall.show_again(table.id)
    told = league_ui.void_changed(public(table), request.name, posting.public_say(request))
    return await posting.tell(request, told, "done-void" if voided else "done-restored", table.channel_id)


async def _season(request: Request, number: int) -> Season:
    for season in await request.seasons.of(request.guild_id):
        if season.number == number:
            return season
    raise Refusal("unknown_control")


def _check_may_manage(request: Request) -> None:
    if not request.server_moderator:
        raise Refusal("moderator_only")


def _check_manages_server(request: Request) -> None:
    if not request.manages_server:
        raise Refusal("seasons_manage_server")
