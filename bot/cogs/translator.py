"""Command descriptions and choices in each language that has a catalogue."""

import discord
from discord import app_commands

from bot.ui.catalogue import COMMANDS, ENGLISH, catalogue, language_of


def text(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(catalogue(ENGLISH, COMMANDS)(key), key=key)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_of(locale.value)
        # Names stay as they are, so that `/avalon new` is the same command for everyone at a table.
        if language is None or language == ENGLISH or "key" not in string.extras:
            return None
        return catalogue(language, COMMANDS)(string.extras["key"])
