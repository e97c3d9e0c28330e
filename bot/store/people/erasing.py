"""Erasing a whole server, or a person."""

import json
from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.model.people import mark_of
from bot.store import database, schema
from bot.store.past import tables_that_know
from bot.store.people import erasures
from bot.store.schema import (
    announcements,
    calls,
    crowds,
    cursors,
    guests,
    inboxes,
    members,
    plans,
    preferences,
    ratings,
    seasons,
    seats,
    servers,
    setups,
    tables,
    unlisted,
)

_USER_IDS = [c for rows in schema.metadata.sorted_tables for c in rows.c if c.name.endswith("user_id")]


class Stored(NamedTuple):
    tables: int
    live: int
    ratings: int
    settings: int


async def stored_of(engine: AsyncEngine, guild_id: int) -> Stored:
    def count(rows: sa.Table, *which: sa.ColumnElement[bool]) -> sa.ScalarSelect[int]:
        return sa.select(sa.func.count()).where(rows.c.guild_id == guild_id, *which).scalar_subquery()

    settings = count(servers) + count(seasons) + count(setups) + count(plans) + count(calls)
    counts = count(tables), count(tables, tables.c.live_channel_id > 0), count(ratings), settings
    async with engine.connect() as db:
        return Stored(*(await db.execute(sa.select(*counts))).one())


async def erase_server(engine: AsyncEngine, guild_id: int) -> None:
    """Delete all of a server's rows. No bot may be running: it would play on from its memory."""
    its_tables = sa.select(tables.c.id).where(tables.c.guild_id == guild_id)
    its_crowds = sa.select(crowds.c.id).where(crowds.c.guild_id == guild_id)
    async with engine.begin() as db:
        await db.execute(members.delete().where(members.c.crowd_id.in_(its_crowds)))
        for rows in reversed(schema.metadata.sorted_tables):
            if "table_id" in rows.c:
                await db.execute(rows.delete().where(rows.c.table_id.in_(its_tables)))
            elif "guild_id" in rows.c:
                await db.execute(rows.delete().where(rows.c.guild_id == guild_id))


async def knows_person(engine: AsyncEngine, user_id: int) -> bool:
    query = sa.select(sa.or_(*(sa.exists().where(column == user_id) for column in _USER_IDS)))
    async with engine.connect() as db:
        return bool(await db.scalar(query))


async def people_with(engine: AsyncEngine, marks: Collection[int]) -> list[int]:
    """Find the stored people who have these marks."""
    everybody = sa.union(*(sa.select(column).where(column.is_not(None)) for column in _USER_IDS))
    async with engine.connect() as db:
        return [user_id for user_id in await db.scalars(everybody) if mark_of(user_id) in marks]


class PersonEraser:
    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine

    async def erase(self, user_id: int, now: float, ignoring: Collection[int] = ()) -> list[int]:
        """Erase the person's id and name everywhere; or give the live tables that they must leave first."""
        their_crowds = sa.select(members.c.crowd_id).where(members.c.user_id == user_id)
        theirs = tables.c.id.in_(tables_that_know(user_id))
        live = sa.select(tables.c.id).where(
            tables.c.live_channel_id > 0,
            theirs | tables.c.crowd_id.in_(their_crowds),
            tables.c.id.not_in(ignoring),
        )
        async with self._engine.begin() as db:
            await erasures.take_turn(db, [user_id])
            if table_ids := list(await db.scalars(live)):
                return table_ids
            await _erase_inboxes(db, user_id)
            # So that a copy read before this cannot be written back over it.
            await db.execute(tables.update().where(theirs).values(version=tables.c.version + 1))
            await db.execute(
                crowds.update().where(crowds.c.id.in_(their_crowds)).values(version=crowds.c.version + 1)
            )
            nobody = {
                "user_id": None,
                "name": "",
                "language": None,
                "left": True,
                "host": False,
                "asked_at": None,
            }
            await db.execute(seats.update().where(seats.c.user_id == user_id).values(nobody))
            await db.execute(
                seats.update().where(seats.c.first_user_id == user_id).values(first_user_id=None)
            )
            for rows in (setups, plans):
                await db.execute(rows.update().where(rows.c.user_id == user_id).values(user_id=None))
            await _blank_final_places(db, user_id)
            for rows in (guests, members, ratings, preferences, inboxes, calls):
                await db.execute(rows.delete().where(rows.c.user_id == user_id))
            await db.execute(unlisted.delete().filter_by(mark=mark_of(user_id), by_moderator=False))
            await db.execute(
                announcements.delete().where(announcements.c.marks.contains(f'"{mark_of(user_id)}"'))
            )
            await erasures.note(db, mark_of(user_id), now)
        return []


async def _blank_final_places(db: AsyncConnection, user_id: int) -> None:
    """Keep their places in ended seasons, or everybody below would move up."""
    ended = sa.exists().where(
        seasons.c.guild_id == ratings.c.guild_id,
        seasons.c.number == ratings.c.season,
        seasons.c.ended_at.is_not(None),
    )
    taken_off = sa.exists().where(
        unlisted.c.guild_id == ratings.c.guild_id,
        unlisted.c.mark == mark_of(user_id),
        unlisted.c.by_moderator,
    )
    await db.execute(
        ratings.update().where(ratings.c.user_id == user_id, ended, ~taken_off).values(user_id=None, name="")
    )


async def _erase_inboxes(db: AsyncConnection, user_id: int) -> None:
    """A table's cursor for DMs knows whose each inbox is, until delivery next runs."""
    theirs = cursors.select().where(cursors.c.lane == "dm", cursors.c.cursor.contains(f'"user_id":{user_id}'))
    for row in (await db.execute(theirs)).all():
        kept = {
            seat: box for seat, box in json.loads(row.cursor)["inboxes"].items() if box["user_id"] != user_id
        }
        own = cursors.update().filter_by(table_id=row.table_id, lane="dm")
        await db.execute(own.values(cursor=database.as_json({"inboxes": kept})))
