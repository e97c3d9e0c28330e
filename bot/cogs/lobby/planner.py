"""Opening the lobbies of planned games, by the bot's own clock. Discord is asked again before each."""

from functools import partial

import discord
from discord.ext import commands
from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.delivery.errors import CALL_FAILED
from bot.delivery.service import Delivery
from bot.engine import Refusal
from bot.model.lobby.calls import Event, Plan
from bot.model.lobby.crowd import MOST_PEOPLE
from bot.model.table import Table
from bot.process.logs import describe, log
from bot.store.lobby.plans import Plans
from bot.store.people.preferences import Preferences
from bot.tables.alarms import Alarms
from bot.tables.hall import Hall
from bot.tables.lobby import calling, following

_TOO_LATE_SECONDS = 2 * 3600
_RETRY_SECONDS, _LONGEST_WAIT = 60, 6 * 3600


class Planner(commands.Cog):
    def __init__(
        self,
        client: discord.Client,
        engine: AsyncEngine,
        hall: Hall,
        delivery: Delivery,
        preferences: Preferences,
    ) -> None:
        self._client, self._hall, self._events, self._preferences = client, hall, delivery.events, preferences
        self._plans, self._alarms = Plans(engine), Alarms("opening a planned lobby", self._ring)
        self._ringing: set[int] = set()

    def look(self, event_id: int, seconds: float = 0) -> None:
        self._alarms.set(event_id, object(), seconds)

    async def close(self) -> None:
        await self._alarms.close()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """An event may have been moved while the bot was away."""
        for plan in await self._plans.find():
            if self._hall.games.shards.owns(plan.place.guild_id):
                self.look(plan.event_id)

    @commands.Cog.listener("on_scheduled_event_delete")
    @commands.Cog.listener()
    async def on_scheduled_event_update(self, event: discord.ScheduledEvent, _: object = None) -> None:
        self.look(event.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._drop_within(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._drop_within(event.guild_id, event.thread_id)

    async def _drop_within(self, guild_id: int, channel_id: int) -> None:
        for plan in await self._plans.find(guild_id=guild_id):
            if plan.place.is_within(channel_id):
                await self._plans.drop(plan.event_id)

    async def _ring(self, event_id: int) -> None:
        if event_id in self._ringing:
            return self.look(event_id, 1)
        self._ringing.add(event_id)
        try:
            plans = await self._plans.find(event_id=event_id)
            await self._follow(plans[0]) if plans else self._alarms.clear(event_id)
        except (*CALL_FAILED, Refusal) as error:
            log.warning("Discord did not tell of event %d (%s).", event_id, describe(error))
            self.look(event_id, _LONGEST_WAIT / 6 if isinstance(error, discord.Forbidden) else _RETRY_SECONDS)
        finally:
            self._ringing.discard(event_id)
        return None

    async def _follow(self, plan: Plan) -> None:
        gone = self._client.get_guild(plan.place.guild_id) is None
        event = None if gone else await self._events.get(plan.place.guild_id, plan.event_id)
        if event is None:
            await self._plans.drop(plan.event_id)
            return self.look(plan.event_id)
        now = self._hall.clock()
        if (due := _due(plan, event, now)) is not None and now - _TOO_LATE_SECONDS < due <= now:
            await self._open(plan, due)
        await self._plans.set_due(plan.event_id, event.starts_at if event.starts_at > now else None)
        wait = event.starts_at - self._hall.clock() if event.starts_at > now else _LONGEST_WAIT
        return self.look(plan.event_id, min(wait, _LONGEST_WAIT))

    async def _open(self, plan: Plan, due: float) -> None:
        """A table that the channel already has is told instead."""
        hall, server = self._hall, self._preferences.server(plan.place.guild_id)
        interested = await self._events.interested(plan.place.guild_id, plan.event_id, MOST_PEOPLE)
        last = await hall.games.latest(plan.place.channel_id)
        hears_chat = server.hears_chat and self._client.intents.message_content
        draft = replace(hall.draft(plan.place, last), language=server.language, hears_chat=hears_chat)
        people = await calling.able_to_come(hall, draft, interested)

        def announce(table: Table) -> Table:
            return calling.announce_plan(table, people, due)

        try:
            if (table_id := hall.find(plan.place.channel_id)) is not None:
                await hall.change(table_id, announce)
            else:
                fill = partial(following.planned, host_id=plan.user_id, last=last, server=server)
                await hall.open(draft, lambda table: announce(fill(table)))
        except Refusal as refusal:
            if refusal.key == "channel_taken":
                return await self._open(plan, due)
            log.warning("The lobby of event %d was not opened (%s).", plan.event_id, refusal.key)
        return None


def _due(plan: Plan, event: Event, now: float) -> float | None:
    """At its time, Discord may already have moved a repeating event on to its next date."""
    if plan.due is None:
        return None
    return plan.due if event.repeats and plan.due <= now < event.starts_at else event.starts_at
