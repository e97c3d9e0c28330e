"""The ties between scheduled events and channels."""

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.model.lobby.calls import Plan
from bot.model.place import Place
from bot.store.database import put
from bot.store.schema import plans


class Plans:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def find(self, **having: int) -> list[Plan]:
        async with self._engine.connect() as db:
            rows = await db.execute(plans.select().filter_by(**having).order_by(plans.c.event_id))
        return [
            Plan(r.event_id, Place(r.guild_id, r.channel_id, r.parent_id), r.user_id, r.due) for r in rows
        ]

    async def save(self, plan: Plan) -> None:
        row = {"event_id": plan.event_id, "user_id": plan.user_id, "due": plan.due}
        await put(self._engine, plans, **row, **plan.place._asdict())

    async def set_due(self, event_id: int, due: float | None) -> None:
        await self._change(plans.update().filter_by(event_id=event_id).values(due=due))

    async def drop(self, event_id: int) -> None:
        await self._change(plans.delete().filter_by(event_id=event_id))

    async def _change(self, statement: sa.Executable) -> None:
        async with self._engine.begin() as db:
            await db.execute(statement)
