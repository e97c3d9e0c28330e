"""Putting the bot together."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.clicks import Clicks, unknown
from bot.cogs.commands import Commands
from bot.cogs.happenings import Happenings
from bot.cogs.permissions import INVITE
from bot.cogs.reception import Reception
from bot.cogs.translator import Translator
from bot.delivery.channel import ChannelLane
from bot.delivery.direct import DirectLane
from bot.logs import log, log_failure
from bot.settings import Settings, load_settings
from bot.store import database
from bot.store.cursors import Cursors
from bot.store.games import Games
from bot.store.memory import Memory
from bot.store.preferences import Heartbeat, Preferences
from bot.tables.computers import Computers
from bot.tables.hall import Hall
from bot.tables.timekeeper import Timekeeper

# Three waits in a row must fit into the ten seconds that Docker gives a process to stop.
_PATIENCE_SECONDS = 2.5


class AvalonBot(commands.Bot):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            # Messages are only counted, to notice a buried table. Their text takes a privileged intent.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._url = database.parse_url(settings.database_url.get_secret_value())
        self._database = database.connect(self._url)
        self._migrated = False
        self.hall = Hall(Games(self._database), clock=lambda: discord.utils.utcnow().timestamp())
        channel = ChannelLane(self, self.hall, Cursors(self._database, "channel"))
        self._preferences = Preferences(self._database)
        direct = DirectLane(self, self.hall, Cursors(self._database, "dm"), channel, self._preferences)
        self._lanes = (channel, direct)
        self._timekeeper = Timekeeper(self.hall, Heartbeat(self._database))
        self._happenings = Happenings(self, self.hall, channel, self._timekeeper)
        self._computers = Computers(self.hall, settings.computer_pause)
        self._reception = Reception(self.hall, channel, Memory(self._database), self._preferences)
        self.tree.error(self._on_command_error)

    async def open_database(self) -> None:
        if not self._migrated:
            await database.migrate(self._url)
            self._migrated = True
            log.info("Database: %s", self._url.database)

    async def setup_hook(self) -> None:
        await self.open_database()
        await self._preferences.load()
        await self.hall.resume()
        await self.add_cog(self._happenings)
        await self.tree.set_translator(Translator())
        await self.add_cog(Commands(self._reception))
        await self.add_cog(Clicks(self._reception))
        await self.tree.sync()
        log.info("Invite link: %s", discord.utils.oauth_url(self.application_id or 0, permissions=INVITE))
        for lane in self._lanes:
            await lane.resume()
        await self._timekeeper.resume()
        for table in self.hall.live():
            self._computers.notice(table)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        await self._reception.close(_PATIENCE_SECONDS)
        await self._computers.close()
        await self._timekeeper.close()
        for lane in self._lanes:
            await lane.close(_PATIENCE_SECONDS)
        await super().close()
        await self._database.dispose()

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """A command that never reached its handler, such as one from an out-of-date client."""
        log_failure("reading a command", error)
        if (
            not interaction.response.is_done()
            and interaction.type is discord.InteractionType.application_command
        ):
            await self._reception.answer(interaction, unknown)


def create_bot(settings: Settings | None = None) -> AvalonBot:
    return AvalonBot(settings or load_settings())
