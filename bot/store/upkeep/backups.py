"""The daily copies of a SQLite database."""

import glob
import re
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from bot.store import database
from bot.store.upkeep import copying, files

_TIME = "%Y%m%d-%H%M%S"


class Backups(NamedTuple):
    url: sa.URL
    chosen_folder: Path | None
    most: int

    @property
    def are_made(self) -> bool:
        return self.most > 0 and database.is_sqlite(self.url)

    @property
    def folder(self) -> Path:
        return (self.chosen_folder or files.path_of(self.url).with_name("backups")).resolve()

    def made(self) -> dict[Path, float]:
        """Give each copy with its time, oldest first. Other files in the folder are not ours to touch."""
        name = re.compile(re.escape(files.path_of(self.url).stem) + r"-(\d{8}-\d{6})\.db")
        paths = sorted(self.folder.glob("*.db")) if database.is_sqlite(self.url) else []
        return {
            path: datetime.strptime(found[1], _TIME).replace(tzinfo=UTC).timestamp()
            for path in paths
            if (found := name.fullmatch(path.name))
        }

    def set_aside(self) -> list[Path]:
        """List the copies that an upgrade or a restore has left beside the database."""
        path = files.beside(self.url)
        return sorted(
            path.parent.glob(f"{glob.escape(path.name)}.*.bak"), key=lambda copy: copy.stat().st_mtime
        )

    async def make(self, now: float) -> Path:
        """An old copy goes only once the new one is whole."""
        self.folder.mkdir(mode=0o700, exist_ok=True)
        path = (
            self.folder
            / f"{files.path_of(self.url).stem}-{datetime.fromtimestamp(now, UTC).strftime(_TIME)}.db"
        )
        await copying.back_up(self.url, path)
        for old in [other for other in self.made() if other != path][::-1][self.most - 1 :]:
            old.unlink()
        return path
