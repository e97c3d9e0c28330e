import pytest

from bot.store import database, migrating
from bot.store.games import Games
from bot.store.table import Seat
from bot.tables import lobby
from bot.tables.hall import Hall


@pytest.fixture
async def engine():
    url = database.parse_url("sqlite:///avalon.db")
    await migrating.migrate(url)
    engine = database.connect(url)
    yield engine
    await engine.dispose()


@pytest.fixture
def hall(engine):
    return Hall(Games(engine), clock=lambda: 1000.0)


@pytest.fixture
def seat_people(hall):
    """Opens a lobby whose players have the user ids 0, 1, 2 and so on."""

    async def seat_people(count, channel_id=2**62):
        table = await hall.open(hall.draft(2**61, channel_id, Seat(0, "P0")))
        for user in range(1, count):
            table = await hall.change(table.id, lambda t, user=user: lobby.join(t, Seat(user, f"P{user}")))
        return table

    return seat_people
