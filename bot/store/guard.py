"""Refusing to use a SQLite file that was removed, moved or damaged under a running bot.

SQLite itself goes on writing to the file that it has open, where the next start would not find the moves.
"""

import sqlite3
import time
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.logs import log
from bot.store import database, files
from bot.store.database import DatabaseProblem

# A check for damage reads the whole file, so the next one waits this many times as long as it took.
_REST_AFTER_CHECK = 100


class Guard:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine, self._url = engine, engine.url
        self._path = files.path_of(engine.url)
        self._opened: dict[Path, files.Identity] = {}
        self._damage: str | None = None
        self._checked_change, self._next_check = 0, 0.0
        self._reported = False

    async def start(self) -> None:
        """Before the engine's first use. Every transaction then fails while the files are not in order."""
        if not database.is_sqlite(self._url):
            return
        self._opened[self._path] = files.identity(self._path)
        self._checked_change = self._path.stat().st_mtime_ns
        engine = self._engine.sync_engine
        sa.event.listen(engine, "do_connect", self._before_opening)
        sa.event.listen(engine, "connect", self._note_files)
        sa.event.listen(engine, "begin", self._refuse_if_unsound)
        sa.event.listen(engine, "handle_error", self._note_damage)
        async with self._engine.connect():
            pass  # the files stay open from here on

    async def look(self) -> DatabaseProblem | None:
        """What the host must be told, once for each time that something goes wrong."""
        if self._opened and not self._missing():
            await self._check_for_damage()
        missing, reported = self._missing(), self._reported
        self._reported = bool(missing or self._damage)
        if reported and not self._reported:
            log.info("The database is in order again.")
        if reported or not self._reported:
            return None
        if not missing:
            return DatabaseProblem("damaged_while_running", where=str(self._path), cause=str(self._damage))
        try:
            return DatabaseProblem("database_gone", where=str(missing), copy=str(await self._rescue()))
        except (*database.FAILED, sqlite3.Error, DatabaseProblem):
            return DatabaseProblem("database_gone_uncopied", where=str(missing))

    def _missing(self) -> Path | None:
        return next((path for path, was in self._opened.items() if files.identity(path) != was), None)

    def _before_opening(self, *_: object) -> None:
        # The log's files end with the last connection. The database must not be made anew.
        self._opened = {self._path: self._opened[self._path]}
        self._refuse_if_unsound()

    def _note_files(self, connection: Any, _: object) -> None:
        cursor = connection.cursor()
        cursor.execute("PRAGMA schema_version")  # the first read makes the log's files
        cursor.close()
        self._opened |= {path: files.identity(path) for path in database.log_files(self._url)}

    def _refuse_if_unsound(self, *_: object) -> None:
        if missing := self._missing():
            raise OSError(f"{missing} was removed or replaced")
        if self._damage:
            raise OSError(f"{self._path} is damaged")

    def _note_damage(self, context: sa.engine.ExceptionContext) -> None:
        if database.is_damage(context.original_exception):
            self._damage = str(context.original_exception)

    async def _check_for_damage(self) -> None:
        """Through a new connection, because the bot's own has the sound pages in its cache."""
        began = time.monotonic()
        try:
            change = self._path.stat().st_mtime_ns
            if change == self._checked_change or began < self._next_check:
                return
            self._checked_change = change
            await database.check_sound(self._url)
        except DatabaseProblem as problem:
            if problem.key == "damaged_database":
                self._damage = str(problem.details["cause"])
        except OSError:
            return  # it has just gone
        self._next_check = began + (time.monotonic() - began) * _REST_AFTER_CHECK

    async def _rescue(self) -> Path:
        """Copy what the open connection still has, which may be all that is left of the games."""
        copy = Path(f"{self._path}.rescued-{time.strftime('%Y%m%d-%H%M%S')}.bak")
        if not copy.parent.exists():
            copy = copy.parent.with_name(copy.name)
        with files.new_file(copy) as draft:
            async with self._engine.connect() as db:
                driver: Any = (await db.get_raw_connection()).driver_connection
                await driver.execute_fetchall("VACUUM INTO ?", (draft.database,))
        return copy
