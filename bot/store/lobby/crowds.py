"""Saving and loading crowds, in the transaction of their tables."""

from collections import defaultdict
from typing import Any

import msgspec
import sqlalchemy as sa
from msgspec.structs import asdict
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.model.lobby.crowd import Crowd, Member, Score
from bot.store.database import Conflict, as_json, insert_if_new
from bot.store.schema import crowds, members

_LISTS = ("removed", "removed_before", "scores")
_decode_marks = msgspec.json.Decoder(tuple[int, ...]).decode
_decode_scores = msgspec.json.Decoder(tuple[Score, ...]).decode


async def read(db: AsyncConnection, ids: sa.Select[int] | list[int]) -> dict[int, Crowd]:
    # In one statement, so that the members belong to this version.
    fields = (members.c[name] for name in Member.__struct_fields__)
    query = sa.select(crowds.c.id, crowds.c.version, *crowds.c[_LISTS], *fields)
    query = query.select_from(crowds.outerjoin(members)).where(crowds.c.id.in_(ids))
    found: defaultdict[tuple[Any, ...], list[Member]] = defaultdict(list)
    for row in await db.execute(query.order_by(members.c.user_id)):
        crowd, member = row[: 2 + len(_LISTS)], row[2 + len(_LISTS) :]
        found[crowd] += [] if member[0] is None else [Member(*member)]
    return {
        crowd_id: Crowd(
            crowd_id,
            version,
            tuple(own),
            _decode_marks(removed),
            _decode_marks(before),
            _decode_scores(scores),
        )
        for (crowd_id, version, removed, before, scores), own in found.items()
    }


async def write(db: AsyncConnection, guild_id: int, old: Crowd, new: Crowd) -> None:
    row = {"version": new.version} | {name: as_json(getattr(new, name)) for name in _LISTS}
    swap = crowds.update().filter_by(id=old.id, version=old.version).values(row)
    first = insert_if_new(db, crowds, {"id": new.id, "guild_id": guild_id, **row})
    if not (await db.execute(swap if old.version else first)).rowcount:
        raise Conflict
    if gone := [member.user_id for member in old.members if member not in new.members]:
        await db.execute(members.delete().where(members.c.crowd_id == new.id, members.c.user_id.in_(gone)))
    if rows := [{"crowd_id": new.id, **asdict(m)} for m in new.members if m not in old.members]:
        await db.execute(members.insert(), rows)
