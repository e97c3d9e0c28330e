"""Erasing a person, who may be at live tables and in backups."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from functools import partial
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.model.people import mark_of
from bot.process.logs import describe, log
from bot.store import database, migrating
from bot.store.database import DatabaseProblem
from bot.store.games import Games, Unreadable
from bot.store.people import erasures
from bot.store.people.erasing import PersonEraser, people_with
from bot.store.upkeep import last_run
from bot.store.upkeep.backups import Backups
from bot.tables.hall import Hall
from bot.tables.seats import seating


async def erase_person(hall: Hall, engine: AsyncEngine, user_id: int, at: float) -> None:
    """Take the person out of each live table, then erase their rows. They may be seated again meanwhile."""
    unreadable: set[int] = set()  # their rows are erased all the same
    while live := await PersonEraser(engine).erase(user_id, at, ignoring=unreadable):
        for table_id in live:
            try:
                await hall.change(table_id, partial(seating.forget, user_id=user_id))
            except Unreadable:
                unreadable.add(table_id)


async def erase_again(engine: AsyncEngine, made: Mapping[int, float]) -> None:
    """Make those of these erasures, by mark, that an older database lacks."""
    known = await erasures.every(engine)
    if missed := {mark: at for mark, at in made.items() if at > known.get(mark, 0)}:
        for user_id in await people_with(engine, missed):
            at = missed[mark_of(user_id)]
            await erase_person(Hall(Games(engine), clock=time.time), engine, user_id, at)
        async with engine.begin() as db:
            for mark, at in missed.items():
                await erasures.note(db, mark, at)


@asynccontextmanager
async def opened(url: sa.URL) -> AsyncIterator[AsyncEngine]:
    engine = database.connect(url, patient=True)
    try:
        async with database.explained(url):
            yield engine
    finally:
        await engine.dispose()


async def in_backups(backups: Backups, erase: Callable[[AsyncEngine], Awaitable[None]]) -> list[Path]:
    """Erase in each copy that the bot has made. Gives those in which it could not."""
    missed, daily = [], backups.made()
    for path in (*daily, *backups.set_aside()):
        url = database.file_url(path)
        try:
            if await migrating.known_revision(url) != migrating.revisions()[0]:
                if path not in daily:  # an older bot could not read it upgraded, and that is what it is for
                    missed.append(path)
                    continue
                async with migrating.migrated(url, "head"):
                    pass
            async with opened(url) as engine:
                await erase(engine)
        except DatabaseProblem as problem:
            log.warning("An erasure did not reach %s (%s).", path, describe(problem.__cause__ or problem))
            missed.append(path)
    return missed


async def every_erasure(backups: Backups) -> dict[int, float]:
    """Gather them from the note of the last run, the database and its copies, as far as those can be read."""
    made = list(last_run.read(backups.working_folder).erasures.items())
    for url in (backups.url, *map(database.file_url, (*backups.made(), *backups.set_aside()))):
        with suppress(DatabaseProblem):
            if await migrating.stored_revision(url):
                async with database.reading(url) as db:
                    made += (await erasures.read(db)).items()
    return dict(sorted(made))
