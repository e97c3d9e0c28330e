"""Losing a database and getting it back, on the real process."""

import asyncio
import re
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from aiohttp.test_utils import unused_port

from bot.store import database
from bot.store.upkeep import last_run
from rig import faults
from rig.party import QUESTING, VOTING, heard
from rig.process import until
from tests.process.test_files import is_healthy
from tests.process.test_upkeep import contents

pytestmark = pytest.mark.long


@pytest.fixture(autouse=True)
def _quickly(stage):
    stage.discord.limits.rated = False


def backups():
    return sorted(Path("backups").glob("*.db"))


def story(party):
    return "\n".join(post.text for post in party.channel.messages.values())


def files_with(word):
    return [path for path in Path().rglob("*") if path.is_file() and word.encode() in path.read_bytes()]


async def erase(stage, party, user):
    asked = stage.discord.slash(user, party.channel, "forget")
    await heard(asked)
    assert "You are erased" in await heard(
        stage.discord.click(user, asked.answer, asked.answer.control("forget"))
    )


async def test_the_drill(stage, avalon):
    bot, (early, late) = await stage.begin(2), stage.parties
    early.approving = late.approving = 1
    await late.play(QUESTING)
    await early.play()
    await until(backups)
    await late.play()
    gone = early.people[1]
    await erase(stage, early, gone)
    assert files_with(f"Player {gone % 10000}") == []
    before = await contents(f"sqlite:///{backups()[0]}")
    assert (len(before["rated_games"]), len(before["ratings"])) == (1, 4)
    await bot.stop()

    for path in Path().glob("avalon.db*"):
        path.unlink()
    status, said = await stage.process().run()
    assert (status, Path("avalon.db").exists(), (await avalon("check")).exit_code) == (1, False, 1)
    restored = await avalon("restore", re.search('avalon restore "(.*)"', said)[1])
    assert str(Path("avalon.db").resolve()) in restored.stdout

    await bot.start()
    await until(lambda: late.shows(QUESTING))
    assert "restored from a backup" in story(late)
    assert "restored from a backup" not in story(early)
    late.forget_moves()
    async with asyncio.timeout(60):
        while late.live.control("act:"):
            await late.step() or await asyncio.sleep(0.05)
    after = await contents("sqlite:///avalon.db")
    assert (await stage.table(late)).finished
    assert (after["rated_games"], after["ratings"]) == (before["rated_games"], before["ratings"])
    assert str(gone) not in str(after)
    listed = (await avalon("servers")).stdout
    assert re.search(rf"{early.channel.server} +1 +0", listed)
    assert backups()[0].name in listed


@pytest.mark.parametrize("how", ["cp", "restore"])
async def test_however_a_copy_is_put_back_its_game_is_unrated_and_nobody_erased_returns(stage, avalon, how):
    url = "sqlite:///avalon.db"
    bot, (party,) = await stage.begin(1), stage.parties
    await stage.play(VOTING)
    await bot.stop()
    shutil.copy("avalon.db", "mine.db")
    await bot.start()
    party.approving = 1
    await stage.play()
    await erase(stage, party, party.people[1])
    await bot.kill()
    if how == "cp":
        for path in Path().glob("avalon.db*"):
            path.unlink()
        shutil.copy("mine.db", "avalon.db")
    else:
        assert "set aside" in (await avalon("restore", "mine.db", DATABASE_URL=url)).stdout
    await bot.start()
    await until(lambda: party.shows(VOTING))
    assert "not rated" in story(party)
    assert str(party.people[1]) not in str(await contents(url))
    asked = stage.discord.slash(party.people[0], party.channel, "end")
    await heard(asked)
    assert "Ended" in await heard(
        stage.discord.click(party.people[0], asked.answer, asked.answer.control("end"))
    )


async def test_a_restore_replaces_everything_or_nothing(stage, avalon, either_url):
    stage.database = database.parse_url(either_url)
    party, bot = stage.party(), stage.process(DATABASE_URL=either_url, BACKUP_COUNT="0")
    await bot.start()
    await stage.play(VOTING)
    assert (await avalon("backup", "copy.db", DATABASE_URL=either_url)).exit_code == 0
    await stage.play(QUESTING)
    assert "Stop it first" in (await avalon("restore", "copy.db", DATABASE_URL=either_url)).stderr
    await bot.kill()
    latest = await contents(either_url)
    Path("cut.db").write_bytes(Path("copy.db").read_bytes()[:50_000])
    for name in ("cut.db", "none.db"):
        assert (await avalon("restore", name, DATABASE_URL=either_url)).exit_code == 1
    assert await contents(either_url) == latest

    assert (await avalon("restore", "copy.db", DATABASE_URL=either_url)).exit_code == 0
    (aside,) = Path().glob("avalon.db.replaced-*.bak")
    assert (await contents(f"sqlite:///{aside}"))["moves"] == latest["moves"]
    assert (await stage.table(party)).game.prompt.question.move == "vote"


async def test_an_empty_database_is_begun_only_on_purpose(stage, avalon):
    bot = await stage.begin(1)
    await stage.play(VOTING)
    await bot.stop()
    status, said = await stage.process(DATABASE_URL="sqlite:///other.db").run()
    assert (status, "last ran on" in said, Path("other.db").exists()) == (1, True, False)
    assert "has games" in (await avalon("new-database")).stderr
    assert (await avalon("new-database", DATABASE_URL="sqlite:///other.db")).exit_code == 0
    await stage.process(DATABASE_URL="sqlite:///other.db").start()


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
async def test_a_full_disk_is_not_called_healthy_or_blamed_on_discord(stage):
    party, port = stage.party(), unused_port()
    bot = stage.process(MONITOR_PORT=str(port))
    await bot.start()
    await stage.play(VOTING)
    await stage.quiet()
    with faults.full(stage, bot):
        assert not await is_healthy(port)
        assert "My database is not working" in await heard(
            stage.discord.slash(party.people[0], party.channel, "status")
        )
    assert await is_healthy(port)


async def test_clicks_that_queue_behind_a_stuck_database_are_refused_together(stage):
    bot, (party,) = await stage.begin(1), stage.parties
    await stage.play(VOTING)
    await stage.quiet()
    with faults.locked(stage, bot):
        votes = [party.press(user, "act:", ":approve") for user in party.people]
        await until(lambda: all(vote.said for vote in votes))
    assert all("did not count" in vote.said for vote in votes)
    assert sum(line.endswith("the change before it failed") for line in bot.log) == 4


async def test_an_erasure_beside_a_reader_is_finished_once_that_is_done(stage):
    await stage.begin(1)
    (party,) = stage.parties
    await stage.play(VOTING)
    name = f"Player {party.people[1] % 10000}"
    with closing(sqlite3.connect("avalon.db")) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM seats").fetchall()
        await erase(stage, party, party.people[1])
        assert "Your vote" in await heard(party.press(party.people[0], "act:", ":approve"))
    await until(lambda: not files_with(name))


async def test_a_file_that_the_bot_has_left_is_refused_and_erasure_reaches_it(stage, avalon):
    bot, (party,), moved = await stage.begin(1), stage.parties, {"DATABASE_URL": "sqlite:///sub/new.db"}
    party.approving = 1
    await stage.play()
    await until(backups)
    await bot.stop()
    Path("sub").mkdir()
    await avalon("copy-database", str(backups()[0]), "sub/new.db")
    bot = stage.process(**moved)
    await bot.start()
    await bot.stop()
    status, said = await stage.process().run()
    assert (status, "new.db" in said, (await avalon("check")).exit_code) == (1, True, 1)
    await avalon("erase-user", str(party.people[1]), "--yes", **moved)
    assert files_with(f"Player {party.people[1] % 10000}") == []


async def test_a_restore_without_the_note_brings_nobody_back_and_copies_alone_can_be_erased(stage, avalon):
    bot, (party,) = await stage.begin(1), stage.parties
    await avalon("backup", "empty.db")
    await stage.play(VOTING)
    await avalon("backup", "copy.db")
    gone, later = party.people[1:3]
    await erase(stage, party, gone)
    await bot.stop()
    Path(last_run.NAME).unlink()
    await avalon("restore", "copy.db")
    assert str(gone) not in str(await contents("sqlite:///avalon.db"))
    await avalon("restore", "empty.db")
    assert (await avalon("erase-user", str(later), "--yes")).exit_code == 0
    assert files_with(f"Player {later % 10000}") == [Path("copy.db")]
