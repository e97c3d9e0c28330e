"""The daily copies of a SQLite database."""

import glob
import re
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from bot.store import database, migrating
from bot.store.database import DatabaseProblem
from bot.store.upkeep import copying, files, last_run, overview, progress

_TIME = "%Y%m%d-%H%M%S"
_NAME = re.compile(r"avalon-(\d+)-(\d{8}-\d{6})\.db")


class Backups(NamedTuple):
    url: sa.URL
    chosen_folder: Path | None
    most: int
    working_folder: Path = Path()  # which has the note of the last run
    application_id: int = 0  # once it is known

    @property
    def are_made(self) -> bool:
        return self.most > 0 and database.is_sqlite(self.url)

    @property
    def folder(self) -> Path:
        return (self.chosen_folder or files.path_of(self.url).with_name("backups")).resolve()

    @property
    def _earlier(self) -> list["Backups"]:
        """Those of the SQLite files that the bot ran on before this database."""
        left = last_run.read(self.working_folder).left - {database.where(self.url)}
        return [self._replace(url=database.file_url(Path(where))) for where in left if "://" not in where]

    def made(self) -> dict[Path, float]:
        """Give each copy with its time, oldest first. Other files, another bot's too, are left alone."""
        ours = {*last_run.read(self.working_folder).runs, self.application_id} - {0}
        folders = {each.folder for each in (self, *self._earlier) if database.is_sqlite(each.url)}
        times = {
            path: datetime.strptime(found[2], _TIME).replace(tzinfo=UTC).timestamp()
            for folder in folders
            for path in folder.glob("*.db")
            if (found := _NAME.fullmatch(path.name)) and (int(found[1]) in ours or not ours)
        }
        return dict(sorted(times.items(), key=lambda copy: copy[1]))

    def set_aside(self) -> list[Path]:
        """List the copies that an upgrade, a restore or a move has left, oldest first."""
        earlier = [files.path_of(each.url) for each in self._earlier]
        copies = [path for path in earlier if path.is_file()]
        for path in {files.beside(self.url), *earlier}:
            copies += path.parent.glob(f"{glob.escape(path.name)}.*.bak")
        return sorted(copies, key=lambda copy: copy.stat().st_mtime)

    async def make(self, now: float) -> Path:
        """An old copy goes only once the new one is whole."""
        self.folder.mkdir(mode=0o700, exist_ok=True)
        path = self.folder / f"avalon-{self.application_id}-{datetime.fromtimestamp(now, UTC):{_TIME}}.db"
        await copying.back_up(self.url, path)
        for old in [other for other in self.made() if other != path][::-1][self.most - 1 :]:
            old.unlink()
        return path

    async def check_not_lost(self) -> None:
        """Refuse an empty database where there has been a league, and one that was left for another."""
        url, known = self.url, last_run.read(self.working_folder)
        if revision := await migrating.stored_revision(url):
            if database.where(url) in known.left:
                await last_run.check_is_live(url, self.working_folder)
            async with database.reading(url) as db:
                meant = await progress.is_kept(db) and (await progress.read(db)).generation
                if meant or await overview.has_tables(db):
                    return
        where = database.where(url)
        others = [run.where for run in known.runs.values()]
        if others and where not in others:
            raise DatabaseProblem("league_elsewhere", where=where, known=others[0])
        # An upgrade leaves a copy even of a database that has had no game.
        if latest := [*([] if revision else self.set_aside()), *self.made()]:
            raise DatabaseProblem("league_lost_with_backup", where=where, copy=str(latest[-1]))
        if others:
            raise DatabaseProblem("league_lost", where=where)
