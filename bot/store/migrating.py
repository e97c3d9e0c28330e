"""Bringing a database's schema up to date."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

import alembic.command
import alembic.config
import sqlalchemy as sa
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.process.logs import log
from bot.store import database
from bot.store.database import DatabaseProblem
from bot.store.upkeep import files

_IN_WHEEL = Path(__file__).with_name("migrations")
_MIGRATIONS = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[2] / "migrations"
_LOCK_KEY = int.from_bytes(b"avalon")


@cache
def revisions() -> tuple[str, ...]:
    """Newest first."""
    return tuple(script.revision for script in ScriptDirectory(str(_MIGRATIONS)).walk_revisions())


async def revision_of(db: AsyncConnection) -> str | None:
    """None for an empty database. One from a newer version of the bot is refused."""
    found = await db.run_sync(lambda sync: MigrationContext.configure(sync).get_current_revision())
    if found and found not in revisions():
        raise DatabaseProblem("newer_database")
    return found


async def stored_revision(url: sa.URL) -> str | None:
    if files.is_missing(url):
        files.check_no_stray_log(url)
        return None
    async with database.reading(url) as db:
        return await revision_of(db)


async def known_revision(url: sa.URL) -> str:
    """Of a database that must exist."""
    revision = await stored_revision(url)
    if revision is None:
        raise DatabaseProblem("no_database", where=database.where(url))
    return revision


async def migrate(url: sa.URL) -> None:
    files.check_has_folder(url)
    files.check_writable(url)
    old, backup = await stored_revision(url), None
    if not files.is_missing(url):
        await database.check_sound(url)
    if database.is_sqlite(url) and old not in (None, revisions()[0]):
        backup = Path(f"{url.database}.{old}-{time.strftime('%Y%m%d-%H%M%S')}.bak")
        with files.new_file(backup) as draft:
            await files.copy_into(url, draft)
    try:
        async with migrated(url, "head") as db:
            await database.try_writing(db)
    except Exception:
        if backup:  # nothing has changed, and a bot that restarts for ever would fill the disk
            backup.unlink()
        raise
    if backup:
        log.info("The database is upgraded. The old one is at %s", backup)


@asynccontextmanager
async def migrated(url: sa.URL, revision: str) -> AsyncIterator[AsyncConnection]:
    """One transaction, which begins by upgrading to `revision`."""
    engine = database.connect(url, migrating=True, patient=True)
    try:
        async with database.explained(url):
            files.create(url)
            async with engine.begin() as db:
                if not database.is_sqlite(url):  # shards that start together take turns
                    await db.execute(sa.select(sa.func.pg_advisory_xact_lock(_LOCK_KEY)))
                changing = await revision_of(db) != revisions()[0]
                if changing:
                    await db.run_sync(_upgrade, revision)
                yield db
                checked = changing and database.is_sqlite(url)
                if checked and (await db.exec_driver_sql("PRAGMA foreign_key_check")).first():
                    raise DatabaseProblem("broken_references")
    finally:
        await engine.dispose()


def _upgrade(connection: sa.Connection, revision: str) -> None:
    config = alembic.config.Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    alembic.command.upgrade(config, revision)
