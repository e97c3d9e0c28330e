"""Keeping a second process off the same tables. Each would deliver them, and keep their clocks."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock, Timeout
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import database
from bot.store.database import DatabaseProblem
from bot.store.shards import UNSHARDED, Shards
from bot.store.upkeep import files

# A shard's advisory lock has two keys: this plus the number of shards, and the shard's own id.
_FIRST_KEY = int.from_bytes(b"av\0\0")
_LOCK_NOT_AVAILABLE = "55P03"
_OTHER_COUNTS = sa.text(
    "SELECT count(*) FROM pg_locks JOIN pg_database ON database = pg_database.oid"
    " WHERE datname = current_database() AND locktype = 'advisory' AND objsubid = 2"
    f" AND classid::bigint >> 16 = {_FIRST_KEY >> 16} AND classid::bigint <> :own"
)
_END_SESSION = sa.text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = :name"
)
# So that the server soon frees the locks of a machine that has lost its power.
_KEEPALIVES = {"tcp_keepalives_idle": "15", "tcp_keepalives_interval": "5", "tcp_keepalives_count": "3"}


class _FileLock:
    """A file beside a SQLite database."""

    def __init__(self, url: sa.URL) -> None:
        self._url, self._path = url, Path(f"{url.database}.lock")
        self._lock = FileLock(self._path, blocking=False)
        self._identity: files.Identity = None

    async def take(self) -> None:
        try:
            self._lock.acquire()
        except Timeout as error:
            raise DatabaseProblem("database_in_use", where=database.where(self._url)) from error
        self._identity = files.identity(self._path)

    async def renew(self) -> None:
        held = self._lock.is_locked and files.identity(self._path) == self._identity
        # Taking it would make a new folder, in the way of a host who moves the old one back.
        if not held and self._path.parent.exists():
            await self.release()
            await self.take()

    async def release(self) -> None:
        self._lock.release()


class _ShardLock:
    """Advisory locks on PostgreSQL, which last as long as a connection of their own."""

    def __init__(self, url: sa.URL, shards: Shards) -> None:
        self._url, self._shards = url, shards
        self._engine = database.connect(url).execution_options(isolation_level="AUTOCOMMIT")
        self._name = f"avalon lock {secrets.token_hex(8)}"
        self._db: AsyncConnection | None = None

    async def take(self) -> None:
        self._db = db = await self._engine.connect()
        # The server may not have noticed yet that the last connection broke.
        await db.execute(_END_SESSION, {"name": self._name})
        for name, value in {"application_name": self._name, **_KEEPALIVES}.items():
            await db.execute(sa.select(sa.func.set_config(name, value, False)))
        key = _FIRST_KEY + self._shards.total
        in_use = DatabaseProblem("shard_in_use", where=database.where(self._url))
        try:
            for shard in self._shards.ids:
                await db.execute(sa.select(sa.func.pg_advisory_lock(key, shard)))
        except sa.exc.DBAPIError as error:
            if getattr(error.orig, "sqlstate", None) == _LOCK_NOT_AVAILABLE:
                raise in_use from error
            raise
        if await db.scalar(_OTHER_COUNTS, {"own": key}):
            raise in_use

    async def renew(self) -> None:
        try:
            if self._db:
                await self._db.execute(sa.select(1))
            else:
                await self.take()
        except database.FAILED:
            await self.release()
            raise

    async def release(self) -> None:
        db, self._db = self._db, None
        if db:
            with suppress(*database.FAILED):
                await db.invalidate()  # back in the pool, it would keep its locks
                await db.close()


Lock = _FileLock | _ShardLock


@asynccontextmanager
async def alone(url: sa.URL, shards: Shards = UNSHARDED) -> AsyncIterator[Lock]:
    """Hold these shards, or be refused. The system frees them when a process dies.

    A lock is lost with its file or its connection. `renew` takes it again, or refuses if another has it.
    """
    lock = _FileLock(url) if database.is_sqlite(url) else _ShardLock(url, shards)
    try:
        async with database.explained(url):
            await lock.take()
        yield lock
    finally:
        await lock.release()
