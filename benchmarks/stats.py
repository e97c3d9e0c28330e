"""Stats, the leaderboard, history and a void, over many stored games: [GAMES=N] python -m benchmarks.stats"""

import asyncio
import os
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial
from random import Random

import sqlalchemy as sa
from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.computer.baselines import random_move
from bot.computer.simulation import play
from bot.delivery.scenes import public
from bot.engine import Move, view
from bot.engine.presets import Choice
from bot.model.people import Actor, Seat
from bot.model.place import Place
from bot.model.table import Change, Table
from bot.store import database, migrating, schema
from bot.store.games import Games
from bot.store.league.seasons import Seasons
from bot.store.league.stats import Stats
from bot.store.league.voids import Voids
from bot.store.past import PastGames
from bot.tables.hall import Hall
from bot.tables.lobby import lobby
from bot.tables.past.recap import evening
from bot.tables.play import playing
from bot.ui.catalogue import catalogue
from bot.ui.league import leaderboard as league
from bot.ui.league import stats as stats_ui
from bot.ui.league.spreadsheet import season_file
from bot.ui.past import history as history_ui

GAMES, PEOPLE, GUILD = int(os.environ.get("GAMES", "100000")), 5_000, 1
_SECONDS_BETWEEN_MOVES = 0.02


async def fill(engine: AsyncEngine, count: int) -> None:
    """Copies of 100 real games, all rated in one season of one server. User 0 plays in every one."""
    games, rng = Games(engine), Random(0)
    for number in range(100):
        state = play(Choice().setup(7, 0), random_move, random_move, rng)
        seats = tuple(Seat(user, "Player", first_user_id=user) for user in range(7))
        table = Table(id=number, place=Place(GUILD, 1), opened_at=0, choice=Choice(), seats=seats)
        await games.save([Change.opening(replace(table, game=state, rated=True, ended_at=0))])
    async with engine.begin() as db:
        await db.execute(schema.cursors.delete())
        tables, seat_rows = [
            (await db.execute(t.select())).mappings().all() for t in (schema.tables, schema.seats)
        ]
        for base in range(0, count, 100):
            users = [0, *rng.sample(range(1, PEOPLE), 6)] if base else list(range(7))
            copies = [
                {
                    **s,
                    "table_id": base + s["table_id"],
                    "user_id": users[s["seat"]],
                    "first_user_id": users[s["seat"]],
                }
                for s in seat_rows
            ]
            if base:
                await db.execute(
                    schema.tables.insert(), [{**t, "id": base + t["id"], "ended_at": base} for t in tables]
                )
                await db.execute(schema.seats.insert(), copies)
            rated = [
                {
                    "table_id": base + number,
                    "number": base + number + 1,
                    "results": database.as_json(
                        [(s["user_id"], s["result"]) for s in copies[7 * number :][:7]]
                    ),
                }
                for number in range(100)
            ]
            in_season = schema.rated_games.insert().values(guild_id=GUILD, season=1, changes="[]")
            await db.execute(in_season, rated)
        season = {"guild_id": GUILD, "number": 1, "name": "", "started_at": 0, "games": count}
        await db.execute(schema.seasons.insert().values(**season, voids=0))
        rating = {"guild_id": GUILD, "season": 1, "name": "Player", "sigma": 2.0, "games": 140, "wins": 70}
        await db.execute(
            sa.insert(schema.ratings).values(**rating),
            [{"user_id": user, "player": user, "mu": rng.gauss(25, 4)} for user in range(PEOPLE)],
        )


async def time_commands(engine: AsyncEngine) -> None:
    say, seasons, history = catalogue(), Seasons(engine), PastGames(engine)

    async def stats(user: int) -> object:
        return stats_ui.stats("Player", await Stats(engine).tallies(GUILD, user, 2, [1]), say, own=True)

    async def leaderboard() -> object:
        every, leaders = await seasons.of(GUILD), await seasons.leaders(GUILD, 1, 20)
        own = await seasons.standing(GUILD, 1, 1)
        return league.leaderboard(
            every[0],
            every,
            leaders,
            own,
            await seasons.listing(GUILD, 1),
            say,
            place=None,
            may_name=False,
            may_manage=True,
        )

    async def export() -> object:
        return season_file((await seasons.of(GUILD))[0], await seasons.everybody(GUILD, 1), say)

    async def past_games() -> object:
        games = await history.load_all(await history.finished(GUILD, 1, [1], 0, 4))
        return history_ui.history([public(table) for table in games], 1, None, None, say)

    async def recap() -> object:
        return evening(await history.recent(GUILD, 1, 0, 50))

    measures: dict[str, Callable[[], Awaitable[object]]] = {
        "stats, usual player": partial(stats, 1),
        "stats, player of every game": partial(stats, 0),
        "leaderboard": leaderboard,
        "CSV": export,
        "history": past_games,
        "recap, without its picture": recap,
        "games, player of every game": partial(history.live_of, 0, 100),
    }
    for name, measure in measures.items():
        _report(name, [await _milliseconds(measure()) for _ in range(20)])


async def time_moves_beside_a_void(engine: AsyncEngine) -> None:
    """The season's first game is voided, so that every later one is counted and written again."""
    hall = Hall(Games(engine), clock=time.time)
    host = Actor(0, "Host", time.time(), channel_id=2)
    table = await hall.open(hall.draft(Place(GUILD, 2)), partial(lobby.join, actor=host), host)
    table = await hall.change(table.id, partial(lobby.fill_and_begin, actor=host))
    game = playing.dealt(table)
    team = tuple(range(view(game).team_sizes[0]))
    await hall.change(
        table.id, partial(playing.play, move=Move(game.leader, "propose", team), mover="person")
    )

    async def void() -> None:
        await Voids(engine).set(await hall.get(0), Actor(PEOPLE, "Moderator", 0), True)

    async def vote_until(done: asyncio.Task[object]) -> list[float]:
        """Timed from when each vote was due, so that a busy event loop counts too."""
        times: list[float] = []
        while not done.done():
            due = time.perf_counter() + _SECONDS_BETWEEN_MOVES
            await asyncio.sleep(_SECONDS_BETWEEN_MOVES)
            vote = Move(0, "vote", (("approve", "reject")[len(times) % 2],))
            await hall.change(table.id, partial(playing.play, move=vote, mover="person"))
            times.append(1000 * (time.perf_counter() - due))
        return times

    _report("a move, alone", await vote_until(asyncio.create_task(asyncio.sleep(5))))
    voiding = asyncio.create_task(_milliseconds(void()))
    _report("a move, beside a void", await vote_until(voiding))
    print(f"the void and its recount: {voiding.result() / 1000:.1f} s")


async def _milliseconds(work: Awaitable[object]) -> float:
    began = time.perf_counter()
    await work
    return 1000 * (time.perf_counter() - began)


def _report(name: str, times: list[float]) -> None:
    print(f"{name}: median {statistics.median(times):.1f} ms, slowest of {len(times)} {max(times):.1f} ms")


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        url = database.parse_url(f"sqlite:///{folder}/bench.db")
        await migrating.migrate(url)
        engine = database.connect(url)
        await fill(engine, GAMES)
        await time_commands(engine)
        await time_moves_beside_a_void(engine)
        await engine.dispose()


if __name__ == "__main__":
    asyncio.run(main())
