"""Saving and loading tables."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import msgspec
import sqlalchemy as sa
from msgspec.structs import asdict, replace
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.engine import Move, Refusal
from bot.model.lobby.crowd import Crowd
from bot.model.people import Actor, Guess, Guest, Seat
from bot.model.place import Place
from bot.model.table import SNAPSHOT_FORMAT, Change, Snapshot, Table
from bot.process.logs import log
from bot.store import schema
from bot.store.brief import brief
from bot.store.commits import Commits
from bot.store.cursors import LANES
from bot.store.database import Conflict, as_json, looking_up
from bot.store.league import rating
from bot.store.league.results import seat_result
from bot.store.lobby import crowds
from bot.store.people import erasures
from bot.store.shards import UNSHARDED, Shards

_decode = msgspec.json.Decoder(Snapshot).decode
_decode_move = msgspec.json.Decoder(Move).decode
_decode_guess = msgspec.json.Decoder(Guess).decode
_SWAP = schema.tables.update().where(
    schema.tables.c.id == sa.bindparam("table_id"), schema.tables.c.version == sa.bindparam("expected")
)
_ADD_MOVE = schema.moves.insert()


class Unreadable(Refusal):
    def __init__(self) -> None:
        super().__init__("unreadable_table")


class Games:
    def __init__(self, engine: AsyncEngine, shards: Shards = UNSHARDED) -> None:
        self._engine = engine
        self.shards = shards
        self.commits = Commits(engine)
        self._own_live = (schema.tables.c.live_channel_id > 0) & shards.own_tables

    async def save(self, changes: Sequence[Change], by: Actor | None = None) -> list[Change]:
        """Store these tables of one crowd, with it, their moves and their results, in one transaction."""
        saved: list[Change] = []

        async def write(db: AsyncConnection) -> None:
            if newcomers := {user_id for change in changes for user_id in _newcomers(*change)}:
                await erasures.check_may_store(db, newcomers, by)
            old, new = changes[0]
            if new.crowd.version != old.crowd.version:
                await crowds.write(db, new.guild_id, old.crowd, new.crowd)
            saved[:] = [Change(old, await _write_change(db, old, new)) for old, new in changes]

        await self.commits.run(write)
        return saved

    async def crowd(self, crowd_id: int) -> Crowd:
        async with looking_up(self._engine) as db:
            return (await crowds.read(db, [crowd_id])).get(crowd_id, Crowd(crowd_id))

    async def load(self, table_id: int) -> Table:
        with brief():
            tables, unreadable = await self._select(schema.tables.c.id == table_id)
        if unreadable:
            raise Unreadable
        if not tables:
            raise Refusal("unknown_table")
        return tables[0]

    async def load_all(self, table_ids: Sequence[int]) -> list[Table]:
        """In the order given, without those that will not load."""
        tables, _ = await self._select(schema.tables.c.id.in_(table_ids))
        return sorted(tables, key=lambda table: table_ids.index(table.id))

    async def live(self) -> tuple[list[Table], dict[int, int]]:
        """This process's live tables, and by channel the ids of those that will not load."""
        return await self._select(self._own_live)

    async def live_versions(self) -> dict[int, int]:
        query = sa.select(schema.tables.c.id, schema.tables.c.version).where(self._own_live)
        async with self._engine.connect() as db:
            return {row.id: row.version for row in await db.execute(query)}

    async def latest(self, channel_id: int, *, finished: bool = False) -> Table | None:
        column = schema.tables.c
        query = sa.select(column.id).where(
            column.channel_id == channel_id, column.finished if finished else sa.true()
        )
        async with looking_up(self._engine) as db:
            table_id = await db.scalar(query.order_by(column.opened_at.desc()).limit(1))
        if table_id is None:
            return None
        with brief():
            tables, _ = await self._select(column.id == table_id)
        return tables[0] if tables else None

    async def set_aside(self, table_id: int) -> None:
        """Free the channel of a table that will not load, and leave the table as it is."""
        async with self._engine.begin() as db:
            await db.execute(
                schema.tables.update().where(schema.tables.c.id == table_id).values(live_channel_id=None)
            )

    async def moves(self, table_id: int) -> list[Move]:
        query = sa.select(schema.moves.c.move).where(schema.moves.c.table_id == table_id)
        async with self._engine.connect() as db:
            rows = await db.scalars(query.order_by(*schema.moves.primary_key))
        return [_decode_move(row) for row in rows]

    async def _select(self, which: sa.ColumnElement[bool]) -> tuple[list[Table], dict[int, int]]:
        async with self._engine.connect() as db:
            # Locked, so that the seats that are read next belong to this version.
            rows = (await db.execute(schema.tables.select().where(which).with_for_update(read=True))).all()
            seats = await _people(db, schema.seats, Seat, which)
            guests = await _people(db, schema.guests, Guest, which)
            finished = [row.id for row in rows if row.finished]
            changes, voided = await rating.changes_of(db, finished), await rating.voided_among(db, finished)
            their_crowds = await crowds.read(db, sa.select(schema.tables.c.crowd_id).where(which))
        tables, unreadable = [], {}
        for row in rows:
            try:
                table = replace(
                    _table(row, seats[row.id], guests[row.id]),
                    crowd=their_crowds.get(row.crowd_id, Crowd(row.crowd_id)),
                    voided=row.id in voided,
                    rating_changes=() if row.id in voided else changes.get(row.id, ()),
                )
                tables.append(table)
            except msgspec.DecodeError:
                log.error(
                    "Table %x in channel %d will not load. It is left as it is.", row.id, row.channel_id
                )
                unreadable[row.channel_id] = row.id
        return tables, unreadable


def _newcomers(old: Table, new: Table) -> set[int]:
    if new.seats is old.seats and new.guests is old.guests and new.crowd is old.crowd:
        return set()
    at_table = new.user_ids - old.user_ids
    in_crowd = {m.user_id for m in new.crowd.members} - {m.user_id for m in old.crowd.members}
    return at_table | in_crowd


async def _write_change(db: AsyncConnection, old: Table, new: Table) -> Table:
    if old.version == 0:
        await _insert(db, new)
        await _write_moves(db, new)
        return new
    # SQLite rewrites the index of every column that is named, changed or not.
    row = _contents(new) | (_standing(new) if new.over or old.over else {})
    swapped = await db.execute(_SWAP, {"table_id": old.id, "expected": old.version, **row})
    if swapped.rowcount != 1:
        raise Conflict
    await _write_moves(db, new)
    if (old.seats, old.guests, old.finished) != (new.seats, new.guests, new.finished):
        for people in (schema.seats, schema.guests):
            await db.execute(people.delete().where(people.c.table_id == new.id))
        await _write_people(db, new)
    if new.rated and new.finished and not old.finished:
        return replace(new, rating_changes=await rating.rate(db, new))
    return new


async def _write_moves(db: AsyncConnection, table: Table) -> None:
    place = {"table_id": table.id, "version": table.version}
    rows = [
        {**place, "number": number, **made._asdict(), "move": as_json(made.move)}
        for number, made in enumerate(table.moves)
    ]
    if rows:
        await db.execute(_ADD_MOVE, rows)


async def _insert(db: AsyncConnection, table: Table) -> None:
    place = table.place._asdict() | {"id": table.id, "opened_at": table.opened_at, "crowd_id": table.crowd.id}
    try:
        await db.execute(schema.tables.insert(), place | _contents(table) | _standing(table))
    except sa.exc.IntegrityError as error:
        raise Refusal("channel_taken") from error
    await _write_people(db, table)
    await db.execute(
        schema.cursors.insert(), [{"table_id": table.id, "lane": lane, "cursor": "{}"} for lane in LANES]
    )


def _contents(table: Table) -> dict[str, Any]:
    snapshot = Snapshot(**{name: getattr(table, name) for name in Snapshot.__struct_fields__})
    return {"version": table.version, "snapshot": as_json(snapshot)}


def _standing(table: Table) -> dict[str, Any]:
    return {
        "live_channel_id": None if table.over else table.channel_id,
        "ended_at": table.ended_at,
        "finished": table.finished,
    }


def _table(row: Any, seats: Sequence[Seat], guests: Sequence[Any]) -> Table:
    snapshot = _decode(row.snapshot)
    if snapshot.format > SNAPSHOT_FORMAT:
        raise msgspec.DecodeError
    return Table(
        **asdict(snapshot),
        id=row.id,
        place=Place(row.guild_id, row.channel_id, row.parent_id),
        opened_at=row.opened_at,
        version=row.version,
        ended_at=row.ended_at,
        seats=tuple(seats),
        guests=tuple(replace(g, guess=_decode_guess(g.guess)) if g.guess else g for g in guests),
    )


async def _people(
    db: AsyncConnection, people: sa.Table, kind: type[Seat | Guest], which: sa.ColumnElement[bool]
) -> dict[int, list[Any]]:
    query = sa.select(people.c.table_id, *(people.c[name] for name in kind.__struct_encode_fields__))
    found = defaultdict(list)
    for table_id, *fields in await db.execute(
        query.join(schema.tables).where(which).order_by(*people.primary_key)
    ):
        found[table_id].append(kind(*fields))
    return found


async def _write_people(db: AsyncConnection, table: Table) -> None:
    seats = [
        {"seat": n, **msgspec.to_builtins(seat), **seat_result(table, n)}
        for n, seat in enumerate(table.seats)
    ]
    guests = [asdict(guest) | {"guess": guest.guess and as_json(guest.guess)} for guest in table.guests]
    for people, rows in ((schema.seats, seats), (schema.guests, guests)):
        if rows:
            await db.execute(people.insert(), [{"table_id": table.id, **row} for row in rows])
