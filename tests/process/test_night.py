"""Several tables from one lobby, on the real process."""

import sqlite3
from contextlib import closing

import pytest

from rig import night
from rig.party import heard

pytestmark = pytest.mark.long


async def test_a_night_goes_on_through_kills_during_seating(stage):
    stage.discord.limits.rated = False
    seen = await night.rounds(stage, 16, 3, kills=True)
    assert (seen["sound"], seen["sat_out"], seen["threads"]) == (True, [0, 2, 2], 2)
    assert await stage.audit() == []


async def test_a_failed_commit_and_a_double_tap_make_each_thread_once(stage):
    def sql(statement):
        with closing(sqlite3.connect(stage.database.database)) as db, db:
            return db.execute(statement).fetchall()

    evening = await night.open_night(stage, 12)
    host = evening.lobby.people[0]
    await heard(offer := evening.lobby.press(host, "start:"))
    control = offer.answer.control("tables:", ":0:0:0")
    sql(
        "CREATE TRIGGER jam BEFORE INSERT ON seats WHEN (SELECT count(*) FROM tables) > 2"
        " BEGIN SELECT RAISE(ABORT, 'no'); END"
    )
    assert "did not count" in await heard(stage.discord.click(host, offer.answer, control))
    assert sql("SELECT count(*) FROM seats GROUP BY table_id") == [(10,)]
    sql("DROP TRIGGER jam")
    await stage.processes[0].kill()
    await stage.processes[0].start()
    await stage.quiet(2.5)
    said = [
        await heard(click) for click in [stage.discord.click(host, offer.answer, control) for _ in range(2)]
    ]
    assert ["are dealt" in each for each in said] == [True, False]
    assert (len(evening.threads), sql("SELECT count(*) FROM seats GROUP BY table_id")) == (2, [(6,), (6,)])
