"""The hall holds every live table, and is the only way to change one."""

import asyncio
import secrets
from collections.abc import Callable
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.engine import Refusal
from bot.engine.presets import Choice
from bot.store.games import Conflict, Games
from bot.store.table import Guest, Seat, Table


class Hall:
    def __init__(self, games: Games, clock: Callable[[], float]) -> None:
        self.games = games
        self.clock = clock
        self.listeners: list[Callable[[Table], None]] = []  # called after each commit
        self._live: dict[int, Table] = {}
        self._channels: dict[int, int] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def resume(self) -> list[Table]:
        tables, self._channels = await self.games.live()
        for table in tables:
            self._remember(table)
        return tables

    def id_in(self, channel_id: int) -> int:
        if channel_id not in self._channels:
            raise Refusal("no_table")
        return self._channels[channel_id]

    async def get(self, table_id: int) -> Table:
        return self._live.get(table_id) or await self.games.load(table_id)

    async def open(
        self,
        guild_id: int,
        channel_id: int,
        host: Seat,
        choice: Choice | None,
        guests: tuple[Guest, ...] = (),
        computers: tuple[Seat, ...] = (),
    ) -> Table:
        """Without a choice, the channel's last one is used."""
        last = await self.games.latest(channel_id)
        table = Table(
            # Random, so that a button left over from another database never fits a game in this one.
            id=secrets.randbits(56),
            guild_id=guild_id,
            channel_id=channel_id,
            # Later than the last, even if the clock has been set back.
            opened_at=max(self.clock(), last.opened_at + 0.001 if last else 0),
            choice=choice or (last.choice if last else Choice()),
            seats=(replace(host, host=True), *computers),
            guests=guests,
        )
        await self.games.create(table)
        self._committed(table)
        return table

    async def change(self, table_id: int, change: Callable[[Table], Table]) -> Table:
        """Apply a pure change and commit it. Once this returns, the change is on disk."""
        async with self._locks.setdefault(table_id, asyncio.Lock()):
            old = await self.get(table_id)
            while True:
                new = change(old)
                if new is old:
                    return old
                ended_at = new.ended_at or (self.clock() if new.over else None)
                new = replace(new, version=old.version + 1, ended_at=ended_at)
                try:
                    await self.games.save(old, new)
                except Conflict:
                    old = await self.games.load(table_id)
                    self._committed(old)
                else:
                    self._committed(replace(new, move=None))
                    return new

    async def set_aside(self, table_id: int) -> None:
        await self.games.set_aside(table_id)
        self._channels = {channel: held for channel, held in self._channels.items() if held != table_id}

    def _committed(self, table: Table) -> None:
        self._remember(table)
        for listener in self.listeners:
            listener(table)

    def _remember(self, table: Table) -> None:
        if not table.over:
            self._live[table.id] = table
            self._channels[table.channel_id] = table.id
        elif self._live.pop(table.id, None) and self._channels.get(table.channel_id) == table.id:
            del self._channels[table.channel_id]
