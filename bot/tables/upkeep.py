"""Keeping a league through a bad day: backups, what follows a restore, and erasures that reach every copy."""

import asyncio
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.engine import Refusal
from bot.model.table import Table
from bot.process.logs import describe, log
from bot.store import database
from bot.store.database import DatabaseProblem
from bot.store.people import erasures
from bot.store.upkeep import last_run, overview, progress
from bot.store.upkeep.backups import Backups
from bot.tables.alarms import Alarms
from bot.tables.hall import Hall
from bot.tables.notices import tell
from bot.tables.people import erasing
from bot.tables.seats.clocks import DAY, HOUR

_NOTING_SECONDS = 10


class Upkeep:
    def __init__(self, engine: AsyncEngine, hall: Hall, backups: Backups) -> None:
        self._engine, self._hall, self._backups, self._folder = engine, hall, backups, backups.working_folder
        self._noting = Alarms("noting how far the database has come", self._note)
        self._daily = Alarms("making the daily backup", self._keep_up)
        self._emptying = Alarms("clearing erased rows from the log", self._empty_log)
        self._copies = asyncio.Lock()
        self._unnoted = self._changes = self._warned = False
        self._awaits_first_game = False

    async def resume(self, application_id: int) -> None:
        """Call it before the hall has its tables, so that none is played or delivered as it was."""
        self._backups = self._backups._replace(application_id=application_id)
        known, now = last_run.read(self._folder), self._hall.clock()
        reached = known.runs[application_id].generation if application_id in known.runs else 0
        async with self._engine.begin() as db:
            own = await progress.change(db)
            if own.is_backup or own.generation < reached:
                log.warning("The database has been set back. Its running games go on unrated.")
                own = await progress.change(
                    db, is_backup=False, restored_at=now, generation=max(reached, own.generation) + 1
                )
        if own.restored_at is not None:
            quiet, restore = (
                Hall(self._hall.games, self._hall.clock),
                partial(set_back, restored_at=own.restored_at),
            )
            await quiet.resume()
            await asyncio.gather(*(quiet.change(table.id, restore) for table in quiet.live()))
        await erasing.erase_again(self._engine, known.erasures)
        async with self._engine.connect() as db:
            if await overview.has_tables(db):
                self._note_soon(0)
        self._hall.listeners.append(self._changed)
        self._daily.set(0, object(), 0)

    async def close(self) -> None:
        for alarms in (self._noting, self._daily, self._emptying):
            await alarms.close()
        if self._unnoted:
            with suppress(*database.FAILED):
                await self._note(0)

    async def erase(self, user_id: int) -> None:
        await erasing.erase_person(self._hall, self._engine, user_id, self._hall.clock())
        with suppress(*database.FAILED):  # they are erased, and the alarms see to the rest
            self._note_soon(_NOTING_SECONDS)
            self._emptying.set(0, "empty", _NOTING_SECONDS)
            await self._note(0)
            await self._empty_log(0)
            await self._erase_in_backups()

    def _changed(self, table: Table) -> None:
        self._changes = True
        # An ending shows every role, so it is noted at once.
        self._note_soon(0 if table.over and table.game else _NOTING_SECONDS)
        if self._awaits_first_game and table.game:
            self._daily.set(0, table.over, 0 if table.over else HOUR)

    def _note_soon(self, seconds: float) -> None:
        if not (self._unnoted and seconds):
            self._unnoted = True
            self._noting.set(0, object(), seconds)

    async def _note(self, _: int) -> None:
        """The database first: a note that is ahead of it would be taken for a restore."""
        changes, self._unnoted, self._changes = self._changes, False, False
        try:
            async with self._engine.begin() as db:
                generation = await progress.advance(db) if changes else (await progress.read(db)).generation
            run = last_run.Run(database.where(self._engine.url), generation)
            made, since = await erasures.every(self._engine), self._hall.clock() - erasures.KEPT_SECONDS
        except database.FAILED:
            self._unnoted, self._changes = True, self._changes or changes
            return
        if not self._unnoted:
            self._noting.clear(0)
        try:
            await asyncio.to_thread(
                last_run.note, self._folder, {self._backups.application_id: run}, made, since
            )
        except (OSError, Refusal) as error:
            if not self._warned:
                log.warning(
                    "Could not write %s (%s), so a lost database may go unnoticed.",
                    last_run.NAME,
                    describe(error),
                )
            self._warned = True

    async def _empty_log(self, _: int) -> None:
        if await database.empty_log(self._engine):
            self._emptying.clear(0)

    async def _erase_in_backups(self) -> None:
        async with self._copies:
            if made := await erasures.every(self._engine):
                await erasing.in_backups(self._backups, partial(erasing.erase_again, made=made))

    async def _keep_up(self, _: int) -> None:
        now, seconds = self._hall.clock(), float(DAY)
        try:
            await erasures.drop_old(self._engine, now)
            self._emptying.set(0, "empty", 0)
            if self._backups.are_made:
                seconds = await self._back_up(now)
            await self._erase_in_backups()
            if last_run.read(self._folder).erasures:  # its old marks go too
                self._note_soon(_NOTING_SECONDS)
        except (*database.FAILED, DatabaseProblem) as error:
            log.error(
                "No backup was made in %s (%s).", self._backups.folder, describe(error.__cause__ or error)
            )
            seconds = HOUR
        self._daily.set(0, object(), seconds)

    async def _back_up(self, now: float) -> float:
        """Make one if it is due. Gives the seconds until the next."""
        async with self._copies:
            due = max((at for at in self._backups.made().values() if at <= now), default=0) + DAY
            if now < due:
                return max(due - now, 60)
            async with self._engine.connect() as db:
                held = await overview.servers(db)
            self._awaits_first_game = not (
                any(s.finished for s in held) or any(t.game for t in self._hall.live())
            )
            if not self._awaits_first_game:
                log.info("Backed up to %s", await self._backups.make(now))
        return DAY


def set_back(table: Table, restored_at: float) -> Table:
    """A restored game's roles may have been shown since, so it cannot be rated."""
    if table.over or max(table.opened_at, table.set_back_at or 0) >= restored_at:
        return table
    table = replace(table, set_back_at=restored_at, rated=False, active_at=restored_at, warned_at=None)
    return tell(table, "set_back") if table.game else table
