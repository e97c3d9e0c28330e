"""One router for every click. Unlike a stored view, it survives restarts and answers unknown ids."""

import re

import discord
from discord.ext import commands

from bot.cogs import ending, game, lobby, more, opening, past, personal, rules, talk
from bot.cogs.dispatch import Dispatcher
from bot.cogs.request import Handler, Request
from bot.delivery import wire
from bot.ui.screen import Screen

_CUSTOM_ID = re.compile(r"(?P<verb>[a-z]+):(?P<table>[0-9a-f]{1,15})(?P<args>(:\w+)*)")
_FROM_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)

# These are only ever on the live message, so a click on another message shows up a stray copy.
_LIVE_VERBS: dict[str, Handler] = {
    "act": game.act,
    "add": lobby.add_computer,
    "drop": lobby.remove_computer,
    "join": lobby.join,
    "leave": lobby.leave,
    "settings": lobby.settings,
    "start": lobby.start,
}
_VERBS: dict[str, Handler] = {
    **_LIVE_VERBS,
    "cancel": game.cancel,
    "claim": talk.claim_button,
    "debrief": past.debrief,
    "end": ending.end,
    "export": past.export,
    "fill": lobby.fill,
    "forget": personal.forget,
    "help": rules.table_help,
    "history": past.history,
    "more": more.more,
    "past": past.picked_game,
    "prefs": personal.prefs,
    "record": game.record,
    "rematch": opening.rematch,
    "role": game.role,
    "rules": rules.picked,
    "server": personal.server_settings,
    "set": lobby.change_setting,
    "suggest": talk.suggest,
    "table": more.act,
}


async def unknown(request: Request) -> Screen:
    return request.reply("refusal-unknown_control")


class Clicks(commands.Cog):
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _FROM_CONTROLS or interaction.data is None:
            return
        found = _CUSTOM_ID.fullmatch(str(interaction.data.get("custom_id")))
        if found is None or found["verb"] not in _VERBS:
            await self._dispatcher.answer(interaction, unknown)
            return
        verb, table_id, args = found["verb"], int(found["table"], 16), tuple(found["args"].split(":")[1:])
        if verb == "act" and args[1:] == ("open",):
            await self._dispatcher.open_form(interaction, game.open_form, table_id, args)
        elif verb == "suggest" and not wire.picked(interaction):
            await self._dispatcher.open_form(interaction, talk.open_suggestion, table_id, args)
        else:
            await self._dispatcher.answer(
                interaction, _VERBS[verb], table_id, args, live_control=verb in _LIVE_VERBS
            )
