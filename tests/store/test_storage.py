import asyncio
from pathlib import Path
from random import Random

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.engine import Refusal
from bot.model.people import Server
from bot.model.place import NO_SERVER
from bot.store import database, migrating, schema
from bot.store.games import Games
from bot.store.heartbeat import Heartbeat
from bot.store.league.seasons import Seasons
from bot.store.league.stats import Stats
from bot.store.past import PastGames
from bot.store.people.erasing import PersonEraser
from bot.store.people.preferences import Preferences
from bot.store.shards import Shards
from bot.tables.hall import Hall
from tests.lobbies import join, open_lobby


async def rows(engine, query):
    async with engine.connect() as db:
        return (await db.execute(query)).all()


async def test_the_migrations_build_the_schema(engine):
    async with engine.connect() as db:
        assert (
            await db.run_sync(lambda c: compare_metadata(MigrationContext.configure(c), schema.metadata))
            == []
        )


async def test_commits_reach_the_disk(engine):
    on_sqlite = {"PRAGMA journal_mode": "wal", "PRAGMA synchronous": 2}
    wanted = on_sqlite if database.is_sqlite(engine.url) else {"SHOW synchronous_commit": "on"}
    for query, value in wanted.items():
        assert await rows(engine, sa.text(query)) == [(value,)]


async def test_the_last_move_stores_each_seats_result_and_snapshots_hold_no_names(engine, lose_a_game):
    table = await lose_a_game()
    seats = schema.seats.c
    results = await rows(engine, sa.select(seats.character, seats.result).order_by(seats.seat))
    evil = ("assassin", "morgana")
    assert results == [(key, "win" if key in evil else "loss") for key in table.game.deal.characters]
    ((snapshot, live),) = await rows(
        engine, sa.select(schema.tables.c.snapshot, schema.tables.c.live_channel_id)
    )
    assert live is None
    assert "P1" not in snapshot


async def test_a_servers_past_is_read_and_a_person_is_erased_from_it(engine, hall, lose_a_game):
    first = await lose_a_game()
    hall.clock = lambda: first.ended_at + 1
    second = await lose_a_game()
    stats, history, server = Stats(engine), PastGames(engine), first.guild_id
    assert sum(tally.games for tally in await stats.tallies(server, 3, 3)) == 2
    assert [standing.games for standing in await Seasons(engine).everybody(server, 1)] == [2] * 5
    assert await history.finished(server, 3, [], 0, 10) == [second.id, first.id]
    assert await history.finished(server, 99, [first.channel_id], 1, 10) == [first.id]

    await PersonEraser(engine).erase(3, 2000)
    assert await stats.tallies(server, 3, 3) == await history.finished(server, 3, [], 0, 10) == []
    assert {standing.user_id for standing in await Seasons(engine).everybody(server, 1)} == {0, 1, 2, 4}
    assert (await hall.games.load(first.id)).game == first.game


async def test_choices_and_the_heartbeat_keep_their_last_value(engine):
    preferences, heartbeat = Preferences(engine), Heartbeat(engine, "bot")
    for dms, pace, now in (("all", "slow", 1.5), ("role", "timed", 1_800_000_000.25)):
        await preferences.choose(2**62, dms=dms)
        await preferences.set_server(2**61, Server("hu", pace))
        await heartbeat.beat(now)
    fresh = Preferences(engine)
    await fresh.load()
    assert fresh.server(2**61) == Server("hu", "timed")
    assert [fresh.person(user).dms for user in (1, 2**62)] == [None, "role"]
    assert await heartbeat.last() == 1_800_000_000.25


async def test_each_table_belongs_to_the_shard_that_discord_gives_its_server(engine, hall):
    servers = [Random(seed).getrandbits(62) for seed in range(20)]
    for number, server in enumerate(servers, 1):
        await open_lobby(hall, server, number, number, "Host")
    for shard in range(3):
        own, _ = await Games(engine, Shards(3, (shard,))).live()
        assert {table.guild_id for table in own} == {s for s in servers if (s >> 22) % 3 == shard}


async def test_a_table_locked_by_another_program_takes_no_move_and_then_plays_on(engine, hall, seat_people):
    table, other = await seat_people(1), database.connect(engine.url)
    async with other.connect() as db:
        await db.execute(schema.tables.update().values(finished=False))
        with pytest.raises(database.FAILED):
            await hall.change(table.id, join(1))
    await other.dispose()
    assert await hall.get(table.id) == await hall.games.load(table.id) == table
    assert len((await hall.change(table.id, join(1))).seats) == 2


async def test_a_database_from_a_newer_version_is_refused_untouched(engine):
    async with engine.begin() as db:
        await db.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    await engine.dispose()
    before = {path: path.read_bytes() for path in Path().iterdir()}
    with pytest.raises(database.DatabaseProblem, match="newer_database"):
        await migrating.migrate(engine.url)
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
    assert await rows(engine, sa.text("SELECT * FROM alembic_version")) == [("9999",)]


async def test_shards_that_start_together_migrate_in_turn(postgres_url):
    url = database.parse_url(postgres_url)
    await asyncio.gather(*(migrating.migrate(url) for _ in range(3)))
    assert await migrating.stored_revision(url) == migrating.revisions()[0]


async def test_a_sqlite_file_is_backed_up_before_a_migration_and_only_then(sqlite_url):
    url = database.parse_url(sqlite_url)
    async with migrating.migrated(url, "0001") as db:
        await db.execute(sa.text("INSERT INTO tables VALUES (1, 1, 2, 3, 3, 0, NULL, false, 'kept')"))
    for _ in range(2):
        await migrating.migrate(url)
    (backup,) = map(database.file_url, Path().glob("*.bak"))
    for copy, revision in ((backup, "0001"), (url, migrating.revisions()[0])):
        async with database.reading(copy) as db:
            assert await migrating.revision_of(db) == revision
            assert await db.scalar(sa.select(schema.tables.c.snapshot)) == "kept"


async def test_a_database_that_takes_no_writes_is_noticed_at_start_up(engine):
    async with engine.begin() as db:
        jam = "CREATE TRIGGER jam BEFORE INSERT ON heartbeats BEGIN SELECT RAISE(ABORT, 'no'); END"
        freeze = f"ALTER DATABASE {engine.url.database} SET default_transaction_read_only = on"
        await db.execute(sa.text(jam if database.is_sqlite(engine.url) else freeze))
    with pytest.raises(database.DatabaseProblem, match="unusable_"):
        await migrating.migrate(engine.url)


async def test_a_migration_that_fails_changes_nothing_and_leaves_no_backup(sqlite_url):
    url = database.parse_url(sqlite_url)
    async with migrating.migrated(url, "0001") as db:
        await db.execute(sa.text("CREATE TABLE heartbeats (in_the_way INTEGER)"))
    with pytest.raises(database.DatabaseProblem, match="unusable_database"):
        await migrating.migrate(url)
    async with database.reading(url) as db:
        assert await migrating.revision_of(db) == "0001"
        assert "ratings" not in await db.run_sync(lambda sync: sa.inspect(sync).get_table_names())
    assert list(Path().iterdir()) == [Path("avalon.db")]


async def test_a_table_whose_commit_went_unheard_is_found_at_the_next_try(hall):
    unheard = await open_lobby(Hall(hall.games, hall.clock), 1, 5, 0)
    with pytest.raises(Refusal, match="channel_taken"):
        await open_lobby(hall, 1, 5, 0, "P0")
    assert hall.live() == [unheard]


async def test_tables_in_dms_share_no_quota_and_fall_to_the_first_shard(hall, engine, monkeypatch):
    monkeypatch.setattr("bot.tables.hall.TABLES_PER_SERVER", 1)
    tables = [await open_lobby(hall, NO_SERVER, channel, channel) for channel in (1, 2)]
    await open_lobby(hall, 2**22, 3, 3)
    with pytest.raises(Refusal, match="too_many_tables"):
        await open_lobby(hall, 2**22, 4, 4)
    own, _ = await Games(engine, Shards(2, (0,))).live()
    assert {table.place for table in own} == {table.place for table in tables}
