"""All that the layers above may ask of delivery."""

import discord
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.delivery.calls import Calls
from bot.delivery.channel import ChannelLane
from bot.delivery.direct import DirectLane
from bot.store.cursors import Cursors
from bot.store.inboxes import Inboxes
from bot.store.preferences import Preferences
from bot.tables.hall import Hall
from bot.tables.timekeeper import Timekeeper


class Delivery:
    def __init__(
        self,
        client: discord.Client,
        engine: AsyncEngine,
        hall: Hall,
        timekeeper: Timekeeper,
        preferences: Preferences,
        rate_limit: float,
    ) -> None:
        public, direct = Calls.public_and_direct(client, hall.traffic, hall.games.shards, rate_limit)
        commits = hall.games.commits
        self.channel = ChannelLane(public, hall, Cursors(engine, "channel", commits), timekeeper)
        self.direct = DirectLane(
            direct, hall, Cursors(engine, "dm", commits), Inboxes(engine, commits), self.channel, preferences
        )

    async def resume(self) -> None:
        for lane in (self.channel, self.direct):
            await lane.resume()

    async def close(self, patience: float) -> None:
        for lane in (self.channel, self.direct):
            await lane.close(patience)

    def is_behind(self, table_id: int) -> bool:
        """Whether the table's channel is waiting for a retry."""
        return self.channel.is_behind(table_id)
