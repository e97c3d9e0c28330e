"""What a failed call means. A code that is not named here is handled by its status."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

from bot.delivery.waits import MustWait
from bot.process.logs import log_failure
from bot.store import database
from bot.ui.screen import Screen

Message = TypeVar("Message")
Sent = TypeVar("Sent")

UNKNOWN_CHANNEL, UNKNOWN_SERVER, NO_ACCESS, NO_PERMISSION = 10003, 10004, 50001, 50013
UNKNOWN_MESSAGE, INVALID_BODY, BLOCKED_BY_AUTOMOD, DMS_TOO_FAST = 10008, 50035, 200000, 40003
ARCHIVED, LOCKED = 50083, 160005
CANNOT_DM = (50007, 50278, NO_PERMISSION, 10013)
# These are about the place, so that no other message would fare better.
_OF_THE_PLACE = (UNKNOWN_CHANNEL, NO_ACCESS, ARCHIVED, LOCKED, DMS_TOO_FAST, 50007, 50278)

# discord.py lets all of these through from a call that did not work.
CALL_FAILED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


def code_of(error: BaseException | None) -> int | None:
    return error.code if isinstance(error, discord.HTTPException | MustWait) else None


def is_refusal(error: BaseException) -> bool:
    """Whether Discord has certainly not carried the call out, and would say the same again."""
    return isinstance(error, discord.HTTPException) and 400 <= error.status < 500 and error.status != 429


def is_bad_message(error: BaseException) -> bool:
    """Whether Discord objects to what a message holds."""
    about_the_message = isinstance(error, discord.HTTPException) and error.status not in (401, 403, 404)
    return is_refusal(error) and about_the_message and code_of(error) not in _OF_THE_PLACE


def needs_a_new_message(error: BaseException) -> bool:
    """Whether an edit failed in a way that a post need not: it is gone, too old, or has a long wait."""
    if isinstance(error, MustWait):
        return not error.everything
    if isinstance(error, discord.RateLimited) or getattr(error, "status", None) == 429:
        return True
    stays = code_of(error) in (
        UNKNOWN_CHANNEL,
        NO_ACCESS,
        NO_PERMISSION,
        LOCKED,
        BLOCKED_BY_AUTOMOD,
        INVALID_BODY,
    )
    return is_refusal(error) and not stays and code_of(error) not in CANNOT_DM


async def with_files_or_without(
    send: Callable[[Screen], Awaitable[Sent]],
    screen: Screen,
    without: Callable[[Screen], Screen] = Screen.without_pictures,
) -> tuple[Sent, int | None]:
    """Send it again without its files if it is refused. Also gives the code with which those were."""
    try:
        return await send(screen), None
    except discord.HTTPException as error:
        elsewhere = error.status == 404 or error.code in (*_OF_THE_PLACE, BLOCKED_BY_AUTOMOD)
        if elsewhere or not (is_refusal(error) and (screen.pictures or screen.files)):
            raise
        return await send(without(screen)), error.code


async def send_or_fall_back(
    send: Callable[[Message], Awaitable[object]], draw: Callable[[], Message], plain: Callable[[], Message]
) -> None:
    """Send the plain message if the real one cannot be drawn or is refused, which no retry would mend."""
    try:
        await send(draw())
    except Exception as error:
        plainly = is_bad_message(error) and code_of(error) != BLOCKED_BY_AUTOMOD
        if isinstance(error, (*CALL_FAILED, *database.FAILED)) and not plainly:
            raise
        log_failure("drawing a message", error)
        await send(plain())
