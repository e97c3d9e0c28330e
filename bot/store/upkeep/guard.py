"""Refusing to use a SQLite file that was removed, moved or damaged under a running bot.

SQLite itself goes on writing to the file that it has open, where the next start would not find the moves.
"""

from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.process.logs import log
from bot.store import database
from bot.store.database import DatabaseProblem
from bot.store.upkeep import files


class Guard:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine, self._url = engine, engine.url
        self._path = files.path_of(engine.url)
        self._opened: dict[Path, files.Identity] = {}
        self._damage: str | None = None
        self._reported = False

    async def start(self) -> None:
        """Before the engine's first use. Every transaction then fails while the files are not in order."""
        if not database.is_sqlite(self._url):
            return
        self._opened[self._path] = files.identity(self._path)
        engine = self._engine.sync_engine
        sa.event.listen(engine, "do_connect", self._before_opening)
        sa.event.listen(engine, "connect", self._note_files)
        sa.event.listen(engine, "begin", self._refuse_if_unsound)
        sa.event.listen(engine, "handle_error", self._note_damage)
        async with self._engine.connect():
            pass  # the files stay open from here on

    def look(self) -> DatabaseProblem | None:
        """What the host must be told, once for each time that something goes wrong."""
        missing, reported = self._missing(), self._reported
        self._reported = bool(missing or self._damage)
        if reported and not self._reported:
            log.info("The database is in order again.")
        if reported or not self._reported:
            return None
        if missing:
            return DatabaseProblem("database_gone", where=str(missing))
        return DatabaseProblem("damaged_while_running", where=str(self._path), cause=str(self._damage))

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
