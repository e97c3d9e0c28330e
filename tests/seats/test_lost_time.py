"""A clock runs only while its players can see the prompt and answer it."""

from datetime import timedelta

import discord
import pytest

from tests.clock import DAY, HOUR, MINUTE, seconds_left, wait
from tests.club import labels
from tests.delivery.test_recovery import delete, sql
from tests.scenario import Scenario


def set_the_clock(monkeypatch, seconds):
    """The system's clock alone. Timers go by another."""
    utcnow = discord.utils.utcnow
    monkeypatch.setattr("discord.utils.utcnow", lambda: utcnow() + timedelta(seconds=seconds))


def deadline_moves():
    return sql("SELECT count(*) FROM moves WHERE mover = 'deadline'")[0][0]


async def assert_runs_out_in(club, seconds):
    await wait(club, seconds - 12)
    assert not deadline_moves()
    await wait(club, 24)
    assert deadline_moves()


async def test_time_that_the_bot_was_down_does_not_count(club):
    table = await club.game(pace="timed")
    await wait(club, MINUTE)
    await club.stop()
    await club.env.advance_time(HOUR)
    await club.restart()
    assert seconds_left(club, table) == pytest.approx(3 * MINUTE, abs=2)
    await club.restart()
    assert seconds_left(club, table) == pytest.approx(3 * MINUTE, abs=2)


async def test_time_without_a_gateway_does_not_count(club):
    table = await club.game(pace="timed")
    await wait(club, MINUTE)
    with club.env._bot_scope():
        club.env.bot.dispatch("disconnect")
    await wait(club, 10 * MINUTE)
    with club.env._bot_scope():
        club.env.bot.dispatch("resumed")
    await wait(club, 1)
    assert seconds_left(club, table) == pytest.approx(3 * MINUTE, abs=3)
    await wait(club, 3 * MINUTE + 3)
    assert "Time ran out" in table.story


@pytest.mark.parametrize("restart", [False, True])
async def test_a_prompt_that_could_not_be_posted_has_its_whole_time_once_it_is(club, restart):
    table = await club.game(pace="timed")
    club.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=503, times=None)
    await table.propose()
    await wait(club, 20 * MINUTE)
    assert not deadline_moves()
    club.env.backend.faults.clear()
    if restart:
        await club.restart()
    while "Approve" not in labels(table.live):
        await wait(club, 10)
    assert seconds_left(club, table) == pytest.approx(4 * MINUTE, abs=12)


async def test_a_reminder_that_could_not_be_posted_stops_the_clock_across_a_restart(club):
    table = await club.game(pace="timed")
    club.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=503, times=None)
    await wait(club, 10 * MINUTE)
    club.env.backend.faults.clear()
    await club.restart()
    await assert_runs_out_in(club, MINUTE)


async def test_a_frozen_process_gives_the_time_back(club):
    """Both clocks jump, and every timer is late."""
    table = await club.game_at(Scenario().send(0, 3).state, pace="timed")
    club.env._move_clock(club.env._virtual_time + 130)
    await club.env.settle()
    assert seconds_left(club, table) == pytest.approx(2 * MINUTE, abs=3)
    await assert_runs_out_in(club, 2 * MINUTE)


async def test_a_short_freeze_across_a_slow_games_deadline_is_noticed_too(club):
    table = await club.game(pace="slow")
    await wait(club, 2 * MINUTE)
    await table.propose()  # so that the deadline falls between two hourly beats
    await wait(club, DAY - 90, step=6 * HOUR)
    club.env._move_clock(club.env._virtual_time + 10 * MINUTE)
    await wait(club, MINUTE)
    assert not deadline_moves()


@pytest.mark.parametrize("seconds", [-2 * HOUR, 2 * HOUR])
@pytest.mark.parametrize("then_a_move", [False, True])
async def test_setting_the_systems_clock_neither_adds_time_nor_takes_any(
    club, monkeypatch, seconds, then_a_move
):
    table = await club.game(pace="timed")
    await wait(club, MINUTE)
    set_the_clock(monkeypatch, seconds)
    if then_a_move:
        await table.propose()
    await assert_runs_out_in(club, 4 * MINUTE if then_a_move else 3 * MINUTE)


@pytest.mark.parametrize(("started", "warning", "grace"), [(False, 5 * HOUR, HOUR), (True, 6 * DAY, DAY)])
async def test_a_warned_table_keeps_its_grace_while_the_bot_is_down(club, started, warning, grace):
    table = await (club.game() if started else club.lobby())
    await club.env.advance_time(warning + 1)
    await club.stop()
    await club.env.advance_time(2 * grace)
    await club.restart()
    await club.env.advance_time(grace - 20)
    assert not (await table.stored()).over
    await club.env.advance_time(40)
    stored = await table.stored()
    assert (stored.played_out if started else stored.closed) == "idle"


async def test_a_nudge_that_nobody_saw_gives_no_right_to_a_hand_over(club):
    table = await club.game_at(Scenario(leader=1).state)
    club.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=503, times=None)
    await table.more(table.host, "Nudge who is late")
    await wait(club, 5 * MINUTE)
    assert "Hand to a computer: Bob" not in labels(await table.click(table.host, "More"))
    club.env.backend.faults.clear()
    await table.slash(table.host, "status")
    assert "Hand to a computer: Bob" not in labels(await table.click(table.host, "More"))
    await wait(club, MINUTE + 5)
    assert "Hand to a computer: Bob" in labels(await table.click(table.host, "More"))


async def test_the_clock_waits_for_a_deleted_message_to_come_back(club):
    table = await club.game(pace="timed")
    for _ in range(2):
        await delete(club, table, table.live)
    await wait(club, 31)
    assert seconds_left(club, table) == pytest.approx(4 * MINUTE, abs=4)


async def test_the_clock_stops_while_the_database_takes_no_writes(club):
    await club.game(pace="timed")
    await wait(club, 15)
    sql("CREATE TRIGGER jam BEFORE UPDATE ON heartbeats BEGIN SELECT RAISE(ABORT, 'jammed'); END")
    await wait(club, 6 * MINUTE)
    sql("DROP TRIGGER jam")
    await assert_runs_out_in(club, 4 * MINUTE - 15)


async def test_the_clock_stops_while_discord_has_lost_the_server(club):
    await club.game(pace="timed")
    guild = club.env.bot.get_guild(club.guild.id)
    for event, seconds in (("guild_unavailable", 10 * MINUTE), ("guild_available", 1)):
        guild.unavailable = event == "guild_unavailable"
        with club.env._bot_scope():
            club.env.bot.dispatch(event, guild)
        await wait(club, seconds)
    await assert_runs_out_in(club, 4 * MINUTE)


async def test_the_clock_stops_while_the_thread_is_locked(club):
    await club.game(pace="timed", channel=(channel := await club.thread()))
    thread = club.env.bot.get_channel(channel.id)
    await thread.edit(locked=True)
    await wait(club, 6 * MINUTE)
    await thread.edit(locked=False)
    await assert_runs_out_in(club, 4 * MINUTE)


async def test_an_archived_thread_is_reopened_while_a_deadline_runs(club):
    timed, relaxed = [
        await club.game(pace=pace, channel=await club.thread()) for pace in ("timed", "relaxed")
    ]
    since = len(club.env.http_requests)
    for table in (timed, relaxed):
        await club.env.bot.get_channel(table.channel.id).edit(archived=True)
    await club.env.settle()
    assert [call.path for call in club.calls("POST", "/messages", since)] == [
        f"/channels/{timed.channel.id}/messages"
    ]


async def test_a_table_that_stays_stopped_changes_no_other_tables_clock_at_a_restart(club):
    stuck, other = await club.game(pace="timed"), await club.game(pace="slow")
    club.env.inject_error(
        "POST", f"/channels/{stuck.channel.id}/messages", status=403, code=50013, times=None
    )
    await wait(club, 3 * HOUR, step=HOUR)
    await club.stop()
    club.env.backend.faults.clear()
    await club.restart()
    assert seconds_left(club, other) == pytest.approx(21 * HOUR, abs=10)
    await assert_runs_out_in(club, MINUTE)


async def test_a_table_that_cannot_be_warned_closes_after_a_month(club):
    table = await club.lobby(channel=await club.thread())
    await club.env.bot.get_channel(table.channel.id).edit(locked=True)
    for days, over in ((29, False), (2, True)):
        club.env._move_clock(club.env._virtual_time + days * DAY)
        await wait(club, 11 * MINUTE)
        assert (await table.stored()).over == over


async def test_an_old_copy_that_cannot_be_deleted_stops_no_clock(club):
    table = await club.game(pace="timed")
    club.env.inject_error("DELETE", "/channels/*", status=503, times=None)
    await table.slash(table.host, "status")
    await assert_runs_out_in(club, 4 * MINUTE)


@pytest.mark.parametrize(("down", "edits"), [(MINUTE, 0), (5 * HOUR, 1)])
async def test_a_prompts_dm_is_edited_only_when_its_deadline_has_moved_far(club, down, edits):
    table = await club.game(pace="slow")
    await club.stop()
    await club.env.advance_time(down)
    await club.restart()
    prompt = table.dms(await table.leader())[-1]
    assert len(club.calls("PATCH", f"/messages/{prompt.id}")) == edits
