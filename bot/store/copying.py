"""Backups, and moving to another database. Neither changes the source."""

from contextlib import nullcontext
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import database, files, locks, migrating, schema
from bot.store.database import DatabaseProblem

_ROWS_AT_ONCE = 500


async def back_up(url: sa.URL, path: Path) -> None:
    """To a SQLite file, from either kind of database, while the bot runs."""
    await migrating.known_revision(url)
    await database.check_sound(url)
    if database.is_sqlite(url):
        await files.copy_file(url, path)
    else:
        with files.new_file(path) as draft:
            await _copy(url, draft)


async def copy_database(source: sa.URL, target: sa.URL) -> int:
    """All or nothing, and only into an empty database. Gives the number of tables."""
    await migrating.known_revision(source)
    await database.check_sound(source)
    if not database.is_sqlite(target):
        await database.check_sound(target)
    if source == target:
        raise DatabaseProblem("target_not_empty", where=database.where(target))
    files.check_writable(target)
    # No bot runs on a file that cannot be written, and its folder may have no room for a lock.
    read_only = database.is_sqlite(source) and database.unwritable(source)
    async with nullcontext() if read_only else locks.alone(source), locks.alone(target):
        return await _copy(source, target)


async def _copy(source: sa.URL, target: sa.URL) -> int:
    # The copy has the source's schema, even an old one. The bot upgrades it when it starts.
    revision, layout = await migrating.known_revision(source), sa.MetaData()
    if await migrating.stored_revision(target) not in (None, revision):
        raise DatabaseProblem("target_not_empty", where=database.where(target))
    async with database.reading(source) as old, migrating.migrated(target, revision) as new:
        await new.run_sync(layout.reflect, only=lambda name, _: name in schema.metadata.tables)
        for rows in layout.sorted_tables:
            if await _count(new, rows):
                raise DatabaseProblem("target_not_empty", where=database.where(target))
            async with old.stream(rows.select()) as found:
                async for part in found.mappings().partitions(_ROWS_AT_ONCE):
                    await new.execute(rows.insert(), [dict(row) for row in part])
        return await _count(new, schema.tables)


async def _count(db: AsyncConnection, rows: sa.Table) -> int:
    return await db.scalar(sa.select(sa.func.count()).select_from(rows)) or 0
