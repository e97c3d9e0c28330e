"""Help, and looking up the rules."""

from bot.cogs.request import Request
from bot.engine import Refusal
from bot.tables import playing
from bot.ui import topics
from bot.ui.screen import MOST_OPTIONS, Screen


async def how_to_play(request: Request) -> Screen:
    return request.reply("help")


async def explain(request: Request, typed: str | None) -> Screen:
    if typed is None:
        return topics.everything(request.say)
    found = topics.search(typed, request.say)
    if not found:
        raise Refusal("unknown_topic")
    return topics.explanation(found[0], request.say)


async def topics_matching(request: Request, typed: str) -> dict[str, str]:
    """Give names by key, the likeliest first."""
    return {topic.key: topic.name(request.say) for topic in topics.search(typed, request.say)[:MOST_OPTIONS]}


async def picked(request: Request) -> Screen:
    return topics.everything(request.say, _picked(request))


async def table_help(request: Request) -> Screen:
    setup = playing.dealt(await request.table()).setup
    return topics.table_help(request.table_id, setup, request.say, _picked(request))


def _picked(request: Request) -> topics.Topic | None:
    return topics.TOPICS.get(request.values[0]) if request.values else None
