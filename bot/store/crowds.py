"""Saving and loading crowds, in the transaction of their tables."""

from collections import defaultdict

import msgspec
import sqlalchemy as sa
from msgspec.structs import asdict
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.crowd import Crowd, Member
from bot.store.database import Conflict, as_json, insert_if_new
from bot.store.schema import crowds, members

_decode_numbers = msgspec.json.Decoder(tuple[int, ...]).decode


async def read(db: AsyncConnection, ids: sa.Select[int] | list[int]) -> dict[int, Crowd]:
    # In one statement, so that the members belong to this version.
    fields = (members.c[name] for name in Member.__struct_fields__)
    query = sa.select(*crowds.c["id", "version", "removed", "spare_threads"], *fields)
    query = query.select_from(crowds.outerjoin(members)).where(crowds.c.id.in_(ids))
    found: defaultdict[tuple[int, int, str, str], list[Member]] = defaultdict(list)
    for crowd_id, version, removed, threads, *member in await db.execute(query.order_by(members.c.user_id)):
        found[crowd_id, version, removed, threads] += [] if member[0] is None else [Member(*member)]
    return {
        crowd_id: Crowd(crowd_id, version, tuple(own), _decode_numbers(removed), _decode_numbers(threads))
        for (crowd_id, version, removed, threads), own in found.items()
    }


async def write(db: AsyncConnection, guild_id: int, old: Crowd, new: Crowd) -> None:
    row = {
        "version": new.version,
        "removed": as_json(new.removed),
        "spare_threads": as_json(new.spare_threads),
    }
    swap = crowds.update().filter_by(id=old.id, version=old.version).values(row)
    first = insert_if_new(db, crowds, {"id": new.id, "guild_id": guild_id, **row})
    if not (await db.execute(swap if old.version else first)).rowcount:
        raise Conflict
    if gone := [member.user_id for member in old.members if member not in new.members]:
        await db.execute(members.delete().where(members.c.crowd_id == new.id, members.c.user_id.in_(gone)))
    if rows := [{"crowd_id": new.id, **asdict(m)} for m in new.members if m not in old.members]:
        await db.execute(members.insert(), rows)
