"""Help, and looking up the rules. Both speak of the table in whose channel they are asked."""

from bot.cogs.handlers import on
from bot.cogs.request import Request
from bot.engine import Refusal
from bot.engine.state import Setup
from bot.model.table import Table
from bot.ui.help import help as help_ui
from bot.ui.help import topics
from bot.ui.help.controls import Help, Rules, Topic
from bot.ui.help.explaining import name
from bot.ui.help.search import Match, search
from bot.ui.screen import MOST_OPTIONS, Screen


async def how_to_play(request: Request) -> Screen:
    if table := await _table_here(request):
        return help_ui.table_help(table.id, _setup(table), request.say)
    return help_ui.general_help(request.say)


@on(Help)
async def table_help(request: Request) -> Screen:
    table = await request.table()
    return help_ui.table_help(table.id, _setup(table), request.say, _picked(request))


async def explain(request: Request, typed: str | None) -> Screen:
    setup = await _setup_here(request)
    if typed is None:
        return help_ui.everything(setup, request.say)
    found = [Match(typed, True)] if _is_topic(typed) else search(typed, setup, request.say)
    if found and found[0].sure:
        return help_ui.topic(found[0].topic, setup, request.say)
    return help_ui.unknown(typed, [match.topic for match in found], request.say)


@on(Topic)
async def meant(request: Request, key: str) -> Screen:
    return await explain(request, key)


async def topics_matching(request: Request, typed: str) -> dict[str, str]:
    """Give names by key, the likeliest first."""
    found = search(typed, await _setup_here(request), request.say)
    return {topic: name(topic, request.say) for topic, _ in found[:MOST_OPTIONS]}


@on(Rules)
async def picked(request: Request) -> Screen:
    return help_ui.everything(await _setup_here(request), request.say, _picked(request))


def _picked(request: Request) -> str | None:
    return next(filter(_is_topic, request.values), None)


def _is_topic(key: str) -> bool:
    return topics.split_key(key)[0] in topics.TOPICS


def _setup(table: Table) -> Setup:
    return table.game.setup if table.game else table.planned_setup()


async def _setup_here(request: Request) -> Setup | None:
    table = await _table_here(request)
    return _setup(table) if table else None


async def _table_here(request: Request) -> Table | None:
    try:
        return await request.hall.get(request.hall.id_in(request.channel_id))
    except Refusal:  # there is none, or it cannot be read
        return None
