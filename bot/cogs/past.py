"""Past games: the debrief, exports, stats, the recap and history."""

from functools import partial

from bot.cogs import league, posting
from bot.cogs.handlers import on
from bot.cogs.permissions import visible_channels
from bot.cogs.request import Request
from bot.delivery import scenes
from bot.engine import Refusal
from bot.model.table import Table
from bot.process import worker
from bot.store.league.voids import Voids
from bot.store.past import PastGames
from bot.tables.past import coaching
from bot.tables.past.recap import evening
from bot.ui.league import leaderboard as league_ui
from bot.ui.past import coach as coach_ui
from bot.ui.past import history as history_ui
from bot.ui.past import recap as recap_ui
from bot.ui.past import record as record_ui
from bot.ui.past.controls import Debrief, History, Past, PostDebrief, Record
from bot.ui.screen import Screen

_RECAP_SECONDS, _RECAP_GAMES = 7 * 24 * 3600, 120
_PER_PAGE = 4  # with ten of the longest names each, more would not fit a message


def _may_see(request: Request, table: Table) -> bool:
    played = request.user_id in table.names_of_players()
    return played or any(map(table.place.is_within, visible_channels(request)))


async def past_game(request: Request, table_id: int) -> Table:
    table = await request.hall.get(table_id)
    if not table.over:
        raise Refusal("still_running")
    if not _may_see(request, table):
        raise Refusal("not_your_game")
    return table


@on(Record)
async def record(request: Request, page: int | None) -> Screen:
    return record_ui.record(scenes.scene(await request.table(), request.say), page)


@on(Debrief)
async def debrief(request: Request, voids: Voids, page: int | None) -> Screen:
    return await _debrief(request, voids, request.table_id, page or 0)


@on(Past.PAST_GAME)
async def picked_game(request: Request, voids: Voids) -> Screen:
    table = await request.hall.get(int(request.values[0], 16))
    if table.rated and table.finished and request.server_moderator and not _may_see(request, table):
        may_void = await league.may_void(request, voids, table)
        return league_ui.unseen_game(scenes.public(table), request.say, may_void=may_void)
    return await _debrief(request, voids, table.id, 0)


async def _debrief(request: Request, voids: Voids, table_id: int, page: int) -> Screen:
    table = await past_game(request, table_id)
    may_post, may_void = (
        table.place.audience == request.place.audience and not table.place.is_dm,
        await league.may_void(request, voids, table),
    )
    return await worker.answers.run(
        partial(scenes.debrief, table, request.say, page, may_post=may_post, may_void=may_void)
    )


@on(Past.COACH)
async def coach(request: Request, past: PastGames) -> Screen:
    table = await request.table()
    coaching.seat_played(table, request.user_id)
    judged = await worker.answers.run(coaching.review, table, await past.moves(table.id), request.user_id)
    return coach_ui.review(scenes.scene(table, request.say), judged)


@on(PostDebrief)
async def post_debrief(request: Request, voids: Voids, page: int) -> Screen:
    if (await request.table()).place.audience != request.place.audience:
        raise Refusal("wider_audience")
    return await posting.post_to_channel(request, await debrief(request, voids, page))


async def recap(request: Request, past: PastGames) -> Screen:
    since = request.hall.clock() - _RECAP_SECONDS
    recent = await past.recent(request.guild_id, request.place.audience, since, _RECAP_GAMES)
    found = await worker.answers.run(evening, recent)
    if found is None:
        raise Refusal("nothing_to_recap")
    return recap_ui.recap(found, request.say)


@on(Past.POST_RECAP)
async def post_recap(request: Request, past: PastGames) -> Screen:
    return await posting.post_to_channel(request, await recap(request, past))


@on(History)
async def history(request: Request, past: PastGames, page: int = 0) -> Screen:
    skip, visible = page * _PER_PAGE, visible_channels(request)
    found = await past.finished(
        request.place.guild_id, request.user_id, visible, skip, _PER_PAGE + 1, rated=request.server_moderator
    )
    games = [scenes.public(table) for table in await past.load_all(found[:_PER_PAGE])]
    older = page + 1 if len(found) > _PER_PAGE else None
    return history_ui.history(games, skip + 1, older, page - 1 if page else None, request.say)
