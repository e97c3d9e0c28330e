"""Running brief SQLite statements on the event loop.

aiosqlite makes three trips to its thread for each statement, and under load a trip takes longer than the
statement. Whatever can wait, for the write lock or for the disk, still goes there.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

_BRIEF = ContextVar("brief", default=False)


@contextmanager
def brief() -> Iterator[None]:
    """For statements that touch a few rows, by an index."""
    token = _BRIEF.set(True)
    try:
        yield
    finally:
        _BRIEF.reset(token)


def allow_brief(driver: Any) -> None:
    """`driver` is an aiosqlite connection."""
    on_its_thread, under_way = driver._execute, 0

    async def execute(call: Callable[..., object], *args: Any, **named: Any) -> object:
        nonlocal under_way
        if _BRIEF.get() and not under_way and not _may_wait(driver, call.__name__, args):
            return call(*args, **named)
        under_way += 1  # and it stays so after a cancellation, which leaves the thread at work
        try:
            result = await on_its_thread(call, *args, **named)
        except Exception:
            under_way -= 1
            raise
        under_way -= 1
        return result

    driver._execute = execute


def _may_wait(driver: Any, name: str, args: tuple[Any, ...]) -> bool:
    if name in ("execute", "executemany"):
        return not (driver.in_transaction or args[0].startswith("SELECT"))
    return name == "commit"
