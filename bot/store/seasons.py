"""A server's seasons, and their standings."""

from collections.abc import Mapping

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.engine import Refusal
from bot.model.league import GAMES_TO_BE_LISTED, Season, Standing
from bot.store.database import is_sqlite
from bot.store.schema import ratings, seasons, unlisted
from bot.store.skill import Skill

RECOUNTING = seasons.c.voids != seasons.c.voids_counted
_SEASON = sa.select(seasons.c.number, seasons.c.name, seasons.c.started_at, seasons.c.ended_at, RECOUNTING)
_UNLISTED = sa.exists().where(
    unlisted.c.guild_id == ratings.c.guild_id, unlisted.c.user_id == ratings.c.user_id
)
_LISTED = (ratings.c.games >= GAMES_TO_BE_LISTED) & ~_UNLISTED


def running_in(guild_id: int) -> sa.ColumnElement[bool]:
    return (seasons.c.guild_id == guild_id) & seasons.c.ended_at.is_(None)


async def open_season(db: AsyncConnection, guild_id: int, name: str, now: float) -> bool:
    """Begin the season after the last that ended. Gives False if that has begun already."""
    ended = sa.select(sa.func.count()).where(seasons.c.guild_id == guild_id, seasons.c.ended_at.is_not(None))
    row = {"guild_id": guild_id, "number": (await db.scalar(ended) or 0) + 1, "name": name, "started_at": now}
    counts = {"games": 0, "voids": 0, "voids_counted": 0}
    return bool((await db.execute(_insert_if_new(db, seasons, row | counts))).rowcount)


def _insert_if_new(db: AsyncConnection, rows: sa.Table, row: Mapping[str, object]) -> sa.Insert:
    insert = sqlite.insert(rows) if is_sqlite(db.engine.url) else postgresql.insert(rows)
    return insert.values(row).on_conflict_do_nothing()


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

    async def set_unlisted(self, guild_id: int, user_id: int, off: bool) -> str:
        """Take somebody off every season's leaderboard, or put them back. Gives their name."""
        who = {"guild_id": guild_id, "user_id": user_id}
        latest = sa.select(ratings.c.name).filter_by(**who).order_by(ratings.c.season.desc()).limit(1)
        async with self._engine.begin() as db:
            name: str | None = await db.scalar(latest)
            change = _insert_if_new(db, unlisted, who) if off else unlisted.delete().filter_by(**who)
            if name is None or not (await db.execute(change)).rowcount:
                raise Refusal("done_already")
        return name

    async def is_unlisted(self, guild_id: int, user_id: int) -> bool | None:
        """None for somebody who has never been rated."""
        query = (
            sa.select(_UNLISTED).select_from(ratings).filter_by(guild_id=guild_id, user_id=user_id).limit(1)
        )
        async with self._engine.connect() as db:
            return await db.scalar(query)

    async def unlisted(self, guild_id: int) -> dict[int, str]:
        """Give their latest names, by user id."""
        query = sa.select(ratings.c.user_id, ratings.c.name).where(ratings.c.guild_id == guild_id, _UNLISTED)
        async with self._engine.connect() as db:
            return {row.user_id: row.name for row in await db.execute(query.order_by(ratings.c.season))}

    async def leaders(self, guild_id: int, number: int, count: int) -> list[Standing]:
        return await self._standings(guild_id, number, _LISTED, count)

    async def everybody(self, guild_id: int, number: int, count: int | None = None) -> list[Standing]:
        """Newcomers too, but nobody who is unlisted."""
        return await self._standings(guild_id, number, (ratings.c.games > 0) & ~_UNLISTED, count)

    async def standing(self, guild_id: int, number: int, user_id: int) -> Standing | None:
        return next(iter(await self._standings(guild_id, number, ratings.c.user_id == user_id)), None)

    async def _standings(
        self, guild_id: int, number: int, which: sa.ColumnElement[bool], count: int | None = None
    ) -> list[Standing]:
        query = (
            sa.select(ratings, _UNLISTED.label("unlisted"))
            .filter_by(guild_id=guild_id, season=number)
            .where(which)
        )
        best_first = query.order_by((ratings.c.mu - 3 * ratings.c.sigma).desc(), ratings.c.user_id)
        async with self._engine.connect() as db:
            rows = (await db.execute(best_first.limit(count))).all()
        return [
            Standing(r.user_id, r.name, Skill(r.mu, r.sigma).rating, r.games, r.wins, r.unlisted)
            for r in rows
        ]


async def _change_running(db: AsyncConnection, guild_id: int, season: int, **values: object) -> None:
    own = seasons.update().where(running_in(guild_id), seasons.c.number == season)
    if not (await db.execute(own.values(values))).rowcount:
        raise Refusal("season_is_final")
