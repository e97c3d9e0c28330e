"""Posting in a channel at somebody's wish, apart from any table."""

from collections.abc import Iterable

from bot.cogs.permissions import check_is_here, lacking, missing_permissions, named, needed_to_post
from bot.cogs.request import Request
from bot.engine import Refusal
from bot.store import database
from bot.ui.catalogue import Catalogue, catalogue
from bot.ui.league import stats as stats_ui
from bot.ui.screen import Screen


def check_may_post(request: Request) -> None:
    """Call it before making a change that must be told, so that none goes untold for want of a permission."""
    interaction = request.interaction
    if missing := missing_permissions(interaction):
        check_is_here(request)
        raise Refusal("cannot_post_here", permissions=named(request, missing))
    if lacking(interaction.permissions, needed_to_post(interaction)):
        raise Refusal("may_not_post")
    if not request.posts.admits(request.user_id):
        raise Refusal("too_many_posts")


def public_say(request: Request) -> Catalogue:
    return catalogue(request.preferences.server(request.guild_id).language)


async def post_to_channel(request: Request, shown: Screen) -> Screen:
    """Post what the person is looking at, in their language."""
    check_may_post(request)
    posted = stats_ui.posted(shown, request.name, request.say)
    if not request.interaction.app_permissions.attach_files:
        posted = posted.without_pictures()
    if not await request.delivery.post(request.channel_id, posted, str(request.interaction.id)):
        raise Refusal("not_posted")
    return request.reply("done-posted")


async def tell(
    request: Request, told: Screen, done: str, channel_id: int | None = None, names: Iterable[int | None] = ()
) -> Screen:
    """Tell of a change that is made: in that channel if it can, and otherwise in this one."""
    channel_ids, user_ids = (
        (channel_id or request.channel_id, request.channel_id),
        filter(None, (request.user_id, *names)),
    )
    try:
        posted = await request.delivery.announcer.announce(
            request.interaction.id, request.guild_id, channel_ids, told, user_ids
        )
    except database.FAILED:
        return request.reply("done-untold")
    return request.reply(done if posted else "done-told-later")
