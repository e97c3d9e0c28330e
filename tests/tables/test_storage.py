import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.engine import Move
from bot.engine.view import unanswered
from bot.store import database, migrating, schema
from bot.tables import lobby, playing


async def rows(engine, query):
    async with engine.connect() as db:
        return (await db.execute(query)).all()


async def test_the_migrations_build_the_schema(engine):
    async with engine.connect() as db:
        assert (
            await db.run_sync(lambda c: compare_metadata(MigrationContext.configure(c), schema.metadata))
            == []
        )


async def test_sqlite_commits_reach_the_disk(engine):
    assert await rows(engine, sa.text("PRAGMA journal_mode")) == [("wal",)]
    assert await rows(engine, sa.text("PRAGMA synchronous")) == [(2,)]


async def test_the_last_move_stores_each_seats_result_and_snapshots_hold_no_names(engine, hall, seat_people):
    table = await hall.change((await seat_people(5)).id, lambda t: lobby.begin(t, 0))
    while not table.over:
        kind = table.game.prompt.question.move
        move = Move(unanswered(table.game)[0], kind, (0, 1) if kind == "propose" else ("reject",))
        table = await hall.change(table.id, lambda t, move=move: playing.play(t, move, "person"))

    seats = schema.seats.c
    results = await rows(engine, sa.select(seats.character, seats.result).order_by(seats.seat))
    evil = ("assassin", "morgana")
    assert results == [(key, "win" if key in evil else "loss") for key in table.game.deal.characters]
    ((snapshot, live),) = await rows(
        engine, sa.select(schema.tables.c.snapshot, schema.tables.c.live_channel_id)
    )
    assert live is None
    assert "P1" not in snapshot


async def test_a_database_from_a_newer_version_is_refused(engine):
    async with engine.begin() as db:
        await db.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(database.DatabaseProblem, match="newer_database"):
        await migrating.migrate(engine.url)
    assert await rows(engine, sa.text("SELECT * FROM alembic_version")) == [("9999",)]


async def test_a_database_that_takes_no_writes_is_noticed_at_start_up(engine):
    async with engine.begin() as db:
        jam = "CREATE TRIGGER jam BEFORE UPDATE ON alembic_version BEGIN SELECT RAISE(ABORT, 'no'); END"
        await db.execute(sa.text(jam))
    with pytest.raises(database.DatabaseProblem, match="unusable_database"):
        await migrating.migrate(engine.url)
