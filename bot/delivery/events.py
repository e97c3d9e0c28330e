"""Asking Discord about a scheduled event. discord.py does not read whether one repeats, so this is raw."""

import discord

from bot.delivery.calls import Calls
from bot.model.lobby.calls import Event

_STILL_ON = (discord.EventStatus.scheduled.value, discord.EventStatus.active.value)


class Events:
    def __init__(self, client: discord.Client, calls: Calls) -> None:
        self._client, self._calls = client, calls

    async def get(self, guild_id: int, event_id: int) -> Event | None:
        """Gives None for one that is cancelled, over or gone."""
        try:
            async with self._calls.turn():
                event = await self._client.http.get_scheduled_event(guild_id, event_id, False)
        except discord.NotFound:
            return None
        if event["status"] not in _STILL_ON:
            return None
        starts_at = discord.utils.parse_time(event["scheduled_start_time"]).timestamp()
        creator_id = int(event.get("creator_id") or 0) or None
        return Event(event_id, event["name"], starts_at, bool(event.get("recurrence_rule")), creator_id)

    async def interested(self, guild_id: int, event_id: int, most: int) -> list[int]:
        async with self._calls.turn():
            users = await self._client.http.get_scheduled_event_users(guild_id, event_id, most, False)
        return [int(each["user"]["id"]) for each in users]
