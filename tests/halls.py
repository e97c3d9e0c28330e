"""Fixtures for tests one layer below Discord, on both databases."""

import pytest

from bot.engine import Move
from bot.engine.view import unanswered
from bot.store import database, migrating
from bot.store.games import Games
from bot.tables.hall import Hall
from bot.tables.play import playing
from tests.lobbies import begin, everybody_may_sit, join, open_lobby


@pytest.fixture
async def engine(either_url, migrated):
    url = database.parse_url(either_url)
    await migrating.migrate(url)
    engine = database.connect(url)
    yield engine
    await engine.dispose()


@pytest.fixture
def hall(engine):
    hall = Hall(Games(engine), clock=lambda: 1000.0)
    hall.check = everybody_may_sit
    return hall


@pytest.fixture
def seat_people(hall):
    """Opens a lobby whose players have the user ids 0, 1, 2 and so on."""

    async def seat_people(count, channel_id=2**62):
        table = await open_lobby(hall, 2**61, channel_id, 0)
        for user in range(1, count):
            table = await hall.change(table.id, join(user))
        return table

    return seat_people


@pytest.fixture
def lose_a_game(hall, seat_people):
    """Five people reject every team."""

    async def lose_a_game(channel_id=2**62):
        table = await hall.change((await seat_people(5, channel_id)).id, begin())
        while not table.over:
            kind = table.game.prompt.question.move
            move = Move(unanswered(table.game)[0], kind, (0, 1) if kind == "propose" else ("reject",))
            table = await hall.change(table.id, lambda t, move=move: playing.play(t, move, "person"))
        return table

    return lose_a_game
