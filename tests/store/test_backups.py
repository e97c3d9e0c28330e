"""The daily backups, and what a person is told while the database fails."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.clock import DAY, HOUR
from tests.club import text


@pytest.fixture
async def club(club, monkeypatch):
    monkeypatch.setenv("BACKUP_COUNT", "2")
    monkeypatch.setenv("BACKUP_FOLDER", "elsewhere")
    await club.restart()
    return club


def backups():
    return sorted(Path("elsewhere").glob("avalon-[0-9][0-9]*.db"))


async def test_backups_begin_with_the_first_game_and_the_latest_are_kept(club):
    await club.env.advance_time(DAY + HOUR)
    assert not Path("elsewhere").exists()
    await club.game()
    await club.env.advance_time(HOUR + 1)
    (first,) = backups()
    Path("elsewhere/avalon-7-20200101-000000.db").touch()  # another bot's
    await club.restart()
    assert backups() == [first]
    for _ in range(3):
        await club.env.advance_time(DAY + 60)
    assert (len(backups()), first.exists(), Path("elsewhere/avalon-7-20200101-000000.db").exists()) == (
        2,
        False,
        True,
    )


async def test_an_erasure_reaches_every_backup_and_leaves_their_games_whole(club):
    table = await club.game(names=["Guinevere Smith", *"BCDE"])
    await club.env.advance_time(HOUR + 1)
    await table.finish()
    await club.env.advance_time(DAY + 60)
    assert [b"Guinevere Smith" in path.read_bytes() for path in backups()] == [True, True]
    await table.click(table.host, "Erase me", await table.slash(table.host, "forget"))
    for path in backups():
        assert b"Guinevere Smith" not in path.read_bytes()
        with closing(sqlite3.connect(path)) as db:
            assert str(table.host.id) not in "".join(db.iterdump())
            assert db.execute("SELECT count(*) FROM seats").fetchone() == (5,)


async def test_a_backup_that_fails_is_logged_and_tried_again(club, errors):
    Path("elsewhere").touch()
    await (await club.game()).finish()
    assert "No backup was made" in errors.pop()
    Path("elsewhere").unlink()
    await club.env.advance_time(HOUR + 1)
    assert backups()


async def test_a_command_that_only_reads_is_not_told_that_it_did_not_count(club, errors):
    table = await club.lobby(1)
    Path("avalon.db").rename("away")
    assert "My database is not working" in text(await table.slash(table.host, "stats"))
    Path("away").rename("avalon.db")
    errors.pop()
