"""Working a season's ratings out again from its games, after a void.

It goes in short transactions, so that no move waits for it. The season stays marked until the last of them,
so a recount that is cut short is begun again.
"""

from collections.abc import Sequence
from typing import Any

import msgspec
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.store import skill
from bot.store.database import as_json
from bot.store.schema import rated_games, ratings, seasons
from bot.store.seasons import RECOUNTING
from bot.store.skill import Skill

_ROWS_AT_ONCE = 50
_decode_results = msgspec.json.Decoder(list[tuple[int, str]]).decode
_SET_CHANGES = rated_games.update().where(rated_games.c.table_id == sa.bindparam("id"))


async def due(engine: AsyncEngine) -> list[tuple[int, int]]:
    """List the servers and numbers of the seasons that need a recount."""
    async with engine.connect() as db:
        rows = await db.execute(sa.select(seasons.c.guild_id, seasons.c.number).where(RECOUNTING))
    return [(guild_id, number) for guild_id, number in rows]


class Recount:
    def __init__(self, engine: AsyncEngine, guild_id: int, season: int) -> None:
        self._engine, self._place = engine, {"guild_id": guild_id, "season": season}
        self._season = (seasons.c.guild_id == guild_id) & (seasons.c.number == season)
        self._skills: dict[int, Skill] = {}
        self._unsaved: set[int] = set()
        self._counted = 0

    async def run(self) -> None:
        async with self._engine.connect() as db:
            voids = await db.scalar(sa.select(seasons.c.voids).where(self._season))
        # A game that ends meanwhile is rated from the old figures, so it is counted here again.
        while True:
            while games := await self._next_games():
                await self._count(games)
            await self._save_ratings()
            done = seasons.update().where(self._season, seasons.c.games == self._counted)
            async with self._engine.begin() as db:
                if (await db.execute(done.values(voids_counted=voids))).rowcount:
                    return

    async def _next_games(self) -> Sequence[Any]:
        later = rated_games.select().filter_by(**self._place).where(rated_games.c.number > self._counted)
        async with self._engine.connect() as db:
            return (await db.execute(later.order_by(rated_games.c.number).limit(_ROWS_AT_ONCE))).all()

    async def _count(self, games: Sequence[Any]) -> None:
        corrected = []
        for game in games:
            players, results = zip(*_decode_results(game.results), strict=True)
            self._unsaved.update(players)
            if not game.voided:
                before = [self._skills.get(player, Skill()) for player in players]
                after = skill.after_game(before, results)
                self._skills.update(zip(players, after, strict=True))
                if (changes := as_json(skill.changes(before, after))) != game.changes:
                    corrected.append({"id": game.table_id, "changes": changes})
        self._counted = games[-1].number
        if corrected:
            async with self._engine.begin() as db:
                await db.execute(_SET_CHANGES, corrected)

    async def _save_ratings(self) -> None:
        async with self._engine.connect() as db:
            people = await db.execute(sa.select(ratings.c.user_id, ratings.c.player).filter_by(**self._place))
        rows = [
            {"person": user_id, "number": player, **self._skills.get(player, Skill())._asdict()}
            for user_id, player in people
            if player in self._unsaved
        ]
        # By both, since somebody who is erased meanwhile and plays again is a new player.
        own = (ratings.c.user_id == sa.bindparam("person")) & (ratings.c.player == sa.bindparam("number"))
        for first in range(0, len(rows), _ROWS_AT_ONCE):
            async with self._engine.begin() as db:
                await db.execute(sa.select(seasons.c.games).where(self._season).with_for_update())
                update = ratings.update().filter_by(**self._place).where(own)
                await db.execute(update, rows[first : first + _ROWS_AT_ONCE])
        self._unsaved.clear()
