"""A server's seasons, and their standings."""

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.engine import Refusal
from bot.model.league import GAMES_TO_BE_LISTED, Season, Standing
from bot.store.database import is_sqlite
from bot.store.schema import ratings, seasons
from bot.store.skill import Skill

RECOUNTING = seasons.c.voids != seasons.c.voids_counted
_SEASON = sa.select(seasons.c.number, seasons.c.name, seasons.c.started_at, seasons.c.ended_at, RECOUNTING)
_LISTED = (ratings.c.games >= GAMES_TO_BE_LISTED) & ~ratings.c.unlisted


def running_in(guild_id: int) -> sa.ColumnElement[bool]:
    return (seasons.c.guild_id == guild_id) & seasons.c.ended_at.is_(None)


async def open_season(db: AsyncConnection, guild_id: int, name: str, now: float) -> bool:
    """Begin the season after the last that ended. Gives False if that has begun already."""
    ended = sa.select(sa.func.count()).where(seasons.c.guild_id == guild_id, seasons.c.ended_at.is_not(None))
    row = {"guild_id": guild_id, "number": (await db.scalar(ended) or 0) + 1, "name": name, "started_at": now}
    insert = sqlite.insert(seasons) if is_sqlite(db.engine.url) else postgresql.insert(seasons)
    new = insert.values(**row, games=0, voids=0, voids_counted=0).on_conflict_do_nothing()
    return bool((await db.execute(new)).rowcount)


class Seasons:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def of(self, guild_id: int) -> list[Season]:
        """Newest first."""
        query = _SEASON.where(seasons.c.guild_id == guild_id).order_by(seasons.c.number.desc())
        async with self._engine.connect() as db:
            return [Season(*row) for row in await db.execute(query)]

    async def start(self, guild_id: int, name: str, now: float) -> None:
        async with self._engine.begin() as db:
            if not await open_season(db, guild_id, name, now):
                raise Refusal("season_is_running")

    async def rename(self, guild_id: int, number: int, name: str) -> None:
        async with self._engine.begin() as db:
            await _change_running(db, guild_id, number, name=name)

    async def end(self, guild_id: int, number: int, now: float) -> None:
        async with self._engine.begin() as db:
            await _change_running(db, guild_id, number, ended_at=now)
            if await db.scalar(sa.select(RECOUNTING).filter_by(guild_id=guild_id, number=number)):
                raise Refusal("season_is_recounting")

    async def set_unlisted(self, guild_id: int, number: int, user_id: int, unlisted: bool) -> None:
        own = ratings.update().filter_by(guild_id=guild_id, season=number, user_id=user_id)
        async with self._engine.begin() as db:
            await _change_running(db, guild_id, number, number=number)
            if not (
                await db.execute(own.filter_by(unlisted=not unlisted).values(unlisted=unlisted))
            ).rowcount:
                raise Refusal("done_already")

    async def leaders(self, guild_id: int, number: int, count: int) -> list[Standing]:
        return await self._standings(guild_id, number, _LISTED, count)

    async def unlisted(self, guild_id: int, number: int, count: int) -> list[Standing]:
        return await self._standings(guild_id, number, ratings.c.unlisted, count)

    async def everybody(self, guild_id: int, number: int) -> list[Standing]:
        """Newcomers too, but nobody who is unlisted."""
        return await self._standings(guild_id, number, (ratings.c.games > 0) & ~ratings.c.unlisted)

    async def standing(self, guild_id: int, number: int, user_id: int) -> Standing | None:
        return next(iter(await self._standings(guild_id, number, ratings.c.user_id == user_id)), None)

    async def _standings(
        self, guild_id: int, number: int, which: sa.ColumnElement[bool], count: int | None = None
    ) -> list[Standing]:
        query = ratings.select().filter_by(guild_id=guild_id, season=number).where(which)
        best_first = query.order_by((ratings.c.mu - 3 * ratings.c.sigma).desc(), ratings.c.user_id)
        async with self._engine.connect() as db:
            rows = (await db.execute(best_first.limit(count))).all()
        return [
            Standing(r.user_id, r.name, Skill(r.mu, r.sigma).rating, r.games, r.wins, r.unlisted)
            for r in rows
        ]


async def _change_running(db: AsyncConnection, guild_id: int, season: int, /, **values: object) -> None:
    own = seasons.update().where(running_in(guild_id), seasons.c.number == season)
    if not (await db.execute(own.values(values))).rowcount:
        raise Refusal("season_is_final")
