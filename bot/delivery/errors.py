"""What a failed call means."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

from bot.logs import log_failure
from bot.store import database

Message = TypeVar("Message")

UNKNOWN_CHANNEL, UNKNOWN_SERVER, NO_ACCESS, INVALID_BODY = 10003, 10004, 50001, 50035
UNKNOWN_MESSAGE, BLOCKED_BY_AUTOMOD, UPLOADS_LIMITED = 10008, 200000, 400001
CANNOT_DM = (50007, 50278, 50013, 10013)
# Deleted, in an archived thread, edited too often for its age, or another bot's: only a new message will do.
CANNOT_EDIT = (UNKNOWN_MESSAGE, 50083, 30046, 50005)

# discord.py lets all of these through from a call that did not work.
CALL_FAILED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)


def code_of(error: BaseException | None) -> int | None:
    return error.code if isinstance(error, discord.HTTPException) else None


async def send_or_fall_back(
    send: Callable[[Message], Awaitable[object]], draw: Callable[[], Message], plain: Callable[[], Message]
) -> None:
    """Send the plain message if the real one cannot be drawn or is not valid, which no retry would mend."""
    try:
        await send(draw())
    except Exception as error:
        if isinstance(error, (*CALL_FAILED, *database.FAILED)) and code_of(error) != INVALID_BODY:
            raise
        log_failure("drawing a message", error)
        await send(plain())
