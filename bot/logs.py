"""Logging a failure without its secrets."""

import logging
import traceback

log = logging.getLogger("avalon")

# Messages of these packages' errors hold no game data; a KeyError's might be somebody's character.
_SAFE_TO_QUOTE = ("aiohttp", "discord", "sqlite3")


def log_failure(doing: str, error: BaseException) -> None:
    cause = getattr(error, "orig", None) or error
    quoted = isinstance(cause, OSError) or type(cause).__module__.startswith(_SAFE_TO_QUOTE)
    log.error(
        "Failed while %s: %s%s\n%s",
        doing,
        type(error).__name__,
        f": {cause}" if quoted else "",
        "".join(traceback.format_tb(error.__traceback__)).rstrip(),
    )
