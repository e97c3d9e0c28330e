"""The lane of DMs. Each inbox has a writer of its own, so one that is slow or failing holds up no other."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import discord
import msgspec

from bot.delivery.calls import Calls
from bot.delivery.click import Click
from bot.delivery.errors import CANNOT_DM, DMS_TOO_FAST, code_of
from bot.delivery.lanes.channel import ChannelLane
from bot.delivery.lanes.dms import DirectMessages, Inbox
from bot.delivery.lanes.lane import Lane
from bot.delivery.lanes.writers import Writers
from bot.engine.state import MOST_PLAYERS
from bot.model.table import Table
from bot.store.cursors import Cursors
from bot.store.inboxes import Inboxes
from bot.store.people.preferences import Preferences
from bot.tables.hall import Hall
from bot.tables.seats import handover

_SLOW_SECONDS = 10  # an inbox that takes longer does not hold up the catching up after a start


class DirectCursor(msgspec.Struct, omit_defaults=True):
    inboxes: dict[int, Inbox] = {}


class _Address(NamedTuple):
    table_id: int
    seat: int


@dataclass
class _Notes:
    """What is known of an inbox until the next restart."""

    click: Click | None = None
    prompt: int = 0  # the last for which its writer was woken
    unreachable: bool = False


class DirectLane(Lane[DirectCursor]):
    cursor_type = DirectCursor

    def __init__(
        self,
        calls: Calls,
        hall: Hall,
        cursors: Cursors,
        inboxes: Inboxes,
        channel: ChannelLane,
        preferences: Preferences,
    ) -> None:
        super().__init__(calls, hall, cursors)
        self._inboxes, self._channel, self._preferences = inboxes, channel, preferences
        # The log names no seat: whose inbox is being written to can be a secret.
        self._senders: Writers[_Address] = Writers(
            self._write, lambda address: f"An inbox at table {address.table_id:x}"
        )
        self._notes: defaultdict[int, defaultdict[int, _Notes]]  # by table and person
        self._notes = defaultdict(lambda: defaultdict(_Notes))
        self._ended: dict[int, Table] = {}  # or each inbox's writer would read it from the database

    def forget(self, table_id: int) -> None:
        super().forget(table_id)
        self._notes.pop(table_id, None)
        self._ended.pop(table_id, None)
        for seat in range(MOST_PLAYERS):
            self._senders.give_up(_Address(table_id, seat))

    def use_click(self, table_id: int, click: Click) -> None:
        if table_id in self._cursors:
            self._notes[table_id][click.interaction.user.id].click = click

    async def close(self, patience: float) -> None:
        await asyncio.gather(self._senders.close(patience), super().close(patience))

    async def wait(self, table_id: int) -> None:
        """Wait for the table's DMs, but only so long for any one inbox."""
        await super().wait(table_id)
        for seat in range(MOST_PLAYERS):
            await self._senders.wait(_Address(table_id, seat), _SLOW_SECONDS)

    async def catch_up(self, table: Table, cursor: DirectCursor) -> bool:
        # In a DM the channel's lane is the only writer, and in one room no phone may chime.
        if table.game is None or table.place.is_dm or table.in_person:
            return True
        # A seat with a new owner starts afresh, and the last owner's id is not kept.
        owners = {number: seat.user_id for number, seat in enumerate(table.seats) if seat.user_id is not None}
        kept = {number: box for number, box in cursor.inboxes.items() if box.user_id == owners.get(number)}
        for seat in cursor.inboxes.keys() - kept.keys():
            self._channel.forget_unreachable(table.id, seat)
        cursor.inboxes = {number: kept.get(number) or Inbox(user_id) for number, user_id in owners.items()}
        await self._preferences.refresh(list(owners.values()))
        for seat, inbox in cursor.inboxes.items():
            self._wake_if_owed(table, seat, inbox, newcomer=seat not in kept)
        addresses = [_Address(table.id, seat) for seat in range(len(table.seats))]
        if table.over:
            self._ended[table.id] = table
            for address in addresses:
                await self._senders.wait(address)
        elif not any(map(self._senders.is_running, addresses)):
            # Once all have stopped, so that a round of DMs takes one commit, and closed inboxes one notice.
            await self.save(table.id)
            notes = self._notes[table.id]
            self._channel.tell_unreachable(
                table.id, {seat for seat, user in owners.items() if notes[user].unreachable}
            )
        return True

    def _wake_if_owed(self, table: Table, seat: int, inbox: Inbox, *, newcomer: bool) -> None:
        """Wake the inbox's writer. One that is failing gets one more try for each prompt that goes by DM."""
        address, notes = _Address(table.id, seat), self._notes[table.id][inbox.user_id]
        messages = self._messages(table, seat, inbox)
        new_prompt = messages.takes_prompt and notes.prompt != table.prompt
        if messages.next_owed() and (newcomer or new_prompt or not self._senders.failures(address)):
            notes.prompt = table.prompt
            self._senders.wake(address, insist=True)

    def _messages(self, table: Table, seat: int, inbox: Inbox) -> DirectMessages:
        click = self._notes[table.id][inbox.user_id].click

        def told(latest: Table) -> Table:
            return handover.note_told(latest, seat, inbox.user_id, self.hall.clock())

        note_told = partial(self.hall.change, table.id, told)
        return DirectMessages(
            self.calls, self._inboxes, table, seat, inbox, self._preferences, click, note_told
        )

    async def _write(self, address: _Address) -> None:
        cursor = self._cursors.get(address.table_id)
        inbox = cursor.inboxes.get(address.seat) if cursor else None
        if inbox is None:
            return
        try:
            while owed := await self._next_owed(address, inbox):
                await owed()
        except Exception as error:
            if code_of(error) == DMS_TOO_FAST and inbox.news is None:
                self._channel.tell_roles_late(address.table_id)
            # A wait is about the bot, and says nothing of the inbox.
            if isinstance(error, discord.RateLimited):
                raise
            lasting = code_of(error) in CANNOT_DM or self._senders.failures(address) > 0
            # A failed edit is not told, or the table would learn that a suggestion got through.
            self._notes[address.table_id][inbox.user_id].unreachable = lasting and inbox.send_failed
            raise
        finally:
            self.writers.wake(address.table_id)

    async def _next_owed(self, address: _Address, inbox: Inbox) -> Callable[[], Awaitable[None]] | None:
        await self._preferences.refresh([inbox.user_id])
        table = self._ended.get(address.table_id) or await self.hall.get(address.table_id)
        if table.seats[address.seat].user_id != inbox.user_id:
            return None
        return self._messages(table, address.seat, inbox).next_owed()
