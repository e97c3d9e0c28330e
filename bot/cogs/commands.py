"""The /avalon commands."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs import game, lobby, rules, talk
from bot.cogs.reception import Reception
from bot.engine import Refusal
from bot.engine.dealing import SIDES
from bot.engine.presets import PRESETS
from bot.ui.catalogue import catalogue
from bot.ui.screen import MOST_OPTIONS
from bot.ui.topics import search


def _text(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(catalogue()(key), key=key)


class Commands(commands.Cog):
    avalon = app_commands.Group(
        name="avalon",
        description=_text("command-avalon"),
        # A user install could not post in the channel.
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False),
    )

    def __init__(self, reception: Reception) -> None:
        self._answer = reception.answer
        self._request = reception.request

    @avalon.command(description=_text("command-new"))
    @app_commands.describe(preset=_text("command-new.preset"))
    @app_commands.choices(preset=[app_commands.Choice(name=_text(f"preset-{p}"), value=p) for p in PRESETS])
    async def new(self, interaction: discord.Interaction, preset: str | None = None) -> None:
        await self._answer(interaction, partial(lobby.new, preset=preset))

    @avalon.command(description=_text("command-role"))
    async def role(self, interaction: discord.Interaction) -> None:
        await self._answer(interaction, game.role)

    @avalon.command(description=_text("command-status"))
    async def status(self, interaction: discord.Interaction) -> None:
        await self._answer(interaction, game.status)

    @avalon.command(description=_text("command-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        await self._answer(interaction, game.ask_to_end)

    @avalon.command(description=_text("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        await self._answer(interaction, rules.how_to_play)

    @avalon.command(name="rules", description=_text("command-rules"))
    @app_commands.describe(topic=_text("command-rules.topic"))
    async def explain(self, interaction: discord.Interaction, topic: str | None = None) -> None:
        await self._answer(interaction, partial(rules.explain, typed=topic))

    @explain.autocomplete("topic")
    async def suggest_topics(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        say = catalogue()
        return [app_commands.Choice(name=t.name(say), value=t.key) for t in search(typed, say)[:MOST_OPTIONS]]

    @avalon.command(description=_text("command-export"))
    async def export(self, interaction: discord.Interaction) -> None:
        await self._answer(interaction, game.export)

    @avalon.command(description=_text("command-claim"))
    @app_commands.describe(player=_text("command-claim.player"), side=_text("command-claim.side"))
    @app_commands.choices(
        side=[app_commands.Choice(name=_text(f"word-{side}"), value=side) for side in SIDES]
    )
    async def claim(self, interaction: discord.Interaction, player: str, side: str) -> None:
        await self._answer(interaction, partial(talk.claim_command, player=player, side=side))

    # Not a member option: computers are not members.
    @claim.autocomplete("player")
    async def suggest_players(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        try:
            found = await talk.players_matching(self._request(interaction), typed)
        except Refusal:
            return []
        return [app_commands.Choice(name=label, value=talk.seat_value(seat)) for seat, label in found.items()]
