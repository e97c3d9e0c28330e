"""Ratings. An ending and a void both count games by `Count`, and store it in their own transaction."""

from collections.abc import Sequence
from typing import Any

import msgspec
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine.state import MOST_PLAYERS
from bot.model.league import RatingChange
from bot.model.table import Table
from bot.store.database import as_json
from bot.store.league import skill
from bot.store.league.results import result_of
from bot.store.league.seasons import open_season, running_in
from bot.store.league.skill import Skill
from bot.store.schema import rated_games, ratings, seasons, voids

_decode_changes = msgspec.json.Decoder(tuple[RatingChange, ...]).decode
_decode_results = msgspec.json.Decoder(list[tuple[int, str]]).decode
_decode_corrections = msgspec.json.Decoder(dict[int, Skill]).decode
_SET_CHANGES = rated_games.update().where(rated_games.c.table_id == sa.bindparam("id"))


class Count:
    """A season's skills by player number, as they stand after its first `counted` games."""

    def __init__(self, guild_id: int, season: int, counted: int, skills: dict[int, Skill]) -> None:
        self._place, self._counted, self._skills = {"guild_id": guild_id, "season": season}, counted, skills
        self._corrected: list[dict[str, object]] = []

    async def later_games(self, db: AsyncConnection) -> Sequence[Any]:
        query = sa.select(rated_games, voids.c.table_id.is_not(None).label("voided")).filter_by(**self._place)
        query = query.outerjoin(voids, voids.c.table_id == rated_games.c.table_id)
        later = query.where(rated_games.c.number > self._counted).order_by(rated_games.c.number)
        return (await db.execute(later)).all()

    def add(self, games: Sequence[Any], flipped: int | None = None) -> None:
        """`flipped` is the table whose void is about to be stored, or undone."""
        for game in games:
            players, results = zip(*_decode_results(game.results), strict=True)
            before = [self._skills.setdefault(player, Skill()) for player in players]
            if bool(game.voided) == (game.table_id == flipped):
                after = skill.after_game(before, results)
                self._skills.update(zip(players, after, strict=True))
                if (changes := as_json(skill.changes(before, after))) != game.changes:
                    self._corrected.append({"id": game.table_id, "changes": changes})
            for player, correction in _decode_corrections(game.corrections or "{}").items():
                self._skills[player] = self._skills.get(player, Skill()).plus(correction)
            self._counted = game.number

    async def save(self, db: AsyncConnection) -> None:
        """Count any games that have ended meanwhile, and store it all. The season's row must be locked."""
        self.add(await self.later_games(db))
        if self._corrected:
            await db.execute(_SET_CHANGES, self._corrected)
        own = ratings.update().filter_by(**self._place).where(ratings.c.player == sa.bindparam("number"))
        await db.execute(own, [{"number": player, **new._asdict()} for player, new in self._skills.items()])


async def rate(db: AsyncConnection, table: Table) -> tuple[RatingChange, ...]:
    """Add a game that has just ended to the running season."""
    assert table.game
    season, number = await _next_game(db, table)
    users, names = [seat.first_user_id for seat in table.seats], table.names_of_players()
    place = {"guild_id": table.guild_id, "season": season}
    theirs = ratings.select().filter_by(**place).where(ratings.c.user_id.in_(set(users) - {None}))
    known = {row.user_id: row for row in await db.execute(theirs)}
    players = [
        known[u].player if u in known else MOST_PLAYERS * number + seat for seat, u in enumerate(users)
    ]
    for user_id, player in zip(users, players, strict=True):
        if user_id is not None and user_id not in known:
            newcomer = {"user_id": user_id, "player": player, "name": names[user_id]}
            await db.execute(ratings.insert(), place | newcomer | Skill()._asdict())
        elif user_id is not None and known[user_id].name != names[user_id]:
            await db.execute(ratings.update().filter_by(**place, player=player).values(name=names[user_id]))
    results = as_json([(player, result_of(table.game, seat)) for seat, player in enumerate(players)])
    game = {"table_id": table.id, "number": number, "results": results, "changes": "[]"}
    await db.execute(rated_games.insert(), place | game)
    skills = {row.player: Skill(row.mu, row.sigma, row.games, row.wins) for row in known.values()}
    await Count(table.guild_id, season, number - 1, skills).save(db)
    return (await changes_of(db, [table.id]))[table.id]


async def _next_game(db: AsyncConnection, table: Table) -> tuple[int, int]:
    """Give the running season and this game's number in it. If no season runs, the next one begins."""
    running = running_in(table.guild_id)
    while not (await db.execute(seasons.update().where(running).values(games=seasons.c.games + 1))).rowcount:
        await open_season(db, table.guild_id, "", table.ended_at or 0)
    season, number = (await db.execute(sa.select(seasons.c.number, seasons.c.games).where(running))).one()
    return season, number


async def changes_of(db: AsyncConnection, table_ids: Sequence[int]) -> dict[int, tuple[RatingChange, ...]]:
    if not table_ids:
        return {}
    query = sa.select(rated_games.c.table_id, rated_games.c.changes)
    rows = await db.execute(query.where(rated_games.c.table_id.in_(table_ids)))
    return {table_id: _decode_changes(changes) for table_id, changes in rows}


async def voided_among(db: AsyncConnection, table_ids: Sequence[int]) -> set[int]:
    return (
        set(await db.scalars(voids.select().where(voids.c.table_id.in_(table_ids)))) if table_ids else set()
    )
