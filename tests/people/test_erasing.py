"""avalon erase-server and erase-user."""

import asyncio
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.model.people import Server
from bot.store import schema
from bot.store.people.preferences import Preferences
from bot.store.upkeep import locks
from tests.lobbies import open_lobby

SERVER, OTHER = 2**61, 7


@pytest.fixture
def avalon(either_url):
    async def avalon(*arguments, typed=""):
        arguments, env = list(map(str, arguments)), {"DATABASE_URL": either_url}
        return await asyncio.to_thread(CliRunner().invoke, app, arguments, typed, env, catch_exceptions=False)

    return avalon


async def contents(engine):
    async with engine.connect() as db:
        return {name: set(await db.execute(rows.select())) for name, rows in schema.metadata.tables.items()}


async def test_a_server_is_erased_and_no_other(engine, hall, avalon, lose_a_game, seat_people):
    await open_lobby(hall, OTHER, 1, 1, "Elsewhere")
    await Preferences(engine).set_server(OTHER, Server("hu"))
    others = await contents(engine)
    await lose_a_game()
    await seat_people(2)
    await Preferences(engine).set_server(SERVER, Server("hu"))
    everything = await contents(engine)

    declined = await avalon("erase-server", SERVER, typed="n\n")
    assert "lobbies: 2 (still open: 1), and ratings: 5" in declined.stdout
    assert (await avalon("erase-server", SERVER)).exit_code == 1
    assert "Nothing is stored" in (await avalon("erase-server", 12345, "--yes")).stderr
    async with locks.alone(engine.url):
        assert "already running" in (await avalon("erase-server", SERVER, "--yes")).stderr
    assert await contents(engine) == everything

    assert (await avalon("erase-server", SERVER, typed="y\n")).exit_code == 0
    assert await contents(engine) == others


@pytest.mark.parametrize("either_url", ["sqlite"], indirect=True)
async def test_an_erased_servers_names_are_gone_from_the_files(hall, avalon):
    await open_lobby(hall, SERVER, 1, 1, "Guinevere Smith")
    await avalon("erase-server", SERVER, "--yes")
    assert not [path for path in Path().iterdir() if b"Guinevere Smith" in path.read_bytes()]


async def test_a_person_is_erased_from_past_and_live_tables(hall, avalon, lose_a_game, seat_people):
    past, live = await lose_a_game(), await seat_people(5)
    assert (await avalon("erase-user", 3, typed="n\n")).exit_code == 1
    assert (await avalon("erase-user", 3, "--yes")).exit_code == 0
    for table, seats in ((past, 5), (live, 4)):
        stored = await hall.games.load(table.id)
        assert len(stored.seats) == seats
        assert {seat.name for seat in stored.seats} - {""} == {"P0", "P1", "P2", "P4"}
    assert "Nothing is stored" in (await avalon("erase-user", 3, "--yes")).stderr
