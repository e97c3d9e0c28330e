"""Logging a failure without its secrets."""

import logging
import traceback

log = logging.getLogger("avalon")

# Other errors' messages are not safe: a KeyError's might be somebody's character, PostgreSQL quotes
# rows, and aiohttp quotes a request with its token.
_SAFE_TO_QUOTE = ("discord", "sqlite3")


def describe(error: BaseException) -> str:
    cause = getattr(error, "orig", None) or error
    if isinstance(cause, OSError) or type(cause).__module__.startswith(_SAFE_TO_QUOTE):
        return f"{type(error).__name__}: {cause}"
    return ": ".join(type(each).__name__ for each in (error, cause.__cause__) if each)


def log_failure(doing: str, error: BaseException) -> None:
    trace = "".join((*traceback.format_tb(error.__traceback__), *getattr(error, "worker_trace", ()))).rstrip()
    log.error("Failed while %s: %s\n%s", doing, describe(error), trace)
