"""Offering several tables, and starting them."""

from functools import partial

from msgspec.structs import replace

from bot.cogs.handlers import on
from bot.cogs.lobby.threads import Threads
from bot.cogs.request import Request
from bot.delivery.scenes import public
from bot.engine import Refusal
from bot.engine.state import EVIL_SEATS
from bot.model.lobby.night import Night
from bot.model.place import Place
from bot.model.table import Table
from bot.store.league.seasons import Seasons
from bot.store.past import PastGames
from bot.tables.lobby import mixing, night
from bot.ui.lobby import night as night_ui
from bot.ui.lobby.controls import Lobby, OfferTables, StartTables
from bot.ui.screen import Screen

_SIZES = (0, *EVIL_SEATS)


@on(Lobby.TABLES)
async def offer(request: Request, chosen: Night | None = None) -> Screen:
    table = await request.table()
    ready = [person.user_id for person in night.ready(table, request.actor)]
    return night_ui.offer(public(table), chosen or table.night or Night(), ready, request.say)


@on(OfferTables)
async def offer_others(request: Request, size: int, by_rating: bool) -> Screen:
    return await offer(request, _night(request.picked_number(_SIZES) if request.values else size, by_rating))


@on(StartTables)
async def start(
    request: Request, past: PastGames, seasons: Seasons, size: int, by_rating: bool, fill: bool
) -> Screen:
    """Make the threads first. One commit then seats everybody, and deals."""
    hall, actor, chosen = request.hall, request.actor, _night(size, by_rating)
    with hall.claim(request.table_id):
        table = await request.table()
        count, threads = len(night.sizes(table, actor, chosen, fill=fill)), Threads(request, table)
        mix = await (_by_rating(seasons, table) if by_rating else _with_new_people(past, table))
        seat = partial(night.seat, actor=actor, night=chosen, mix=mix, fill=fill)
        while True:
            drafts = [_draft(request, table, thread_id) for thread_id in await threads.free(count)]
            try:
                _, *games = await hall.commit([table.id], seat, actor, drafts)
            except night.OtherCount as other:
                count = other.count
            else:
                request.delivery.repost(table.id)  # below Discord's line for each new thread
                return night_ui.started([public(game.after) for game in games], request.user_id, request.say)


def _night(size: int, by_rating: bool) -> Night:
    if size not in _SIZES:
        raise Refusal("unknown_control")
    return Night(size, by_rating)


def _draft(request: Request, lobby: Table, thread_id: int) -> Table:
    draft = request.hall.draft(Place(lobby.guild_id, thread_id, lobby.place.audience), lobby)
    return replace(draft, language=lobby.language, hears_chat=lobby.hears_chat)


async def _by_rating(seasons: Seasons, table: Table) -> night.Mix:
    latest = (await seasons.of(table.guild_id))[:1]
    standings = [each for season in latest for each in await seasons.everybody(table.guild_id, season.number)]
    return partial(mixing.by_rating, ratings={each.user_id or 0: each.rating for each in standings})


async def _with_new_people(past: PastGames, table: Table) -> night.Mix:
    earlier = await past.met(table.guild_id, table.crowd.id, table.opened_at)
    return partial(mixing.with_new_people, earlier=earlier)
