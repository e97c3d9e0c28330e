"""A server's named set-ups."""

from collections.abc import Callable
from typing import Any

import msgspec
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.engine import Refusal
from bot.model.lobby.settings import MOST_SETUPS, TableSettings, key_of
from bot.model.people import Actor
from bot.store.database import as_json
from bot.store.schema import setups

_decode = msgspec.json.Decoder(TableSettings).decode


class Setups:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def of(self, guild_id: int) -> dict[str, TableSettings]:
        """By key, in the order of their names."""
        query = sa.select(setups.c.setup).filter_by(guild_id=guild_id)
        async with self._engine.connect() as db:
            found = list(map(_decode, await db.scalars(query)))
        return {
            key_of(saved.choice.name): saved
            for saved in sorted(found, key=lambda saved: saved.choice.name.casefold())
        }

    async def save(
        self, guild_id: int, key: str, by: Actor, update: Callable[[TableSettings | None], TableSettings]
    ) -> TableSettings:
        """Store what `update` makes of the set-up that has this key now."""
        place = {"guild_id": guild_id, "key": key}
        async with self._engine.begin() as db:
            old = await _own(db, place, by)
            new = update(_decode(old.setup) if old else None)
            if old:
                await db.execute(setups.update().filter_by(**place).values(setup=as_json(new)))
                return new
            count = await db.scalar(sa.select(sa.func.count()).where(setups.c.guild_id == guild_id))
            if (count or 0) >= MOST_SETUPS:
                raise Refusal("too_many_setups", most=MOST_SETUPS)
            await db.execute(setups.insert(), {**place, "user_id": by.user_id, "setup": as_json(new)})
            return new

    async def delete(self, guild_id: int, key: str, by: Actor) -> None:
        place = {"guild_id": guild_id, "key": key}
        async with self._engine.begin() as db:
            await _own(db, place, by)
            await db.execute(setups.delete().filter_by(**place))


async def _own(db: AsyncConnection, place: dict[str, Any], by: Actor) -> Any:
    """Find a set-up's row, if there is one, and refuse somebody who may not change it."""
    row = (await db.execute(setups.select().filter_by(**place).with_for_update())).first()
    if row and row.user_id != by.user_id and not by.moderator:
        raise Refusal("not_your_setup")
    return row
