"""What a rated game's ending, or its void, writes in the same transaction as the table."""

from collections.abc import Sequence

import msgspec
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine import Refusal
from bot.engine.state import MOST_PLAYERS
from bot.model.league import RatingChange
from bot.model.table import Table
from bot.store import skill
from bot.store.database import as_json
from bot.store.results import result_of
from bot.store.schema import rated_games, ratings, seasons
from bot.store.seasons import open_season, running_in
from bot.store.skill import Skill

_decode_changes = msgspec.json.Decoder(tuple[RatingChange, ...]).decode


async def rate(db: AsyncConnection, table: Table) -> None:
    assert table.game
    season, number = await _next_game(db, table)
    users = [seat.first_user_id for seat in table.seats]
    place = {"guild_id": table.guild_id, "season": season}
    theirs = ratings.select().filter_by(**place).where(ratings.c.user_id.in_(set(users) - {None}))
    known = {row.user_id: row for row in await db.execute(theirs)}
    rows = [known.get(user_id) for user_id in users]
    players = [row.player if row else MOST_PLAYERS * number + seat for seat, row in enumerate(rows)]
    results = [result_of(table.game, seat) for seat in range(len(users))]
    before = [Skill(row.mu, row.sigma, row.games, row.wins) if row else Skill() for row in rows]
    after, names = skill.after_game(before, results), table.names_of_players()
    for user_id, player, new in zip(users, players, after, strict=True):
        if user_id is None:
            continue
        values = {"name": names[user_id], **new._asdict()}
        if user_id in known:
            await db.execute(ratings.update().filter_by(**place, user_id=user_id).values(values))
        else:
            await db.execute(ratings.insert(), {**place, "user_id": user_id, "player": player, **values})
    game = {"table_id": table.id, "number": number, "voided": False}
    played = as_json(list(zip(players, results, strict=True)))
    await db.execute(
        rated_games.insert(),
        place | game | {"results": played, "changes": as_json(skill.changes(before, after))},
    )


async def _next_game(db: AsyncConnection, table: Table) -> tuple[int, int]:
    """Give the running season and this game's number in it. If no season runs, the next one begins."""
    running = running_in(table.guild_id)
    while not (await db.execute(seasons.update().where(running).values(games=seasons.c.games + 1))).rowcount:
        await open_season(db, table.guild_id, "", table.ended_at or 0)
    season, number = (await db.execute(sa.select(seasons.c.number, seasons.c.games).where(running))).one()
    return season, number


async def note_void(db: AsyncConnection, table: Table) -> None:
    """Mark the game, and its season as due for a recount."""
    own = rated_games.c.table_id == table.id
    season = await db.scalar(sa.select(rated_games.c.season).where(own))
    due = seasons.update().where(running_in(table.guild_id), seasons.c.number == season)
    if not (await db.execute(due.values(voids=seasons.c.voids + 1))).rowcount:
        raise Refusal("season_is_final")
    await db.execute(rated_games.update().where(own).values(voided=table.voided))


async def changes_of(db: AsyncConnection, table_ids: Sequence[int]) -> dict[int, tuple[RatingChange, ...]]:
    if not table_ids:
        return {}
    query = sa.select(rated_games.c.table_id, rated_games.c.changes)
    rows = await db.execute(query.where(rated_games.c.table_id.in_(table_ids)))
    return {table_id: _decode_changes(changes) for table_id, changes in rows}
