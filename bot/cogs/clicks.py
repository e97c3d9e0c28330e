"""One router for every click. Unlike a stored view, it survives restarts and answers unknown ids."""

import importlib
import pkgutil

import discord
from discord.ext import commands

from bot import cogs
from bot.cogs.dispatch import Dispatcher
from bot.cogs.handlers import form_for, handler_for, is_live, on
from bot.cogs.request import Request
from bot.ui import controls
from bot.ui.screen import Screen

_PRESSED, _SUBMITTED = discord.InteractionType.component, discord.InteractionType.modal_submit

for _module in pkgutil.walk_packages(cogs.__path__, "bot.cogs."):
    importlib.import_module(_module.name)  # which registers its handlers


@on(controls.Anywhere.CANCEL)
async def cancel(request: Request) -> Screen:
    return request.reply("cancelled")


async def unknown(request: Request) -> Screen:
    return request.reply("refusal-unknown_control")


class Clicks(commands.Cog):
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in (_PRESSED, _SUBMITTED) or interaction.data is None:
            return
        match controls.parse(str(interaction.data.get("custom_id"))):
            case None:
                await self._dispatcher.answer(interaction, unknown)
            case table_id, control if interaction.type is _PRESSED and (form := form_for(control)):
                await self._dispatcher.open_form(interaction, form, table_id)
            case table_id, control:
                handler = handler_for(control) or unknown
                await self._dispatcher.answer(interaction, handler, table_id, live_control=is_live(control))
