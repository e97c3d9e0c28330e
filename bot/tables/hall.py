"""The hall holds this process's live tables, and is the only way to change any table."""

import secrets
from collections.abc import Awaitable, Callable, Collection, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, contextmanager, suppress
from typing import NamedTuple
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.engine import Refusal
from bot.engine.presets import Choice
from bot.model.lobby.crowd import Crowd
from bot.model.past import BREAK_SECONDS
from bot.model.people import Actor, Checked
from bot.model.place import Place
from bot.model.table import Change, Table
from bot.process.logs import log
from bot.store import database
from bot.store.database import Conflict
from bot.store.games import Games, Unreadable
from bot.store.people.erasures import ErasedMeanwhile
from bot.tables.lobby import crowds
from bot.tables.lobby.lobby import is_host
from bot.tables.seats.clocks import update_clock
from bot.tables.turns import Turns

TABLES_PER_SERVER = 100
LOBBIES_PER_PERSON = 5
_ERASED = Checked(refusal="erased")

# Asks Discord whether these people may sit at that table.
Check = Callable[[Table, Collection[int]], Awaitable[dict[int, Checked]]]


class Changed(NamedTuple):
    """What a change makes of a crowd and its tables. The tables keep the order in which it got them."""

    crowd: Crowd
    tables: tuple[Table, ...]


async def _without_discord(_: Table, user_ids: Collection[int]) -> dict[int, Checked]:
    return dict.fromkeys(user_ids, Checked(refusal="not_checked"))


class Hall:
    def __init__(self, games: Games, clock: Callable[[], float]) -> None:
        self.games = games
        self.clock = clock
        # A table's own time, which the timekeeper may stop.
        self.time_at: Callable[[int], float] = lambda table_id: clock()
        self.check: Check = _without_discord
        self.listeners: list[Callable[[Table], None]] = []  # called after each commit
        self._live: dict[int, Table] = {}
        self._opening: dict[int, Table] = {}
        self._channels: dict[int, int] = {}
        self._locks: WeakValueDictionary[int, Turns] = WeakValueDictionary()
        self._claimed: set[int] = set()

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

    def draft(self, place: Place, last: Table | None = None) -> Table:
        """Make an empty lobby that is not yet open. It follows `last`, and that evening shares its crowd."""
        now = self.clock()
        return Table(
            # Random, so that a button left over from another database never fits a game in this one.
            id=secrets.randbits(56),
            version=0,
            place=place,
            # Later than the last, even if the clock has been set back.
            opened_at=max(now, last.opened_at + 0.001 if last else 0),
            active_at=now,
            choice=Choice(),
            seats=(),
            crowd=Crowd(
                last.crowd.id if last and now < (last.ended_at or now) + BREAK_SECONDS else place.channel_id
            ),
        )

    @contextmanager
    def claim(self, table_id: int) -> Iterator[None]:
        """For work on Discord before a commit, which a second click must not repeat."""
        if table_id in self._claimed:
            raise Refusal("under_way")
        self._claimed.add(table_id)
        try:
            yield
        finally:
            self._claimed.discard(table_id)

    async def open(self, draft: Table, fill: Callable[[Table], Table], by: Actor | None = None) -> Table:
        (opened,) = await self.commit([], _of_one(fill), by, [draft])
        return opened.after

    async def change(self, table_id: int, change: Callable[[Table], Table], by: Actor | None = None) -> Table:
        """Apply a pure change and commit it. Once this returns, the change is on disk."""
        return (await self.before_and_after(table_id, change, by)).after

    async def before_and_after(
        self, table_id: int, change: Callable[[Table], Table], by: Actor | None = None
    ) -> Change:
        """As `change`, and gives the table that the change was applied to as well."""
        (made,) = await self.commit([table_id], _of_one(change), by)
        return made

    async def commit(
        self,
        table_ids: Sequence[int],
        change: Callable[..., Changed],
        by: Actor | None = None,
        drafts: Sequence[Table] = (),
    ) -> list[Change]:
        """Change these tables of one crowd, and open these drafts, in one transaction.

        `change` gets them in that order. It is pure, and is made again after a conflict, or once it is
        known whether those whom it brings in may sit.
        """
        checked: dict[int, Checked] = {}
        # Another process may have made a move, and a refusal must not rest on a stale copy.
        stale = self.games.shards.shared
        while True:
            async with AsyncExitStack() as locks:
                locks.enter_context(database.saving())
                for table_id in sorted(table_ids):
                    await locks.enter_async_context(self._lock(table_id))
                while True:
                    old = await self._read(table_ids, drafts, checked, stale=stale)
                    changed = change(*old)
                    if all(new is was for new, was in zip(changed.tables, old, strict=True)):
                        return [Change(table, table) for table in old]
                    changes = self._stamp(old, changed, by)
                    if unchecked := _unchecked(changes, by):
                        break
                    try:
                        return await self._save(changes, by)
                    except Conflict:
                        stale = True
                    except ErasedMeanwhile as erased:
                        if all(checked.get(user_id) == _ERASED for user_id in erased.user_ids):
                            raise Refusal("erased") from None
                        checked |= dict.fromkeys(erased.user_ids, _ERASED)
            # Outside the locks, so that a slow Discord holds up no other click.
            for table, user_ids in unchecked:
                checked |= await self.check(table, user_ids)

    async def _read(
        self, table_ids: Sequence[int], drafts: Sequence[Table], checked: dict[int, Checked], *, stale: bool
    ) -> list[Table]:
        tables = [await (self._reload if stale else self.get)(table_id) for table_id in table_ids]
        if len(tables) == 1 and not (drafts or checked):
            return tables
        crowd = await self.games.crowd([*tables, *drafts][0].crowd.id)
        return [replace(table, crowd=crowd, checked=checked) for table in (*tables, *drafts)]

    def _stamp(self, old: Sequence[Table], changed: Changed, by: Actor | None) -> list[Change]:
        crowd, was = changed.crowd, old[0].crowd
        for before, after in zip(old, changed.tables, strict=True):
            if not before.over and (after.over or after.seats is not before.seats):
                crowd = crowds.follow(crowd, after)
            crowd = crowds.keep_score(crowd, after)
        crowd = was if crowd is was or crowd == was else replace(crowd, version=was.version + 1)
        return [
            Change(before, self._next_version(before, replace(after, crowd=crowd), by))
            for before, after in zip(old, changed.tables, strict=True)
        ]

    def _next_version(self, before: Table, table: Table, by: Actor | None) -> Table:
        now, table = self.clock(), replace(table, version=before.version + 1)
        if by:
            own = {m.move.seat: now for m in table.moves if m.mover == "person" and m.entered_by is None}
            table = replace(table, active_at=now, warned_at=None, acted_at=table.acted_at | own)
        if table.over:
            # Who voted for what, suggested whom or was erased is nobody's business once it cannot matter.
            return replace(table, ended_at=table.ended_at or now, motions={}, suggestions={}, erased=())
        return update_clock(table, self.time_at(table.id), new_prompt=table.prompt != before.prompt)

    async def _save(self, changes: list[Change], by: Actor | None) -> list[Change]:
        opening = {after.id: after for before, after in changes if before.version == 0}
        try:
            for table in opening.values():
                self._check_room(table)
                self._opening[table.id] = table
            changes = await self.games.save(changes, by)
        except Refusal:
            # The answer to an earlier commit may have been lost, leaving a table that only the disk knows.
            for table in opening.values():
                if table.channel_id not in self._channels and (
                    stored := await self.games.latest(table.channel_id)
                ):
                    self._take_in(stored)
            raise
        finally:
            for table_id in opening:
                self._opening.pop(table_id, None)
        for _, after in changes:
            self._committed(replace(after, moves=(), checked={}))
        if changes[0].after.crowd is not changes[0].before.crowd:
            self._share(changes[0].after.crowd)
        return changes

    def _check_room(self, table: Table) -> None:
        if table.channel_id in self._channels:
            raise Refusal("channel_taken")
        others = [*self._live.values(), *self._opening.values()]
        host = next((seat.user_id for seat in table.seats if seat.host), None) or 0
        if sum(other.place.owner == table.place.owner for other in others) >= TABLES_PER_SERVER:
            raise Refusal("too_many_tables", most=TABLES_PER_SERVER)
        if (
            not table.game
            and sum(not other.game and is_host(other, host) for other in others) >= LOBBIES_PER_PERSON
        ):
            raise Refusal("too_many_lobbies", most=LOBBIES_PER_PERSON)

    def _share(self, crowd: Crowd) -> None:
        """Bring the crowd's other tables up to date."""
        for table in self.live():
            if table.crowd.id == crowd.id and table.crowd.version < crowd.version:
                self._committed(replace(table, crowd=crowd))

    async def show_again(self, table_id: int) -> Table:
        """Tell the listeners of a finished table that has been voided, or counts again."""
        table = await self.games.load(table_id)
        self._committed(table)
        return table

    async def refresh(self) -> None:
        """Take in what other processes have committed."""
        known = self.live()
        versions = await self.games.live_versions()
        for table in known:
            if versions.get(table.id) != table.version:
                async with self._lock(table.id):
                    with suppress(Unreadable):  # logged, and no reason to leave the others stale
                        await self._reload(table.id)
        # A solo game is opened by the process that got the command.
        for table_id in versions.keys() - self._channels.values() - self._opening.keys():
            async with self._lock(table_id):
                with suppress(Unreadable):
                    await self._reload(table_id)

    def _lock(self, table_id: int) -> AbstractAsyncContextManager[None]:
        return self._locks.setdefault(table_id, Turns()).take()

    async def _reload(self, table_id: int) -> Table:
        return self._take_in(await self.games.load(table_id))

    def _take_in(self, table: Table) -> Table:
        known = self._live.get(table.id)
        if (known.revision != table.revision) if known else not table.over:
            self._committed(table)
            if table.crowd.scores:  # another process may have changed one
                self._share(table.crowd)
        return table

    async def set_aside(self, table_id: int) -> None:
        await self.games.set_aside(table_id)
        self._channels = {channel: held for channel, held in self._channels.items() if held != table_id}

    def _committed(self, table: Table) -> None:
        if self.games.shards.owns(table.guild_id):
            known = self._live.get(table.id)
            if known and known.crowd.version > table.crowd.version:  # another table changed it meanwhile
                table = replace(table, crowd=known.crowd)
            if known and table.channel_lost and not known.channel_lost:
                log.info("Table %x ends, because the bot has lost its channel.", table.id)
            self._remember(table)
            for listener in self.listeners:
                listener(table)

    def _remember(self, table: Table) -> None:
        if not table.over:
            self._live[table.id] = table
            self._channels[table.channel_id] = table.id
        elif self._live.pop(table.id, None) and self._channels.get(table.channel_id) == table.id:
            del self._channels[table.channel_id]


def _of_one(change: Callable[[Table], Table]) -> Callable[[Table], Changed]:
    def changed(table: Table) -> Changed:
        new = change(table)
        return Changed(new.crowd, (new,))

    return changed


def _unchecked(changes: Sequence[Change], by: Actor | None) -> list[tuple[Table, set[int]]]:
    """Find whom each change seats, lists or invites unchecked. A click in the channel vouches for itself."""
    found = []
    for before, after in changes:
        if after.seats is before.seats and after.crowd is before.crowd:
            continue
        new = {user_id for user_id, _ in _listed(after) - _listed(before)}
        if any(before.checked[user_id].refusal for user_id in new & before.checked.keys()):
            raise Refusal("may_not_sit")
        if after.rated and not before.game:  # they may have left the server since they joined
            new |= {seat.user_id for seat in after.seats if seat.user_id is not None}
        vouched = {by.user_id} if by and by.channel_id == after.channel_id else set()
        if user_ids := new - vouched - before.checked.keys():
            found.append((after, user_ids))
    return found


def _listed(table: Table) -> set[tuple[int, str]]:
    seated = {
        (seat.user_id, "seated") for seat in table.seats if seat.user_id is not None and not seat.computer
    }
    invited = {(member.user_id, "invited") for member in table.crowd.members if member.invited}
    return seated | invited | {(member.user_id, "waiting") for member in table.waiting}
