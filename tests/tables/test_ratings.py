"""Ratings while games end at the same moment as each other, or as a recount."""

import asyncio
from functools import partial

import pytest

from bot.engine import Refusal
from bot.store import recounting
from bot.store.erasing import PersonEraser
from bot.store.recounting import Recount
from bot.store.seasons import Seasons
from bot.tables import playing

SERVER = 2**61


async def test_games_that_end_together_begin_one_season_and_all_count(engine, lose_a_game):
    await asyncio.gather(*(lose_a_game(channel) for channel in range(1, 5)))
    seasons = Seasons(engine)
    assert [season.number for season in await seasons.of(SERVER)] == [1]
    standings = await seasons.everybody(SERVER, 1)
    assert [standing.games for standing in standings] == [4] * 5
    await Recount(engine, SERVER, 1).run()
    assert await seasons.everybody(SERVER, 1) == standings


@pytest.mark.parametrize("meanwhile", ["game", "void", "forget"])
async def test_a_recount_takes_in_what_happens_while_it_runs(engine, hall, lose_a_game, meanwhile):
    first, second, _ = [await lose_a_game() for _ in range(3)]
    seasons, void = Seasons(engine), partial(playing.set_void, voided=True)
    await hall.change(first.id, void)
    with pytest.raises(Refusal, match="season_is_recounting"):
        await seasons.end(SERVER, 1, 2000)
    events = {
        "game": lose_a_game,
        "void": partial(hall.change, second.id, void),
        "forget": partial(PersonEraser(engine).erase, 3),
    }

    class Interrupted(Recount):
        async def _save_ratings(self):
            if event := events.pop(meanwhile, None):
                await event()
            await super()._save_ratings()

    await Interrupted(engine, SERVER, 1).run()
    assert await recounting.due(engine) == ([(SERVER, 1)] if meanwhile == "void" else [])
    if meanwhile == "void":
        await Recount(engine, SERVER, 1).run()
    standings = await seasons.everybody(SERVER, 1)
    assert [each.games for each in standings] == {"game": [3] * 5, "void": [1] * 5, "forget": [2] * 4}[
        meanwhile
    ]
    await Recount(engine, SERVER, 1).run()
    assert await seasons.everybody(SERVER, 1) == standings


async def test_seasons_follow_each_other_and_an_ended_one_is_final(engine, hall, lose_a_game):
    seasons = Seasons(engine)
    await seasons.start(SERVER, "One", 1)
    table = await lose_a_game()
    with pytest.raises(Refusal, match="season_is_running"):
        await seasons.start(SERVER, "Two", 2)
    await seasons.end(SERVER, 1, 2)
    await seasons.start(SERVER, "Two", 3)
    for change in (
        partial(seasons.end, SERVER, 1, 4),
        partial(hall.change, table.id, partial(playing.set_void, voided=True)),
    ):
        with pytest.raises(Refusal, match="season_is_final"):
            await change()
    assert not (await hall.games.load(table.id)).voided
    assert await seasons.of(SERVER) == [(2, "Two", 3, None, False), (1, "One", 1, 2, False)]


async def test_unlisting_is_for_a_person_on_one_server(engine, lose_a_game):
    await lose_a_game()
    seasons = Seasons(engine)
    assert await seasons.set_unlisted(SERVER, 3, True) == "P3"
    for server in (SERVER, 7):
        with pytest.raises(Refusal, match="done_already"):
            await seasons.set_unlisted(server, 3, True)
    assert [await seasons.is_unlisted(SERVER, user) for user in (2, 3, 99)] == [False, True, None]
    assert await seasons.unlisted(SERVER) == {3: "P3"}
    assert {each.user_id for each in await seasons.everybody(SERVER, 1)} == {0, 1, 2, 4}
