"""Which servers, and so which tables, belong to this process."""

from typing import NamedTuple

import sqlalchemy as sa

from bot.store.schema import tables

_TIMESTAMP_BITS = 22  # Discord shards a server by the time in its id


class Shards(NamedTuple):
    total: int = 1
    ids: tuple[int, ...] = (0,)

    @property
    def shared(self) -> bool:
        """Whether other processes have the rest."""
        return len(self.ids) < self.total

    @property
    def name(self) -> str:
        return f"{','.join(map(str, self.ids))}/{self.total}" if self.shared else "bot"

    @property
    def own_tables(self) -> sa.ColumnElement[bool]:
        shard = tables.c.guild_id // 2**_TIMESTAMP_BITS % self.total
        return shard.in_(self.ids) if self.shared else sa.true()

    def owns(self, guild_id: int) -> bool:
        return (guild_id >> _TIMESTAMP_BITS) % self.total in self.ids


UNSHARDED = Shards()
