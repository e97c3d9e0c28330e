"""The short form of benchmarks.faults."""

import sqlite3
import sys
from contextlib import closing

import pytest

from rig import faults
from rig.party import QUESTING, VOTING, Kind, heard
from rig.process import until

pytestmark = pytest.mark.long


@pytest.fixture(autouse=True)
async def _promises_are_kept(stage):
    stage.kind = Kind(pace="timed")
    yield
    assert await stage.audit() == []


def assert_sound(seen):
    assert seen["sound"], seen


async def test_kills_lose_nothing_and_every_game_finishes(stage):
    assert_sound(await faults.kills(stage, games=5, times=4))


async def test_a_prompt_that_a_kill_left_unknown_becomes_its_result_and_is_no_stray_copy(stage):
    bot, (party,) = await stage.begin(1), stage.parties
    await stage.play(VOTING)
    await stage.quiet()
    await bot.kill()
    with closing(sqlite3.connect(stage.database.database)) as db, db:
        db.execute("UPDATE cursors SET cursor = json_remove(cursor, '$.message_id')")
    ballot, party.channel.forbidden = party.live, True
    await bot.start()
    for user in party.people:
        party.channel.forbidden = user != party.people[-1]
        await heard(party.press(user, "act:", ":approve"))
    await until(lambda: party.shows(QUESTING))
    await stage.quiet()
    assert "approved 5–0" in ballot.text
    await stage.play()


async def test_games_finish_while_calls_fail_and_the_gateway_drops(stage):
    assert_sound(await faults.failing_calls(stage, games=4))


async def test_a_table_catches_up_by_itself_after_an_outage_and_retries_back_off(stage):
    assert_sound(await faults.outage(stage, seconds=5))


async def test_a_channel_that_refuses_is_not_hammered_and_catches_up_when_it_may(stage):
    assert_sound(await faults.lost_permissions(stage, seconds=3))


async def test_a_game_goes_on_in_an_archived_thread(stage):
    assert_sound(await faults.archived_thread(stage, games=2))


@pytest.mark.parametrize(
    "fault",
    [
        pytest.param(faults.full, marks=pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")),
        faults.locked,
    ],
)
async def test_a_move_that_cannot_be_saved_does_not_count_and_play_goes_on(stage, fault):
    assert_sound(await faults.failing_database(stage, 2, fault))


async def test_a_spammer_is_slowed_and_other_tables_play_on(stage):
    seen = await faults.spam(stage, games=1, per_second=100)
    assert_sound(seen)
    assert 0 < seen["served"] < seen["sent"]
