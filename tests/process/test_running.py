"""Starting, stopping and watching the real process."""

import asyncio
import json
import os
import re
import sys
from pathlib import Path

import aiohttp
from aiohttp.test_utils import unused_port

from benchmarks.crowd import gather_crowd
from benchmarks.load import calls_per_round, start_up
from rig.faults import locked
from rig.party import PROPOSING, VOTING
from rig.process import until


async def test_a_rejected_token_is_explained_and_not_logged(stage):
    status, said = await stage.process(DISCORD_TOKEN="very.secret.token").run()
    assert status == 1
    assert "rejected DISCORD_TOKEN" in said
    assert f"Database: {stage.database.database}" in said
    assert "very.secret.token" not in said
    assert "Traceback" not in said


async def test_no_network_is_explained(stage):
    stage.discord.port = unused_port()
    status, said = await stage.process().run()
    assert status == 1
    assert "Could not reach" in said
    assert "Traceback" not in said


async def test_sigterm_stops_it_cleanly_even_while_it_cannot_log_in(stage):
    stage.discord.limits.failing, stage.discord.limits.faults = 1, ("429",)
    bot = stage.process()
    await bot.launch()
    await until(lambda: stage.discord.calls)
    assert await bot.stop() == 0
    assert bot.log[-1].endswith("Stopping.")


async def test_sigterm_finishes_the_moves_in_hand_and_the_next_start_posts_nothing(stage):
    bot = await stage.begin(1)
    (party,) = stage.parties
    await stage.play(VOTING)
    await stage.quiet()
    with locked(stage, bot):
        vote = party.press(party.people[0], "act:", ":approve")
        await until(lambda: vote.acknowledged_at)
        stopping = asyncio.create_task(bot.stop())
        await until(lambda: bot.log[-1].endswith("Stopping."))
    assert await stopping == 0
    assert vote.said.startswith("Your vote:")

    before = len(stage.discord.calls)
    await bot.start()
    await stage.quiet()
    assert [call.route for call in stage.discord.calls[before:] if call.channel] == []
    assert not party.waits_for(party.people[0])


async def test_a_second_process_on_one_sqlite_file_is_refused(stage):
    first = await stage.begin(0)
    status, said = await stage.process().run()
    assert status == 1
    assert "already running" in said
    assert first.alive


async def test_nothing_listens_unless_it_is_asked_for(stage):
    bot = await stage.begin(0)
    assert {connection.status for connection in bot.system.net_connections()} == {"ESTABLISHED"}


async def the_images_health_check(port, host=""):
    dockerfile = (Path(__file__).parents[2] / "Dockerfile").read_text()
    _, *arguments = json.loads(re.search(r"HEALTHCHECK.*\n *CMD (.*)", dockerfile)[1])
    env = os.environ | {"MONITOR_PORT": str(port), "MONITOR_HOST": host}
    return await (await asyncio.create_subprocess_exec(sys.executable, *arguments, env=env)).wait()


async def test_health_follows_the_gateway_and_the_database_and_metrics_count(stage):
    party, port = stage.party(), unused_port()
    bot = stage.process(MONITOR_PORT=str(port))
    await bot.start()
    assert [c.laddr for c in bot.system.net_connections() if c.status == "LISTEN"] == [("127.0.0.1", port)]
    await stage.play(VOTING)

    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:

        async def health_becomes(status, **parts):
            async with asyncio.timeout(30):
                while True:
                    async with session.get("/healthz") as response:
                        if (response.status, await response.json()) == (status, parts):
                            return
                    await asyncio.sleep(0.1)

        await health_becomes(200, gateway=True, database=True)
        assert await the_images_health_check(port) == 0
        async with session.get("/metrics") as response:
            metrics = await response.text()
        with locked(stage, bot):
            await health_becomes(503, gateway=True, database=False)
        stage.discord.gateway.down = True
        stage.discord.gateway.drop()
        await health_becomes(503, gateway=False, database=True)
        assert await the_images_health_check(port) == 1

    assert 'avalon_tables{state="game"} 1.0' in metrics
    assert 'avalon_interactions_total{outcome="done"} 8.0' in metrics
    assert not any(str(number) in metrics for number in (party.channel.id, *party.people))


async def test_the_images_health_check_asks_where_the_bot_listens(stage):
    port = unused_port()
    await stage.process(MONITOR_PORT=str(port), MONITOR_HOST="127.0.0.2").start()
    await stage.quiet(2.5)  # discord.py waits two seconds for servers
    checks = (the_images_health_check(*place) for place in ((port, "127.0.0.2"), (port, "0.0.0.0"), ("", "")))
    assert await asyncio.gather(*checks) == [0, 1, 0]


async def test_a_token_that_is_reset_under_the_bot_is_blamed_and_the_restart_waits(stage, tmp_path):
    compose = (Path(__file__).parents[2] / "compose.yaml").read_text()
    command = json.loads(re.search(r"command: (.*)", compose)[1])
    bot = stage.process("bot.cli:app", *command, TMPDIR=str(tmp_path))
    await bot.start()
    await until(lambda: stage.discord.gateway.online)
    await stage.discord.gateway.online[0].close(code=4004)
    assert await bot.ended() == 1
    assert "rejected DISCORD_TOKEN" in bot.log[-1]

    calls = len(stage.discord.calls)
    await bot.launch()
    await until(lambda: "Seconds until this one starts" in bot.log[-1] or len(stage.discord.calls) > calls)
    assert await bot.stop() == 0
    assert len(stage.discord.calls) == calls

    await bot.start()  # a stop that was asked for is no failure
    assert sum("Seconds until" in line for line in bot.log) == 1


async def test_a_long_rate_limit_is_not_sat_out_in_silence(stage):
    stage.discord.limits.overall = (0, 3600)
    status, said = await stage.process().run()
    assert (status, "too many requests" in said) == (1, True)


async def test_a_monitor_port_that_is_taken_is_explained(stage):
    status, said = await stage.process(MONITOR_PORT=str(stage.discord.port)).run()
    assert status == 1
    assert "Change MONITOR_PORT" in said


async def test_a_round_takes_at_most_seven_calls_of_the_global_limit(stage):
    assert 0 < await calls_per_round(stage, pause=0.3) <= 7


async def test_a_restart_after_a_kill_reposts_nothing(stage):
    bot = await gather_crowd(stage, tables=20, stored=100)
    seen = await start_up(stage, bot)
    assert seen["start_up_posts"] == 0
    assert await stage.audit(ended=False) == []


async def test_it_keeps_under_the_global_limit_that_it_is_given(stage):
    stage.discord.limits.overall = (15, 0.5)  # leeway for calls that a busy machine bunches up
    for _ in range(3):
        stage.party()
    await stage.process(DISCORD_RATE_LIMIT="10").start()
    await stage.play(PROPOSING)
    await stage.quiet(1.2)
    assert [call for call in stage.discord.calls if call.status == 429] == []
