"""Backups, restoring them, and moving to another database. None changes its source."""

import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, nullcontext
from itertools import count
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import database, migrating, schema
from bot.store.database import DatabaseProblem
from bot.store.upkeep import files, locks, progress

_ROWS_AT_ONCE = 500


async def back_up(url: sa.URL, path: Path) -> None:
    """To a SQLite file, from either kind of database, while the bot runs."""
    await migrating.known_revision(url)
    await database.check_sound(url)
    with files.new_file(path) as draft:
        await (files.copy_into(url, draft) if database.is_sqlite(url) else _copy(url, draft))
        await _mark_as_backup(draft)


async def _mark_as_backup(url: sa.URL) -> None:
    engine = database.connect(url)
    try:
        async with database.explained(url), engine.begin() as db:
            if await progress.is_kept(db):
                await progress.change(db, is_backup=True)
    finally:
        await engine.dispose()


async def restore(backup: sa.URL, target: sa.URL, mend: Callable[[sa.URL], Awaitable[None]]) -> Path | None:
    """Put a backup in place of a database, all or nothing. Gives where the old one is now.

    `mend` gets the upgraded copy, before that is put in place.
    """
    await migrating.known_revision(backup)
    await database.check_sound(backup)
    if backup == target:
        raise DatabaseProblem("restore_itself", where=database.where(target))
    files.check_has_folder(target)
    files.check_writable(target)
    beside = files.beside(target)
    async with database.explained(target), locks.alone(target):
        aside = _free_name(f"{beside}.replaced-{time.strftime('%Y%m%d-%H%M%S')}")
        with tempfile.TemporaryDirectory(dir=beside.parent, prefix=".restoring-") as folder:
            draft = database.file_url(Path(folder, "draft.db"))
            files.create(draft)
            await files.copy_into(backup, draft)
            async with migrating.migrated(draft, "head") as db:
                await progress.change(db, is_backup=True)
            await mend(draft)
            if database.is_sqlite(target):
                _swap(files.path_of(draft), beside, aside)
            else:
                if await migrating.stored_revision(target):
                    await back_up(target, aside)
                await _copy(draft, target, over=True)
    return aside if aside.exists() else None


def _free_name(stem: str) -> Path:
    return next(path for n in count() if not (path := Path(f"{stem}{f'-{n}' if n else ''}.bak")).exists())


def _swap(new: Path, live: Path, aside: Path) -> None:
    """The old file takes its log along. If the power fails in between, the next start finds no database."""
    moves = [(Path(f"{live}{end}"), Path(f"{aside}{end}")) for end in ("", "-wal", "-shm")]
    with ExitStack() as undo:
        for old, renamed in (*moves, (new, live)):
            if old.exists():
                old.rename(renamed)
                undo.callback(renamed.rename, old)
        undo.pop_all()


async def copy_database(source: sa.URL, target: sa.URL) -> int:
    """All or nothing, and only into an empty database. Gives the number of tables."""
    await migrating.known_revision(source)
    await database.check_sound(source)
    if not database.is_sqlite(target):
        await database.check_sound(target)
    if source == target:
        raise DatabaseProblem("target_not_empty", where=database.where(target))
    files.check_has_folder(target)
    files.check_writable(target)
    # No bot runs on a file that cannot be written, and its folder may have no room for a lock.
    read_only = database.is_sqlite(source) and database.unwritable(source)
    async with nullcontext() if read_only else locks.alone(source), locks.alone(target):
        return await _copy(source, target)


async def _copy(source: sa.URL, target: sa.URL, *, over: bool = False) -> int:
    # The copy has the source's schema, even an old one. The bot upgrades it when it starts.
    revision, layout = await migrating.known_revision(source), sa.MetaData()
    if not over and await migrating.stored_revision(target) not in (None, revision):
        raise DatabaseProblem("target_not_empty", where=database.where(target))
    async with database.reading(source) as old, migrating.migrated(target, revision) as new:
        await new.run_sync(layout.reflect, only=lambda name, _: name in schema.metadata.tables)
        for rows in reversed(layout.sorted_tables) if over else ():
            await new.execute(rows.delete())
        for rows in layout.sorted_tables:
            if await _count(new, rows):
                raise DatabaseProblem("target_not_empty", where=database.where(target))
            async with old.stream(rows.select()) as found:
                async for part in found.mappings().partitions(_ROWS_AT_ONCE):
                    await new.execute(rows.insert(), [dict(row) for row in part])
        return await _count(new, schema.tables)


async def _count(db: AsyncConnection, rows: sa.Table) -> int:
    return await db.scalar(sa.select(sa.func.count()).select_from(rows)) or 0
