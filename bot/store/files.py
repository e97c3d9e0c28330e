"""A SQLite database as a file: making it, keeping a second bot off it, and copying it."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock, Timeout

from bot.store import database
from bot.store.database import DatabaseProblem


def path_of(url: sa.URL) -> Path:
    return Path(str(url.database))


def is_missing(url: sa.URL) -> bool:
    return database.is_sqlite(url) and not path_of(url).exists()


def create(url: sa.URL) -> None:
    if is_missing(url):
        path_of(url).parent.mkdir(parents=True, exist_ok=True)
        path_of(url).touch(mode=0o600)  # it holds the characters of running games


@contextmanager
def alone(url: sa.URL) -> Iterator[None]:
    """Two bots on one file would each deliver every table. The system frees the lock when a process dies."""
    with ExitStack() as held:
        try:
            if database.is_sqlite(url):
                held.enter_context(FileLock(f"{url.database}.lock", blocking=False))
        except Timeout as error:
            raise DatabaseProblem("database_in_use", where=database.where(url)) from error
        except OSError as error:
            raise DatabaseProblem("unusable_database", where=database.where(url), cause=str(error)) from error
        yield


@contextmanager
def new_file(path: Path) -> Iterator[sa.URL]:
    """An empty file to fill, which gets its name only once it is whole."""
    draft = Path(f"{path}.part")
    try:
        if path.exists():
            raise DatabaseProblem("file_exists", where=str(path))
        draft.unlink(missing_ok=True)
        try:
            create(database.file_url(draft))
            yield database.file_url(draft)
            draft.rename(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise DatabaseProblem("unwritable_file", where=str(path), cause=str(error.strerror)) from error


async def copy_file(url: sa.URL, path: Path) -> None:
    with new_file(path) as draft:
        async with database.reading(url) as db:
            try:
                await db.exec_driver_sql("VACUUM INTO ?", (draft.database,))
            except sa.exc.DBAPIError as error:
                raise DatabaseProblem("unwritable_file", where=str(path), cause=str(error.orig)) from error
