"""What a careless host does to a SQLite database's files."""

import asyncio
import os
import sys
from pathlib import Path

import aiohttp
import pytest
from aiohttp.test_utils import unused_port

from bot.store import database, migrating
from bot.store.upkeep import locks
from rig.party import VOTING
from rig.process import until
from tests.frozen.files import unpack

pytestmark = pytest.mark.long


async def is_healthy(port):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/healthz") as response:
        return (await response.json())["database"]


async def vote(party, person):
    click = party.press(party.people[person], "act:", ":approve")
    await until(lambda: click.said)
    return click.said


async def test_no_move_counts_once_the_database_is_removed(stage):
    party, port = stage.party(), unused_port()
    bot = stage.process(MONITOR_PORT=str(port))
    await bot.start()
    await stage.play(VOTING)
    assert (await vote(party, 0)).startswith("Your vote:")
    assert await is_healthy(port)

    for path in list(Path().glob("avalon.db*")):
        path.unlink()
    assert "did not count" in await vote(party, 1)
    assert not await is_healthy(port)
    await until(lambda: any("avalon restore" in line for line in bot.log))
    assert await bot.stop() == 0


async def test_deleting_the_lock_file_leaves_one_bot(stage):
    first, lock = await stage.begin(0), Path("avalon.db.lock")
    lock.unlink()
    status, said = await stage.process().run()
    assert (status, "already running" in said, first.alive) == (1, True, True)

    first.system.suspend()
    lock.unlink()
    async with locks.alone(stage.database):
        first.system.resume()
        assert await first.ended() == 1
    assert "already running" in first.log[-1]


async def as_a_user(*arguments):
    """Root may write to anything, unless it gives up that right."""
    limited = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] if os.geteuid() == 0 else []
    process = await asyncio.create_subprocess_exec(
        *(*limited, sys.executable, "-c", "from bot.cli import app; app()", *arguments),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    said, _ = await process.communicate()
    return process.returncode, said.decode()


async def test_a_backup_in_a_read_only_folder_is_restored():
    folder = Path("old backups #1")
    folder.mkdir()
    backup = unpack("0003", folder / "copy.db")
    await migrating.migrate(database.file_url(backup))  # in WAL mode, as a backup of PostgreSQL is
    backup.chmod(0o400)
    folder.chmod(0o500)
    status, said = await as_a_user("copy-database", str(backup), "restored.db")
    folder.chmod(0o700)
    assert (status, "Copied to" in said) == (0, True), said


@pytest.mark.parametrize("read_only", [["avalon.db"], ["avalon.db-wal", "avalon.db-shm"]])
async def test_the_remedy_for_a_read_only_database_names_every_file(sqlite_url, read_only):
    await migrating.migrate(database.parse_url(sqlite_url))
    for path in map(Path, read_only):
        path.touch()
        path.chmod(0o400)
    before = set(Path().iterdir())
    _, said = await as_a_user("check")
    assert f"runs it: {', '.join(str(Path(name).resolve()) for name in read_only)}\n" in said
    assert set(Path().iterdir()) == before
