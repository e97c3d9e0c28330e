"""Two tables from one lobby, on the real process."""

import sqlite3
from contextlib import closing

import pytest

from rig.party import Kind, Party, heard
from rig.process import until


@pytest.fixture
async def bot(stage):
    stage.discord.limits.rated, stage.kind = False, Kind(seats=12)
    bot, (party,) = await stage.begin(1), stage.parties
    await heard(stage.discord.slash(party.people[0], party.channel, "new"))
    await until(lambda: party.live)
    for user in party.people[1:]:
        await heard(party.press(user, "join:"))
    await until(lambda: party.live.control("split:"))
    return bot


def threads(stage):
    return [channel for channel in stage.discord.world.channels.values() if channel.thread]


def sql(stage, statement):
    with closing(sqlite3.connect(stage.database.database)) as db, db:
        return db.execute(statement).fetchall()


async def test_a_double_tap_makes_one_thread_and_both_tables_play(stage, bot):
    (first,) = stage.parties
    stage.discord.limits.delay = 0.2
    said = [await heard(click) for click in [first.press(first.people[0], "split:") for _ in range(2)]]
    stage.discord.limits.delay = 0
    assert ["second table is in" in each for each in said] == [True, False]
    (thread,) = threads(stage)
    second = Party(stage.discord, thread, 1, Kind(6))
    first.people, second.people = first.people[:6], first.people[6:]
    stage.parties.append(second)
    await until(lambda: second.live)
    first.approving = second.approving = 1
    await stage.play()
    assert await stage.audit() == []


async def test_a_split_whose_commit_fails_moves_nobody_and_its_thread_is_used_again(stage, bot):
    (party,) = stage.parties
    sql(
        stage,
        "CREATE TRIGGER jam BEFORE INSERT ON seats WHEN (SELECT count(*) FROM tables) > 1"
        " BEGIN SELECT RAISE(ABORT, 'no'); END",
    )
    assert "did not count" in await heard(party.press(party.people[0], "split:"))
    assert sql(stage, "SELECT count(*) FROM seats GROUP BY table_id") == [(10,)]
    sql(stage, "DROP TRIGGER jam")
    await bot.kill()
    await bot.start()
    await stage.quiet(2.5)
    assert threads(stage)[0].id == int(
        (await heard(party.press(party.people[0], "split:"))).split("#")[1][:-2]
    )
    assert sql(stage, "SELECT count(*) FROM seats GROUP BY table_id") == [(6,), (6,)]
