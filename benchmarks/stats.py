"""Stats, the leaderboard and history over many stored games: python -m benchmarks.stats"""

import asyncio
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from random import Random

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.computer.baselines import random_move
from bot.computer.simulation import play
from bot.engine.presets import Choice
from bot.model.people import Seat
from bot.model.table import Table
from bot.scenes import public
from bot.store import database, migrating, schema
from bot.store.games import Games
from bot.store.history import History
from bot.store.stats import Stats
from bot.ui import stats as stats_ui
from bot.ui.catalogue import catalogue

GAMES, PEOPLE, GUILD = 100_000, 5_000, 1


async def fill(engine: AsyncEngine, count: int) -> None:
    """Copies of 100 real games, all on one server. User 0 plays in every one."""
    games, rng = Games(engine), Random(0)
    for number in range(100):
        state = play(Choice().setup(7, 0), random_move, random_move, rng)
        seats = tuple(Seat(user, "Player", first_user_id=user) for user in range(7))
        await games.create(
            Table(
                id=number,
                guild_id=GUILD,
                channel_id=1,
                opened_at=0,
                ended_at=0,
                choice=Choice(),
                seats=seats,
                game=state,
            )
        )
    async with engine.begin() as db:
        await db.execute(schema.cursors.delete())
        tables, seat_rows = [
            (await db.execute(t.select())).mappings().all() for t in (schema.tables, schema.seats)
        ]
        for base in range(100, count, 100):
            await db.execute(
                schema.tables.insert(), [{**t, "id": base + t["id"], "ended_at": base} for t in tables]
            )
            users = {seat: seat and rng.randrange(1, PEOPLE) for seat in range(7)}
            copies = [
                {
                    **s,
                    "table_id": base + s["table_id"],
                    "user_id": users[s["seat"]],
                    "first_user_id": users[s["seat"]],
                }
                for s in seat_rows
            ]
            await db.execute(schema.seats.insert(), copies)
        rating = {"guild_id": GUILD, "name": "Player", "sigma": 2.0, "games": 140}
        await db.execute(
            sa.insert(schema.ratings),
            [{**rating, "user_id": u, "mu": rng.gauss(25, 4)} for u in range(PEOPLE)],
        )


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        url = database.parse_url(f"sqlite:///{folder}/bench.db")
        await migrating.migrate(url)
        engine = database.connect(url)
        await fill(engine, GAMES)
        say = catalogue()

        async def stats(user: int) -> object:
            return stats_ui.stats("Player", await Stats(engine).tallies(GUILD, user), say)

        async def leaderboard() -> object:
            return stats_ui.leaderboard(await Stats(engine).leaders(GUILD, 20), say)

        async def history() -> object:
            found = await History(engine).finished(GUILD, 1, [1], 0, 4)
            games = await History(engine).load_all(found)
            return stats_ui.history([public(table) for table in games], 1, None, None, say)

        measures: dict[str, Callable[[], Awaitable[object]]] = {
            "stats, usual player": lambda: stats(1),
            "stats, player of every game": lambda: stats(0),
            "leaderboard": leaderboard,
            "history": history,
        }
        for name, measure in measures.items():
            times = []
            for _ in range(20):
                began = time.perf_counter()
                await measure()
                times.append(1000 * (time.perf_counter() - began))
            print(f"{name}: median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")
        await engine.dispose()


if __name__ == "__main__":
    asyncio.run(main())
