"""What has run in this folder. It is kept outside the database, to know when that is missing or set back."""

from pathlib import Path

import msgspec
import sqlalchemy as sa
from filelock import FileLock

from bot.store import database
from bot.store.database import DatabaseProblem
from bot.store.upkeep import application, files, progress

NAME = ".avalon-last-run.json"


class Run(msgspec.Struct):
    where: str  # its database
    generation: int


class LastRuns(msgspec.Struct):
    runs: dict[int, Run] = {}  # by Discord application
    erasures: dict[int, float] = {}  # when, by mark
    left: set[str] = set()  # the databases that it ran on before


def read(folder: Path) -> LastRuns:
    path = folder / NAME
    try:
        return msgspec.json.decode(path.read_bytes(), type=LastRuns)
    except FileNotFoundError:
        return LastRuns()
    except (OSError, msgspec.DecodeError) as error:
        raise DatabaseProblem("unreadable_last_run", where=str(path.resolve()), cause=str(error)) from error


def note(folder: Path, runs: dict[int, Run], erasures: dict[int, float], since: float) -> None:
    """Add to it, and drop the erasures from before `since`. Several processes may share it."""
    with FileLock(folder / f"{NAME}.lock", timeout=5):
        known = read(folder)
        for application_id, run in runs.items():
            last = known.runs.get(application_id, run)
            if run.generation >= last.generation:
                known.runs[application_id], known.left = run, (known.left | {last.where}) - {run.where}
        known.erasures = {mark: at for mark, at in (known.erasures | erasures).items() if at >= since}
        files.replace(folder / NAME, msgspec.json.encode(known))


async def check_is_live(url: sa.URL, folder: Path) -> None:
    """Refuse a database that the bot has left for another, as after a restore."""
    async with database.reading(url) as db:
        own = await progress.read(db) if await progress.is_kept(db) else progress.Progress()
        run = read(folder).runs.get(await application.known(db) or 0)
    if run and run.where != database.where(url) and own.generation < run.generation and not own.is_backup:
        raise DatabaseProblem("left_behind", where=database.where(url), known=run.where)
