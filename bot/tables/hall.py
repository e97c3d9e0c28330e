"""The hall holds this process's live tables, and is the only way to change any table."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.engine import Refusal
from bot.engine.presets import Choice
from bot.logs import log
from bot.model.people import Seat
from bot.model.table import Table
from bot.store.games import Conflict, Games, Unreadable
from bot.tables.clocks import update_clock
from bot.tables.lobby import is_host

TABLES_PER_SERVER = 100
LOBBIES_PER_PERSON = 5


class Hall:
    def __init__(self, games: Games, clock: Callable[[], float]) -> None:
        self.games = games
        self.clock = clock
        # A table's own time, which the timekeeper may stop.
        self.time_at: Callable[[int], float] = lambda table_id: clock()
        self.listeners: list[Callable[[Table], None]] = []  # called after each commit
        self._live: dict[int, Table] = {}
        self._opening: dict[int, Table] = {}
        self._channels: dict[int, int] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def resume(self) -> None:
        tables, self._channels = await self.games.live()
        for table in tables:
            self._remember(table)

    def live(self) -> list[Table]:
        return list(self._live.values())

    def find(self, channel_id: int) -> int | None:
        return self._channels.get(channel_id)

    def id_in(self, channel_id: int) -> int:
        if channel_id not in self._channels:
            raise Refusal("no_table")
        return self._channels[channel_id]

    def get_live(self, table_id: int) -> Table | None:
        return self._live.get(table_id)

    async def get(self, table_id: int) -> Table:
        return self._live.get(table_id) or await self.games.load(table_id)

    def draft(self, guild_id: int, channel_id: int, host: Seat, last: Table | None = None) -> Table:
        """Make a lobby that is not yet open, to follow the channel's last table."""
        now = self.clock()
        return Table(
            # Random, so that a button left over from another database never fits a game in this one.
            id=secrets.randbits(56),
            guild_id=guild_id,
            channel_id=channel_id,
            # Later than the last, even if the clock has been set back.
            opened_at=max(now, last.opened_at + 0.001 if last else 0),
            active_at=now,
            choice=Choice(),
            seats=(replace(host, host=True),),
        )

    async def open(self, table: Table) -> Table:
        self._check_room(table)
        self._opening[table.id] = table
        try:
            await self.games.create(table)
        except Refusal:
            # The answer to an earlier commit may have been lost, leaving a table that only the disk knows.
            if stored := await self.games.latest(table.channel_id):
                async with self._lock(stored.id):
                    await self._reload(stored.id)
            raise
        finally:
            del self._opening[table.id]
        self._committed(table)
        return table

    def _check_room(self, table: Table) -> None:
        if table.channel_id in self._channels:
            raise Refusal("channel_taken")
        others, host = [*self._live.values(), *self._opening.values()], table.seats[0].user_id or 0
        if sum(other.guild_id == table.guild_id for other in others) >= TABLES_PER_SERVER:
            raise Refusal("too_many_tables", most=TABLES_PER_SERVER)
        if sum(not other.game and is_host(other, host) for other in others) >= LOBBIES_PER_PERSON:
            raise Refusal("too_many_lobbies", most=LOBBIES_PER_PERSON)

    async def change(
        self, table_id: int, change: Callable[[Table], Table], *, by_person: bool = False
    ) -> Table:
        """Apply a pure change and commit it. Once this returns, the change is on disk."""
        return (await self.before_and_after(table_id, change, by_person=by_person))[1]

    async def before_and_after(
        self, table_id: int, change: Callable[[Table], Table], *, by_person: bool = False
    ) -> tuple[Table, Table]:
        """As `change`, and gives the table that the change was applied to as well."""
        async with self._lock(table_id):
            # Another process may have made a move, and a refusal must not rest on a stale copy.
            old = await (self._reload if self.games.shards.shared else self.get)(table_id)
            while True:
                new = change(old)
                if new is old:
                    return old, old
                new = self._stamp(new, old.version + 1, by_person)
                try:
                    await self.games.save(old, new)
                except Conflict:
                    old = await self._reload(table_id)
                else:
                    self._committed(replace(new, move=None))
                    return old, new

    async def refresh(self) -> None:
        """Take in what other processes have committed."""
        known = self.live()
        versions = await self.games.live_versions()
        for table in known:
            if versions.get(table.id) != table.version:
                async with self._lock(table.id):
                    with suppress(Unreadable):  # logged, and no reason to leave the others stale
                        await self._reload(table.id)

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    async def _reload(self, table_id: int) -> Table:
        table, known = await self.games.load(table_id), self._live.get(table_id)
        if (known.version != table.version) if known else not table.over:
            self._committed(table)
        return table

    async def set_aside(self, table_id: int) -> None:
        await self.games.set_aside(table_id)
        self._channels = {channel: held for channel, held in self._channels.items() if held != table_id}

    def _stamp(self, table: Table, version: int, by_person: bool) -> Table:
        now = self.clock()
        if by_person:
            table = replace(table, active_at=now, warned_at=None)
        if table.over:
            # Who voted for what, or suggested whom, is nobody's business once it cannot matter.
            return replace(table, version=version, ended_at=table.ended_at or now, motions={}, suggestions={})
        return replace(update_clock(table, self.time_at(table.id)), version=version)

    def _committed(self, table: Table) -> None:
        if self.games.shards.owns(table.guild_id):
            if table.closed in ("channel_gone", "bot_removed") and table.id in self._live:
                log.info("Table %x is closed, because the bot has lost its channel.", table.id)
            self._remember(table)
            for listener in self.listeners:
                listener(table)

    def _remember(self, table: Table) -> None:
        if not table.over:
            self._live[table.id] = table
            self._channels[table.channel_id] = table.id
        elif self._live.pop(table.id, None) and self._channels.get(table.channel_id) == table.id:
            del self._channels[table.channel_id]
