import shutil
from pathlib import Path

import pytest

from bot.store import database, migrating
from bot.store.upkeep.guard import Guard
from tests.frozen.files import unpack
from tests.lobbies import join

pytestmark = pytest.mark.parametrize("either_url", ["sqlite"], indirect=True)
JOIN = join(9)


@pytest.fixture
async def guard(engine):
    guard = Guard(engine)
    await guard.start()
    return guard


def damage(path):
    whole = Path(path).read_bytes()
    with Path(path).open("r+b") as file:
        file.seek(len(whole) // 2)
        file.write(b"x" * (len(whole) // 2))


@pytest.mark.parametrize("name", ["avalon.db", "avalon.db-wal", "avalon.db-shm"])
async def test_nothing_counts_while_a_file_is_away_and_play_goes_on_when_it_is_back(
    guard, hall, seat_people, name
):
    table = await seat_people(2)
    Path(name).rename("away")
    with pytest.raises(database.FAILED):
        await hall.change(table.id, JOIN)
    assert guard.look().key == "database_gone"
    assert guard.look() is None  # the host is told once

    Path("away").rename(name)
    assert len((await hall.change(table.id, JOIN)).seats) == 3


async def test_another_file_in_its_place_is_not_taken_for_it_by_a_new_connection(engine, guard, seat_people):
    await engine.dispose()
    await seat_people(1, channel_id=1)
    await engine.dispose()
    Path(shutil.copy("avalon.db", "other.db")).replace("avalon.db")
    with pytest.raises(database.FAILED):
        await seat_people(1, channel_id=2)


async def test_once_damage_is_met_nothing_more_counts(engine, guard, hall, seat_people):
    table = await seat_people(2)
    await engine.dispose()
    damage("avalon.db")
    with pytest.raises(database.FAILED):
        await hall.games.load(table.id)
    assert guard.look().key == "damaged_while_running"
    with pytest.raises(database.FAILED):
        await hall.change(table.id, JOIN)


async def test_a_damaged_database_does_not_start(either_url):
    url = database.file_url(unpack("0003"))
    await migrating.migrate(url)
    damage("frozen.db")
    with pytest.raises(database.DatabaseProblem, match="damaged_database"):
        await migrating.migrate(url)


async def test_a_log_whose_database_was_moved_away_is_not_wiped_by_a_new_one(engine, seat_people):
    await seat_people(2)
    log = Path(shutil.copy("avalon.db-wal", "new.db-wal"))
    with pytest.raises(database.DatabaseProblem, match="stray_log"):
        await migrating.migrate(database.file_url(Path("new.db")))
    assert log.stat().st_size
