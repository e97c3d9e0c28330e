"""The /avalon commands."""

from collections.abc import Iterable
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs import exports, league, past, people
from bot.cogs import help as rules
from bot.cogs.dispatch import Dispatcher
from bot.cogs.handlers import Handler
from bot.cogs.lobby import calls, opening, planning, solo
from bot.cogs.lobby import settings as lobby_settings
from bot.cogs.play import game, talk
from bot.cogs.request import Request
from bot.cogs.seats import ending
from bot.cogs.translator import text
from bot.engine import Refusal
from bot.engine.dealing import SIDES
from bot.engine.levels import DEFAULT_LEVEL, LEVELS
from bot.engine.presets import DEFAULT as DEFAULT_PRESET
from bot.engine.presets import PRESETS
from bot.engine.state import FEWEST_PLAYERS
from bot.model.people import DM_LEVELS
from bot.model.seats.clock import PACES
from bot.model.solo import ANYBODY
from bot.ui.catalogue import LANGUAGES, language_name
from bot.ui.people.preferences import DEFAULT
from bot.ui.screen import Screen

_LANGUAGES = [app_commands.Choice(name=language_name(key), value=key) for key in LANGUAGES]


def _choices(prefix: str, keys: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=text(f"{prefix}-{key}"), value=key) for key in keys]


async def _needs_a_server(_: Request) -> Screen:
    raise Refusal("not_a_server")


class Commands(commands.Cog):
    avalon = app_commands.Group(
        name="avalon",
        description=text("command-avalon"),
        # A user install could not post in the channel.
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        # Discord takes contexts for the whole group only, so the subcommands that need a server refuse a DM.
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=False),
    )

    def __init__(self, dispatcher: Dispatcher) -> None:
        self._answer_anywhere, self._suggest = dispatcher.answer, dispatcher.suggest

    async def _answer(self, interaction: discord.Interaction, handler: Handler) -> None:
        await self._answer_anywhere(interaction, handler if interaction.guild_id else _needs_a_server)

    @avalon.command(description=text("command-new"))
    @app_commands.describe(
        preset=text("command-new.preset"), pace=text("command-pace"), setup=text("command-new.setup")
    )
    @app_commands.choices(preset=_choices("preset", PRESETS), pace=_choices("pace", PACES))
    async def new(
        self,
        interaction: discord.Interaction,
        preset: str | None = None,
        pace: str | None = None,
        setup: str | None = None,
    ) -> None:
        await self._answer(interaction, partial(opening.new, preset=preset, pace=pace, setup=setup))

    @new.autocomplete("setup")
    async def suggest_setups(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await self._suggest(interaction, lobby_settings.names_matching, typed)

    @avalon.command(name="solo", description=text("command-solo"))
    @app_commands.describe(
        players=text("command-solo.players"),
        preset=text("command-new.preset"),
        level=text("command-solo.level"),
        play=text("command-solo.play"),
    )
    @app_commands.choices(preset=_choices("preset", PRESETS), level=_choices("choice", LEVELS))
    async def play_solo(
        self,
        interaction: discord.Interaction,
        players: app_commands.Range[int, 5, 10] = FEWEST_PLAYERS,
        preset: str = DEFAULT_PRESET,
        level: str = DEFAULT_LEVEL,
        play: str = ANYBODY,
    ) -> None:
        await self._answer_anywhere(
            interaction, partial(solo.start, players=players, preset=preset, level=level, wish=play)
        )

    @play_solo.autocomplete("play")
    async def suggest_wishes(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await self._suggest(interaction, solo.wishes_matching, typed)

    @avalon.command(description=text("command-call"))
    async def call(self, interaction: discord.Interaction) -> None:
        await self._answer(interaction, calls.show)

    @avalon.command(description=text("command-plan"))
    @app_commands.describe(event=text("command-plan.event"))
    async def plan(self, interaction: discord.Interaction, event: str | None = None) -> None:
        await self._answer(interaction, partial(planning.plan, typed=event))

    @plan.autocomplete("event")
    async def suggest_events(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await self._suggest(interaction, planning.events_matching, typed)

    @avalon.command(description=text("command-games"))
    async def games(self, interaction: discord.Interaction) -> None:
        await self._answer_anywhere(interaction, game.games)

    @avalon.command(description=text("command-role"))
    async def role(self, interaction: discord.Interaction) -> None:
        await self._answer_anywhere(interaction, game.role)

    @avalon.command(description=text("command-status"))
    async def status(self, interaction: discord.Interaction) -> None:
        await self._answer_anywhere(interaction, game.status)

    @avalon.command(description=text("command-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        await self._answer_anywhere(interaction, ending.ask_to_end)

    @avalon.command(description=text("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        await self._answer_anywhere(interaction, rules.how_to_play)

    @avalon.command(name="rules", description=text("command-rules"))
    @app_commands.describe(topic=text("command-rules.topic"))
    async def explain(self, interaction: discord.Interaction, topic: str | None = None) -> None:
        await self._answer_anywhere(interaction, partial(rules.explain, typed=topic))

    @explain.autocomplete("topic")
    async def suggest_topics(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await self._suggest(interaction, rules.topics_matching, typed)

    @avalon.command(description=text("command-export"))
    async def export(self, interaction: discord.Interaction) -> None:
        await self._answer_anywhere(interaction, exports.export)

    @avalon.command(description=text("command-claim"))
    @app_commands.describe(player=text("command-claim.player"), side=text("command-claim.side"))
    @app_commands.choices(side=_choices("word", SIDES))
    async def claim(self, interaction: discord.Interaction, player: str, side: str) -> None:
        await self._answer_anywhere(interaction, partial(talk.claim_command, player=player, side=side))

    # Not a member option: computers are not members.
    @claim.autocomplete("player")
    async def suggest_players(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        return await self._suggest(interaction, talk.players_to_pick, typed)

    @avalon.command(description=text("command-stats"))
    @app_commands.describe(player=text("command-stats.player"))
    async def stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        await self._answer_anywhere(interaction, partial(league.show_stats, player=player))

    @avalon.command(description=text("command-leaderboard"))
    async def leaderboard(self, interaction: discord.Interaction) -> None:
        await self._answer(interaction, league.leaderboard)

    @avalon.command(description=text("command-recap"))
    async def recap(self, interaction: discord.Interaction) -> None:
        await self._answer(interaction, past.recap)

    @avalon.command(description=text("command-history"))
    async def history(self, interaction: discord.Interaction) -> None:
        await self._answer_anywhere(interaction, past.history)

    @avalon.command(description=text("command-prefs"))
    @app_commands.describe(
        dms=text("command-prefs.dms"),
        language=text("command-prefs.language"),
        tips=text("command-prefs.tips"),
    )
    @app_commands.choices(
        dms=_choices("dms", (DEFAULT, *DM_LEVELS)), language=_choices("language", [DEFAULT]) + _LANGUAGES
    )
    async def prefs(
        self,
        interaction: discord.Interaction,
        dms: str | None = None,
        language: str | None = None,
        tips: bool | None = None,
    ) -> None:
        await self._answer_anywhere(interaction, partial(people.prefs, dms=dms, language=language, tips=tips))

    @avalon.command(description=text("command-settings"))
    @app_commands.describe(language=text("command-settings.language"), pace=text("command-pace"))
    @app_commands.choices(language=_LANGUAGES, pace=_choices("pace", PACES))
    async def settings(
        self, interaction: discord.Interaction, language: str | None = None, pace: str | None = None
    ) -> None:
        await self._answer(interaction, partial(people.server_settings, language=language, pace=pace))

    @avalon.command(description=text("command-forget"))
    async def forget(self, interaction: discord.Interaction) -> None:
        await self._answer_anywhere(interaction, people.ask_to_forget)
