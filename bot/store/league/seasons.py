"""A server's seasons, and their standings."""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.engine import Refusal
from bot.model.league import GAMES_TO_BE_LISTED, Listing, Season, Standing
from bot.model.people import mark_of
from bot.store.database import insert_if_new
from bot.store.league.skill import Skill, estimate_for
from bot.store.schema import ratings, seasons, unlisted

_SEASON = sa.select(seasons.c.number, seasons.c.name, seasons.c.started_at, seasons.c.ended_at)
_ESTIMATE = ratings.c.mu - 3 * ratings.c.sigma


def running_in(guild_id: int) -> sa.ColumnElement[bool]:
    return (seasons.c.guild_id == guild_id) & seasons.c.ended_at.is_(None)


async def open_season(db: AsyncConnection, guild_id: int, name: str, now: float) -> bool:
    """Begin the season after the last that ended. Gives False if that has begun already."""
    ended = sa.select(sa.func.count()).where(seasons.c.guild_id == guild_id, seasons.c.ended_at.is_not(None))
    row = {"guild_id": guild_id, "number": (await db.scalar(ended) or 0) + 1, "name": name, "started_at": now}
    return bool((await db.execute(insert_if_new(db, seasons, row | {"games": 0, "voids": 0}))).rowcount)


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
            await db.execute(seasons.update().filter_by(guild_id=guild_id, number=number).values(name=name))

    async def note_name(self, guild_id: int, user_id: int, name: str) -> None:
        """Without the members intent, a new nickname shows only in what its owner does."""
        outdated = (
            ratings.update().filter_by(guild_id=guild_id, user_id=user_id).where(ratings.c.name != name)
        )
        async with self._engine.begin() as db:
            await db.execute(outdated.values(name=name))

    async def end(self, guild_id: int, number: int, now: float) -> None:
        own = seasons.update().where(running_in(guild_id), seasons.c.number == number)
        async with self._engine.begin() as db:
            if not (await db.execute(own.values(ended_at=now))).rowcount:
                raise Refusal("season_is_final")

    async def set_unlisted(self, guild_id: int, user_id: int, off: bool, *, by_moderator: bool) -> str:
        """Take somebody off the leaderboard, or put them back. Gives their name, unless they are erased."""
        who = {"guild_id": guild_id, "mark": mark_of(user_id), "by_moderator": by_moderator}
        latest = sa.select(ratings.c.name).filter_by(guild_id=guild_id, user_id=user_id)
        async with self._engine.begin() as db:
            change = insert_if_new(db, unlisted, who) if off else unlisted.delete().filter_by(**who)
            if not (await db.execute(change)).rowcount:
                raise Refusal("done_already")
            return await db.scalar(latest.order_by(ratings.c.season.desc()).limit(1)) or ""

    async def listing(self, guild_id: int, user_id: int) -> Listing | None:
        """None for somebody who has never been rated."""
        rated = sa.exists().where(ratings.c.guild_id == guild_id, ratings.c.user_id == user_id)
        async with self._engine.connect() as db:
            if not await db.scalar(sa.select(rated)):
                return None
            return _listing(await _marks(db, guild_id), user_id)

    async def unlisted(self, guild_id: int) -> dict[int, str]:
        """Give the latest names of those whom a moderator has taken off, by user id."""
        query = sa.select(ratings.c.user_id, ratings.c.name).filter_by(guild_id=guild_id)
        async with self._engine.connect() as db:
            marks = await _marks(db, guild_id)
            rows = (await db.execute(query.order_by(ratings.c.season))).all() if marks else []
        return {user_id: name for user_id, name in rows if _listing(marks, user_id).by_moderator}

    async def leaders(self, guild_id: int, number: int, count: int) -> list[Standing]:
        return await self._listed(guild_id, number, ratings.c.games >= GAMES_TO_BE_LISTED, count)

    async def place(self, guild_id: int, number: int, rating: int) -> int:
        above = (estimate_for(rating + 0.5) < _ESTIMATE) & (ratings.c.games >= GAMES_TO_BE_LISTED)
        return 1 + len(await self._listed(guild_id, number, above, None))

    async def everybody(self, guild_id: int, number: int, count: int | None = None) -> list[Standing]:
        """Newcomers too, but nobody who is unlisted."""
        return await self._listed(guild_id, number, ratings.c.games > 0, count)

    async def standing(self, guild_id: int, number: int, user_id: int) -> Standing | None:
        return next(iter(await self._standings(guild_id, number, ratings.c.user_id == user_id, None)), None)

    async def _listed(
        self, guild_id: int, number: int, which: sa.ColumnElement[bool], count: int | None
    ) -> list[Standing]:
        return [each for each in await self._standings(guild_id, number, which, count) if not each.unlisted][
            :count
        ]

    async def _standings(
        self, guild_id: int, number: int, which: sa.ColumnElement[bool], count: int | None
    ) -> list[Standing]:
        """Somebody who leaves the leaderboard keeps a final place, without their name."""
        query = sa.select(*ratings.c["user_id", "name", "mu", "sigma", "games", "wins"]).where(which)
        query = query.filter_by(guild_id=guild_id, season=number)
        best_first = query.order_by(_ESTIMATE.desc(), ratings.c.player)
        async with self._engine.connect() as db:
            marks = await _marks(db, guild_id)
            running = await db.scalar(sa.select(seasons.c.number).where(running_in(guild_id))) == number
            rows = (await db.execute(best_first.limit(count and count + len(marks)))).all()
        found = []
        for user_id, name, mu, sigma, games, wins in rows:
            by_moderator, by_choice = _listing(marks, user_id)
            off = by_moderator or (by_choice and running)
            found.append(
                Standing(user_id, "" if by_choice else name, Skill(mu, sigma).rating, games, wins, off)
            )
        return found


async def _marks(db: AsyncConnection, guild_id: int) -> set[tuple[int, bool]]:
    query = sa.select(unlisted.c.mark, unlisted.c.by_moderator).filter_by(guild_id=guild_id)
    return {(mark, by_moderator) for mark, by_moderator in await db.execute(query)}


def _listing(marks: set[tuple[int, bool]], user_id: int | None) -> Listing:
    mark = mark_of(user_id) if marks and user_id is not None else None
    return Listing((mark, True) in marks, (mark, False) in marks)
