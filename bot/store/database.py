"""Connecting to the database."""

import os
import re
import secrets
import sqlite3
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import msgspec
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.engine import Refusal
from bot.process.logs import describe
from bot.store.brief import allow_brief, brief
from bot.store.schema import heartbeats

# Short, so that a player soon hears that a move did not count.
_LOCK_SECONDS, _WAIT_SECONDS = 2, 5
_URL_OPTIONS = {"ssl", "host", "port", "user", "password", "passfile"}
# asyncpg reads these only from a URL of its own. It has nothing like the last, which are left out.
_LIBPQ_OPTIONS = {"sslrootcert", "sslcert", "sslkey", "sslpassword", "sslcrl", "target_session_attrs"}
_LIBPQ_OPTIONS |= {"application_name", "options"}
_UNUSED_OPTIONS = {"channel_binding", "connect_timeout"}
_TRIAL_ROWS, _TRIAL_BYTES = 16, 1000


class DatabaseProblem(Refusal):
    """Something that the bot's host must put right."""


class Conflict(Exception):
    """A row has changed since it was read."""


def parse_url(text: str) -> sa.URL:
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError) as error:
        raise DatabaseProblem("bad_database_url") from error
    if url.get_backend_name() in ("postgresql", "postgres"):
        if not find_spec("asyncpg"):
            raise DatabaseProblem("no_postgres")
        if "@" in (url.host or ""):  # the rest of a password, which must not be shown
            raise DatabaseProblem("unescaped_password")
        # Providers write libpq's name for what asyncpg calls ssl.
        query = {"ssl" if key == "sslmode" else key: value for key, value in url.query.items()}
        query = {key: value for key, value in query.items() if key not in _UNUSED_OPTIONS}
        if unknown := sorted(query.keys() - _URL_OPTIONS - _LIBPQ_OPTIONS):
            raise DatabaseProblem("unknown_url_option", text=", ".join(unknown))
        for key in query.keys() & {"sslrootcert", "sslcert", "sslkey", "sslcrl"}:
            if query[key] != "system" and not Path(str(query[key])).is_file():
                raise DatabaseProblem("no_certificate", name=key, where=str(query[key]))
        return url.set(drivername="postgresql+asyncpg", query=query)
    if not is_sqlite(url) or url.database in (None, "", ":memory:") or text.endswith(("'", '"')):
        raise DatabaseProblem("bad_database_url")
    if url.host or url.username:
        raise DatabaseProblem("two_slashes", text=f"{url.host}/{url.database}")
    return file_url(Path(url.database))


def file_url(path: Path) -> sa.URL:
    path = Path(os.path.expanduser(path))  # noqa: PTH111 (pathlib's raises for an unknown user)
    if re.match(r"\w\w+:/", path.as_posix()):
        raise DatabaseProblem("not_a_file")
    return sa.URL.create("sqlite+aiosqlite", database=str(path.resolve()))


def is_sqlite(url: sa.URL) -> bool:
    return url.get_backend_name() == "sqlite"


def where(url: sa.URL) -> str:
    """For people and logs, so without a password."""
    return str(url.database if is_sqlite(url) else url.set(drivername="postgresql", query={}))


def log_files(url: sa.URL) -> list[Path]:
    """SQLite's write-ahead log and its index. They exist while the database is open, and after a crash."""
    return [Path(f"{url.database}-wal"), Path(f"{url.database}-shm")]


def unwritable(url: sa.URL) -> list[Path]:
    """Which of a SQLite database's files, and its folder, this user may not write."""
    path = Path(str(url.database))
    needed = (path, *log_files(url), path.parent)
    return [each for each in needed if os.access(each, os.F_OK) and not os.access(each, os.W_OK)]


def connect(url: sa.URL, *, migrating: bool = False, patient: bool = False) -> AsyncEngine:
    """`migrating` is for changes to the schema. `patient` lifts the limit on a statement's time."""
    return _sqlite(url, migrating) if is_sqlite(url) else _postgres(url, patient)


def _sqlite(url: sa.URL, migrating: bool) -> AsyncEngine:
    # Without hide_parameters, a failed commit would log the deal.
    engine = create_async_engine(
        url,
        hide_parameters=True,
        pool_size=1,
        max_overflow=0,
        pool_timeout=_WAIT_SECONDS,
        connect_args={"timeout": _LOCK_SECONDS, "check_same_thread": False},
    )

    @sa.event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # The driver's own BEGIN saves trips to its thread, but leaves DDL to survive a rollback.
        connection.isolation_level = None if migrating else "IMMEDIATE"
        allow_brief(connection.driver_connection)
        cursor = connection.cursor()
        for pragma in (
            "journal_mode=WAL",
            "synchronous=FULL",
            "secure_delete=ON",
            # With these on, rebuilding a table would take its child rows with it.
            f"foreign_keys={int(not migrating)}",
        ):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    if migrating:
        sa.event.listen(engine.sync_engine, "begin", lambda db: db.exec_driver_sql("BEGIN IMMEDIATE"))
    return engine


def _postgres(url: sa.URL, patient: bool) -> AsyncEngine:
    own = {key: value for key, value in url.query.items() if key in _LIBPQ_OPTIONS}
    secure: dict[str, object] = {}
    if own.get("sslrootcert") == "system":  # the machine's own authorities, which is asyncpg's `True`
        secure, own = {"ssl": True}, {key: value for key, value in own.items() if key != "sslrootcert"}
    engine = create_async_engine(
        url,
        hide_parameters=True,
        pool_size=8,
        pool_recycle=240,  # routers forget idle connections without a word
        max_overflow=0,
        pool_timeout=_WAIT_SECONDS,
        connect_args={
            **secure,
            "dsn": f"postgresql://?{urlencode(own, doseq=True)}",
            "timeout": _WAIT_SECONDS,
            "command_timeout": None if patient else _WAIT_SECONDS,
            "server_settings": {} if patient else {"lock_timeout": f"{_LOCK_SECONDS}s"},
        },
    )

    @sa.event.listens_for(engine.sync_engine, "do_connect")
    def open_connection(dialect: Any, _: object, args: list[Any], options: dict[str, Any]) -> Any:
        # SQLAlchemy lets asyncpg's own errors through from here, which the layers above do not know.
        try:
            return dialect.connect(*args, **{k: v for k, v in options.items() if k not in _LIBPQ_OPTIONS})
        except Exception as error:
            raise ConnectionError(str(error) or type(error).__name__) from error

    return engine


FAILED = (sa.exc.SQLAlchemyError, OSError)  # a timeout is an OSError too


class NotSaved(OSError):
    """A write failed. Unlike the errors behind it, it cannot be taken for one of Discord's."""


@contextmanager
def saving() -> Iterator[None]:
    try:
        yield
    except NotSaved:
        raise
    except FAILED as error:
        raise NotSaved(describe(error)) from error


def is_damage(error: BaseException) -> bool:
    primary_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


@asynccontextmanager
async def explained(url: sa.URL) -> AsyncIterator[None]:
    try:
        yield
    except FAILED as error:
        failure = error.__cause__ or error if isinstance(error, NotSaved) else error
        cause = getattr(failure, "orig", failure)
        details = {"where": where(url), "cause": str(cause).partition("\n")[0]}
        if is_damage(cause):
            raise DatabaseProblem("damaged_database", **details) from error
        if is_sqlite(url):
            raise DatabaseProblem("unusable_database", **details) from error
        raise DatabaseProblem("unusable_server", **details) from error


@asynccontextmanager
async def reading(url: sa.URL) -> AsyncIterator[AsyncConnection]:
    """The database at one moment. It changes nothing there, and holds up no bot that is running."""
    if is_sqlite(url):
        engine = create_async_engine(_for_reading(url), hide_parameters=True)
    else:
        engine = connect(url, patient=True).execution_options(isolation_level="REPEATABLE READ")
    try:
        async with explained(url), engine.connect() as db:
            yield db
    finally:
        await engine.dispose()


@asynccontextmanager
async def writing_much(engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
    """A transaction whose statements may take longer than a move's."""
    own = engine if is_sqlite(engine.url) else connect(engine.url, patient=True)
    try:
        async with own.begin() as db:
            yield db
    finally:
        if own is not engine:
            await own.dispose()


def _for_reading(url: sa.URL) -> sa.URL:
    """Even a reader makes the log's files: in a read-only folder it cannot, and beside a read-only file it
    would leave them behind, read-only too."""
    if unwritable(url) and not any(os.access(path, os.F_OK) for path in log_files(url)):
        return url.set(database=Path(str(url.database)).as_uri(), query={"immutable": "1", "uri": "true"})
    return url


async def check_sound(url: sa.URL) -> None:
    """On SQLite this reads the whole file."""
    async with reading(url) as db:
        if not is_sqlite(url):
            if await db.scalar(sa.text("SHOW server_encoding")) not in ("UTF8", "SQL_ASCII"):
                raise DatabaseProblem("not_utf8_database")
        elif (found := await db.scalar(sa.text("PRAGMA quick_check(1)"))) != "ok":
            raise DatabaseProblem("damaged_database", where=where(url), cause=found.splitlines()[-1])


@asynccontextmanager
async def looking_up(engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
    """A connection for reading a few rows by an index."""
    async with engine.connect() as db:
        with brief():
            yield db


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


async def put(engine: AsyncEngine, rows: sa.Table, **values: object) -> None:
    """An upsert that every database understands."""
    (key,) = rows.primary_key
    async with engine.begin() as db:
        if not (await db.execute(rows.update().where(key == values[key.name]).values(values))).rowcount:
            await db.execute(rows.insert().values(values))


def insert_if_new(db: AsyncConnection, rows: sa.Table, row: Mapping[str, object]) -> sa.Insert:
    insert = sqlite.insert(rows) if is_sqlite(db.engine.url) else postgresql.insert(rows)
    return insert.values(row).on_conflict_do_nothing()


async def try_writing(db: AsyncConnection) -> None:
    """Write about as much as a move does, and take it out again. Only its commit shows a full disk."""
    names = [secrets.token_hex(_TRIAL_BYTES) for _ in range(_TRIAL_ROWS)]
    await db.execute(heartbeats.insert(), [{"process": name, "at": 0} for name in names])
    await db.execute(heartbeats.delete().where(heartbeats.c.process.in_(names)))


async def empty_log(engine: AsyncEngine) -> bool:
    """SQLite keeps old copies of erased rows until this. False means that a reader is in the way just now."""
    if not is_sqlite(engine.url):
        return True
    async with engine.connect() as db:
        driver: Any = (await db.get_raw_connection()).driver_connection
        await driver.execute_fetchall("PRAGMA busy_timeout=0")  # or every move would wait for that reader
        try:
            ((busy, *_),) = await driver.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.Error as error:
            raise NotSaved(describe(error)) from error
        finally:
            await driver.execute_fetchall(f"PRAGMA busy_timeout={_LOCK_SECONDS * 1000}")
    return not busy
