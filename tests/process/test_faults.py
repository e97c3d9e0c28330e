"""The short form of benchmarks.faults."""

import sys

import pytest

from bot.cogs.throttle import BURST, PER_SECOND
from rig import faults
from rig.limits import FAULTS


@pytest.fixture(autouse=True)
async def _promises_are_kept(stage):
    yield
    assert await stage.audit() == []


async def test_kills_lose_nothing_and_every_game_finishes(stage):
    await faults.kills(stage, games=5, times=4)
    assert stage.discord.gateway.counts["identify"] > 1
    assert all(party.played for party in stage.parties)


async def test_games_finish_while_calls_fail_and_the_gateway_drops(stage):
    seen = await faults.failing_calls(stage, games=4)
    assert set(seen["failed_calls"]) == set(FAULTS)
    assert seen["gateway"]["resume"] > 0
    assert seen["gateway"]["identify"] == 1


async def test_a_table_catches_up_by_itself_after_an_outage_and_retries_back_off(stage):
    first, *later = (await faults.outage(stage, seconds=5))["seconds_between_tries"]
    assert first >= 2
    assert all(gap >= 6 for gap in later)


async def test_a_channel_that_refuses_is_not_hammered_and_catches_up_when_it_may(stage):
    seen = await faults.lost_permissions(stage, seconds=3)
    assert seen["refused_calls"] == 1 < seen["clicks"]
    assert seen["picture_is_back"]


async def test_a_game_goes_on_in_an_archived_thread(stage):
    assert (await faults.archived_thread(stage, games=1))["refused_edits"] > 0


@pytest.mark.parametrize(
    "fault",
    [
        pytest.param(faults.full, marks=pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")),
        faults.locked,
    ],
)
async def test_a_move_that_cannot_be_saved_does_not_count_and_play_goes_on(stage, fault):
    assert await faults.failing_database(stage, 2, fault) == {"told_it_did_not_count": 2, "agreeing": 2}


async def test_a_spammer_is_slowed_and_other_tables_play_on(stage):
    seen = await faults.spam(stage, games=1, per_second=40)
    assert BURST / 2 < seen["served"] <= BURST + PER_SECOND * seen["seconds"] < seen["sent"]
    assert seen["others_unanswered"] == 0
