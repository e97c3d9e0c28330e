"""A SQLite database as a file: making it, checking it, and copying it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from bot.store import database
from bot.store.database import DatabaseProblem

Identity = tuple[int, int] | None


def path_of(url: sa.URL) -> Path:
    return Path(str(url.database))


def beside(url: sa.URL) -> Path:
    """Give the name after which copies of a database are called. PostgreSQL's go in the working folder."""
    return path_of(url) if database.is_sqlite(url) else Path("avalon.db").resolve()


def is_missing(url: sa.URL) -> bool:
    return database.is_sqlite(url) and not path_of(url).exists()


def create(url: sa.URL) -> None:
    if is_missing(url):
        path_of(url).touch(mode=0o600)  # it holds the characters of running games


def identity(path: Path) -> Identity:
    """It differs once the name leads to another file, or to none."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino


def check_writable(url: sa.URL) -> None:
    if database.is_sqlite(url) and (paths := database.unwritable(url)):
        raise DatabaseProblem("read_only_database", paths=", ".join(map(str, paths)))


def check_has_folder(url: sa.URL) -> None:
    """A folder that is missing is a typing mistake or a disk that is not mounted, so none is made."""
    if is_missing(url) and not path_of(url).parent.exists():
        raise DatabaseProblem("no_folder", where=str(path_of(url).parent))


def check_no_stray_log(url: sa.URL) -> None:
    """A database that was moved without its log lacks its latest moves. A new one here would wipe them."""
    log, _ = database.log_files(url)
    if identity(log) and log.stat().st_size:
        raise DatabaseProblem("stray_log", where=database.where(url), log=str(log))


@contextmanager
def new_file(path: Path) -> Iterator[sa.URL]:
    """An empty file to fill, which gets its name only once it is whole."""
    draft = Path(f"{path}.part")
    try:
        if path.exists():
            raise DatabaseProblem("file_exists", where=str(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        try:
            create(database.file_url(draft))
            yield database.file_url(draft)
            draft.rename(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise DatabaseProblem("unwritable_file", where=str(path), cause=str(error.strerror)) from error


def replace(path: Path, data: bytes) -> None:
    """All or nothing, even if the power fails."""
    draft = Path(f"{path}.part")
    draft.touch(mode=0o600)
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


async def copy_into(url: sa.URL, draft: sa.URL) -> None:
    async with database.reading(url) as db:
        try:
            await db.exec_driver_sql("VACUUM INTO ?", (draft.database,))
        except sa.exc.DBAPIError as error:
            raise DatabaseProblem(
                "unwritable_file", where=database.where(draft), cause=str(error.orig)
            ) from error
