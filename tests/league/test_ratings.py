"""Ratings while games end at the same moment as each other, or as a recount."""

import asyncio
from functools import partial

import pytest

from bot.engine import Refusal
from bot.store.league.rating import Count
from bot.store.league.seasons import Seasons
from bot.store.league.voids import Voids
from bot.store.people.erasing import PersonEraser
from tests.lobbies import actor

SERVER, MODERATOR = 2**61, actor(99)


async def recount(engine, table):
    for voided in (not table.voided, table.voided):
        await Voids(engine).set(table, MODERATOR, voided)


async def test_games_that_end_together_begin_one_season_and_all_count(engine, lose_a_game):
    tables = await asyncio.gather(*(lose_a_game(channel) for channel in range(1, 5)))
    seasons = Seasons(engine)
    assert [season.number for season in await seasons.of(SERVER)] == [1]
    standings = await seasons.everybody(SERVER, 1)
    assert [standing.games for standing in standings] == [4] * 5
    await recount(engine, tables[0])
    assert await seasons.everybody(SERVER, 1) == standings


async def test_the_last_commit_gives_the_rating_changes_that_are_stored(hall, lose_a_game):
    table = await lose_a_game()
    assert table.rating_changes == (await hall.games.load(table.id)).rating_changes
    assert sorted(change.after > change.before for change in table.rating_changes) == [False] * 3 + [True] * 2


@pytest.mark.parametrize("meanwhile", ["game", "void", "forget"])
async def test_a_recount_takes_in_what_happens_while_it_runs(engine, lose_a_game, monkeypatch, meanwhile):
    first, second, third = [await lose_a_game() for _ in range(3)]
    seasons, loop, add = Seasons(engine), asyncio.get_running_loop(), Count.add
    events = {
        "game": lose_a_game,
        "void": partial(Voids(engine).set, second, MODERATOR, True),
        "forget": partial(PersonEraser(engine).erase, 3, 2000),
    }

    def interrupted(self, games, flipped=None):
        if flipped and (event := events.pop(meanwhile, None)):
            asyncio.run_coroutine_threadsafe(event(), loop).result()
        add(self, games, flipped)

    monkeypatch.setattr(Count, "add", interrupted)
    await Voids(engine).set(first, MODERATOR, True)
    standings = await seasons.everybody(SERVER, 1)
    games = {"game": [3] * 5, "void": [1] * 5, "forget": [2] * 4}[meanwhile]
    assert [each.games for each in standings] == games
    await recount(engine, third)
    assert await seasons.everybody(SERVER, 1) == standings


async def test_a_void_that_cannot_be_counted_is_not_stored(engine, hall, lose_a_game, monkeypatch):
    table = await lose_a_game()

    async def fail(self, db):
        raise OSError

    monkeypatch.setattr(Count, "save", fail)
    with pytest.raises(OSError):
        await Voids(engine).set(table, MODERATOR, True)
    assert not (await hall.games.load(table.id)).voided


async def test_seasons_follow_each_other_and_a_void_reaches_an_ended_one(engine, lose_a_game):
    seasons = Seasons(engine)
    await seasons.start(SERVER, "One", 1)
    table = await lose_a_game()
    with pytest.raises(Refusal, match="season_is_running"):
        await seasons.start(SERVER, "Two", 2)
    await seasons.end(SERVER, 1, 2)
    await seasons.start(SERVER, "Two", 3)
    with pytest.raises(Refusal, match="season_is_final"):
        await seasons.end(SERVER, 1, 4)
    await lose_a_game()
    await Voids(engine).set(table, MODERATOR, True)
    assert [len(await seasons.everybody(SERVER, number)) for number in (1, 2)] == [0, 5]
    assert await seasons.of(SERVER) == [(2, "Two", 3, None), (1, "One", 1, 2)]


async def test_unlisting_is_for_a_person_on_one_server(engine, lose_a_game):
    await lose_a_game()
    seasons = Seasons(engine)
    assert await seasons.set_unlisted(SERVER, 3, True, by_moderator=True) == "P3"
    with pytest.raises(Refusal, match="done_already"):
        await seasons.set_unlisted(SERVER, 3, True, by_moderator=True)
    await seasons.set_unlisted(7, 2, True, by_moderator=True)
    assert [await seasons.listing(SERVER, user) for user in (2, 3, 99)] == [
        (False, False),
        (True, False),
        None,
    ]
    assert await seasons.unlisted(SERVER) == {3: "P3"}
    assert {each.user_id for each in await seasons.everybody(SERVER, 1)} == {0, 1, 2, 4}
