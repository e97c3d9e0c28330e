import asyncio

import asyncpg
import pytest

from bot.store import database
from bot.store.shards import Shards
from bot.store.upkeep import locks
from rig.limits import Limits
from rig.party import QUESTING, VOTING
from rig.process import until
from rig.stage import open_stage


@pytest.fixture
async def shared(tmp_path, postgres_url):
    """Four tables on PostgreSQL, on shards 0, 1, 0 and 1. Their quest cards all go by DM, so to shard 0."""
    async with open_stage(tmp_path, limits=Limits(per_channel=(5, 1)), url=postgres_url) as stage:
        for _ in range(4):
            party = stage.party()
            party.approving = party.by_dm = 1
        yield stage
        assert await stage.audit() == []


async def two_processes(stage):
    bots = [stage.process(SHARD_COUNT="2", SHARD_IDS=str(shard)) for shard in range(2)]
    await asyncio.gather(*(bot.launch() for bot in bots))
    await until(lambda: len(stage.discord.gateway.online) == 2)
    return bots


async def test_two_processes_share_the_tables_and_each_post_has_one_writer(shared):
    shared.discord.limits.nonce_seconds = 0  # so that a second writer would show
    bots = await two_processes(shared)
    await shared.play()
    assert [party.channel.repeats for party in shared.parties] == [0] * 4
    assert [call.route for call in shared.discord.calls].count("commands") == 1
    assert [await bot.stop() for bot in bots] == [0, 0]
    assert not [line for bot in bots for line in bot.log if "ERROR" in line]


async def test_cards_by_dm_count_while_their_tables_process_is_down(shared):
    _, owner = await two_processes(shared)
    party = shared.parties[1]
    await party.play(QUESTING)
    await shared.quiet()
    await owner.kill()
    while await party.step():
        pass
    assert len((await shared.table(party)).game.results) == 1
    assert party.shows(QUESTING)
    await owner.start()
    await shared.play()


async def test_play_goes_on_after_postgresql_has_dropped_every_connection(shared, postgres_url):
    await shared.process().start()
    await shared.play(VOTING)
    admin = await asyncpg.connect(postgres_url)
    others = "pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    assert await admin.fetch(f"SELECT pg_terminate_backend(pid) FROM {others}")
    await admin.close()
    await shared.play()


async def test_a_shard_has_one_process_even_after_its_lock_was_lost(stage, postgres_url):
    settings = {"DATABASE_URL": postgres_url, "SHARD_COUNT": "2", "SHARD_IDS": "0"}
    first, url = stage.process(**settings), database.parse_url(postgres_url)
    await first.start()
    admin = await asyncpg.connect(postgres_url)
    holder = "pg_stat_activity WHERE datname = current_database() AND application_name LIKE 'avalon lock%'"

    assert await admin.fetch(f"SELECT pg_terminate_backend(pid, 5000) FROM {holder}")
    async with asyncio.timeout(30):
        while not await admin.fetch(f"SELECT 1 FROM {holder}"):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    status, said = await stage.process(**settings).run()
    assert (status, "already running" in said, first.alive) == (1, True, True)
    with pytest.raises(database.DatabaseProblem, match="shard_in_use"):
        async with locks.alone(url, Shards(4, (2,))):
            pass

    first.system.suspend()
    await admin.fetch(f"SELECT pg_terminate_backend(pid, 5000) FROM {holder}")
    await admin.close()
    async with locks.alone(url, Shards(2, (0,))):
        first.system.resume()
        assert await first.ended() == 1
    assert "already running" in first.log[-1]


async def test_one_process_holds_several_shards_on_sqlite(stage):
    stage.party(), stage.party()
    await stage.process(SHARD_COUNT="2").start()
    await until(lambda: len(stage.discord.gateway.online) == 2)
    await stage.play()
    assert await stage.audit() == []
