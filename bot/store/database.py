"""Connecting to the database, and bringing its schema up to date."""

from pathlib import Path
from typing import Any

import alembic.command
import alembic.config
import sqlalchemy as sa
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.engine import Refusal

_IN_WHEEL = Path(__file__).with_name("migrations")
MIGRATIONS = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[2] / "migrations"


class DatabaseProblem(Refusal):
    """Something that the bot's host must put right."""


def parse_url(text: str) -> sa.URL:
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError) as error:
        raise DatabaseProblem("bad_database_url") from error
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise DatabaseProblem("bad_database_url")
    return url.set(drivername="sqlite+aiosqlite", database=str(Path(url.database).expanduser().resolve()))


def connect(url: sa.URL, *, foreign_keys: bool = True) -> AsyncEngine:
    # Without hide_parameters, a failed commit would log the deal.
    engine = create_async_engine(url, hide_parameters=True, pool_size=1, max_overflow=0)

    @sa.event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # The driver's own transactions leave DDL out, so that it would survive a rollback.
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "secure_delete=ON",
            f"foreign_keys={int(foreign_keys)}",
        ):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    @sa.event.listens_for(engine.sync_engine, "begin")
    def begin(connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


async def empty_log(engine: AsyncEngine) -> None:
    """SQLite's write-ahead log keeps old copies of rows, erased ones too."""
    async with engine.connect() as db:
        driver: Any = (await db.get_raw_connection()).driver_connection
        await driver.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")


async def migrate(url: sa.URL) -> None:
    # With foreign keys on, rebuilding a table would take its child rows with it.
    engine = connect(url, foreign_keys=False)
    try:
        _create_file(Path(str(url.database)))
        async with engine.begin() as connection:
            await connection.run_sync(_upgrade)
    except (OSError, sa.exc.DBAPIError) as error:
        cause = str(getattr(error, "orig", error))
        raise DatabaseProblem("unusable_database", where=str(url.database), cause=cause) from error
    finally:
        await engine.dispose()


def _create_file(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # it holds the characters of running games


def _upgrade(connection: sa.Connection) -> None:
    config = alembic.config.Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    current = MigrationContext.configure(connection).get_current_revision()
    if current and current not in [s.revision for s in ScriptDirectory.from_config(config).walk_revisions()]:
        raise DatabaseProblem("newer_database")
    alembic.command.upgrade(config, "head")
    # A read-only database would otherwise go unnoticed until the first move.
    connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
    if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise DatabaseProblem("broken_references")
