"""Putting the bot together."""

import math
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.clicks import Clicks, unknown
from bot.cogs.commands import Commands
from bot.cogs.dispatch import Dispatcher
from bot.cogs.gateway import GatewayEvents
from bot.cogs.lobby.planner import Planner
from bot.cogs.permissions import invite_link
from bot.cogs.play.typed import TypedTalk
from bot.cogs.translator import Translator
from bot.delivery.service import Delivery
from bot.delivery.waits import Waits, sweep_seldom
from bot.process.logs import log, log_failure
from bot.process.monitor import Monitor
from bot.settings import Settings, load_settings
from bot.store import database
from bot.store.games import Games
from bot.store.heartbeat import Heartbeat
from bot.store.migrating import migrate
from bot.store.past import PastGames
from bot.store.people.preferences import Preferences
from bot.store.upkeep import application
from bot.store.upkeep.guard import Guard
from bot.tables.alarms import Alarms
from bot.tables.hall import Hall
from bot.tables.play.computers import Computers
from bot.tables.polling import ShardPoller
from bot.tables.seats.timekeeper import Timekeeper
from bot.tables.upkeep import Upkeep
from bot.ui.catalogue import catalogue

# Three waits in a row must fit into the ten seconds that Docker gives a process to stop.
_PATIENCE_SECONDS = 2.5


class AvalonBot(commands.Bot):
    def __init__(self, settings: Settings, paced: bool, links: bool, folder: Path, **sharding: Any) -> None:
        waits = Waits()
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            # Without Message Content, which is privileged, only DMs and mentions come with their text.
            intents=discord.Intents(
                guilds=True,
                messages=True,
                voice_states=True,
                guild_scheduled_events=True,
                message_content=settings.message_content,
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=waits.trace,
            **sharding,
        )
        sweep_seldom(self.http)
        self._settings, shards = settings, settings.shards
        self._backups = settings.backups._replace(working_folder=folder)
        self._database = engine = database.connect(settings.database)
        self.guard = Guard(engine)
        self._prepared = False
        games = Games(engine, shards)
        self.hall = hall = Hall(games, clock=lambda: discord.utils.utcnow().timestamp())
        self._preferences = Preferences(engine, shards)
        limit = settings.discord_rate_limit if paced else math.inf
        self._timekeeper = Timekeeper(hall, Heartbeat(engine, shards.name))
        waits.listeners.append(self._timekeeper.set_banned)
        self._delivery = delivery = Delivery(
            self, engine, games, hall, self._timekeeper, self._preferences, limit
        )
        self._gateway_events = GatewayEvents(self, hall, delivery, self._timekeeper)
        self._computers = Computers(hall, settings.computer_pause)
        self._poller = ShardPoller(hall)
        self._upkeep = Upkeep(engine, hall, self._backups)
        self._syncing = Alarms("syncing the commands", self._sync_commands)
        self._planner = Planner(self, engine, hall, delivery, self._preferences)
        self._dispatcher = Dispatcher(
            hall,
            delivery,
            engine,
            self._preferences,
            (self._upkeep, self._computers, self._planner),
            waits,
            links,
        )
        self._typed = TypedTalk(
            self, hall, delivery, self._computers, self._preferences, PastGames(engine), waits
        )
        self._monitor = Monitor(
            engine, hall, delivery, lambda: self._timekeeper.connected and not waits.banned
        )
        self.tree.error(self._on_command_error)

    async def prepare(self) -> None:
        """Do what needs no Discord, so that its faults show before the token is used."""
        if not self._prepared:
            await self._backups.check_not_lost()
            await migrate(self._database.url)
            async with database.explained(self._database.url):
                await self.guard.start()
            self._prepared = True
            log.info("Database: %s", database.where(self._database.url))
            if self._settings.monitor_port:
                await self._monitor.start(self._settings.monitor_host, self._settings.monitor_port)

    async def setup_hook(self) -> None:
        await self.prepare()
        async with database.explained(self._database.url):
            async with self._database.begin() as db:
                await application.claim(db, self.application_id or 0)
            await self._upkeep.resume(self.application_id or 0)
            await self._preferences.load()
            await self.hall.resume()
            await self._timekeeper.resume()
            await self._delivery.resume()
        await self.tree.set_translator(Translator())
        for cog in (
            self._gateway_events,
            self._typed,
            self._planner,
            Commands(self._dispatcher),
            Clicks(self._dispatcher),
        ):
            await self.add_cog(cog)
        log.info("Invite link: %s", invite_link(self.application_id or 0))
        for table in self.hall.live():
            self._computers.schedule(table)
        if self._settings.shards.shared:
            self._poller.start()
        # In the background: running games need not wait for it, or end if it fails.
        if 0 in self._settings.shards.ids:
            self._syncing.set(0, "sync", 0)

    async def _sync_commands(self, _: int) -> None:
        """Send Discord the commands, and try again only where that can help."""
        try:
            await self.tree.sync()
        except discord.RateLimited as limit:
            self._syncing.set(0, object(), limit.retry_after)
            return
        except discord.HTTPException as error:
            if error.status >= 500 or error.status == 429:
                raise
            log.error(catalogue()("sync-refused", cause=str(error)))
        self._syncing.clear(0)

    async def on_message(self, message: discord.Message, /) -> None:
        """Do nothing, because there are no prefix commands."""

    async def close(self) -> None:
        await self._dispatcher.close(_PATIENCE_SECONDS)
        for part in (
            self._monitor,
            self._syncing,
            self._planner,
            self._poller,
            self._computers,
            self._timekeeper,
        ):
            await part.close()
        await self._delivery.close(_PATIENCE_SECONDS)
        await self._upkeep.close()
        await super().close()
        await self._database.dispose()

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Answer a command that never reached its handler, such as one from an out-of-date client."""
        log_failure("reading a command", error)
        if (
            not interaction.response.is_done()
            and interaction.type is discord.InteractionType.application_command
        ):
            await self._dispatcher.answer(interaction, unknown)


class ShardedBot(AvalonBot, commands.AutoShardedBot):
    pass


def create_bot(
    settings: Settings | None = None, *, paced: bool = False, links: bool = True, folder: Path = Path()
) -> AvalonBot:
    """Build the bot. `paced` keeps it under the global rate limit, which an in-process Discord lacks.

    Without `links`, no answer links to a message: on a simulated Discord, that would lead to the real one.
    `folder` is where it notes which database it ran on.
    """
    settings = settings or load_settings()
    if settings.shard_count is None:
        return AvalonBot(settings, paced, links, folder)
    return ShardedBot(
        settings, paced, links, folder, shard_count=settings.shard_count, shard_ids=list(settings.shards.ids)
    )
