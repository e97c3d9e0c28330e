"""One router for every click. Unlike a stored view, it survives restarts and answers unknown ids."""

from functools import partial

import discord
from discord.ext import commands

from bot.cogs import help as rules
from bot.cogs import league, past
from bot.cogs import people as personal
from bot.cogs.dispatch import Dispatcher
from bot.cogs.lobby import gathering, house, lobby, opening
from bot.cogs.play import game, talk
from bot.cogs.request import FormHandler, Handler, Request
from bot.cogs.seats import ending, more
from bot.delivery import wire
from bot.ui import controls
from bot.ui.controls import Control, Verb
from bot.ui.screen import Screen

_FROM_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)

_VERBS: dict[Verb, Handler] = {
    Verb.ADD_COMPUTER: lobby.add_computer,
    Verb.CANCEL: game.cancel,
    Verb.CHANGE_PACE: more.change_pace,
    Verb.DELETE_SETUP: house.delete,
    Verb.DROP_COMPUTER: lobby.remove_computer,
    Verb.END: ending.end,
    Verb.EXPORT: past.export,
    Verb.FILL: lobby.fill,
    Verb.FORGET: personal.forget,
    Verb.GIVE_HOSTING: more.give_hosting,
    Verb.GUESS: more.guess,
    Verb.HOUSE_RULES: house.house_rules,
    Verb.JOIN: lobby.join,
    Verb.KEEP_OPEN: more.keep_open,
    Verb.LEAGUE: league.manage,
    Verb.LEAVE_GAME: partial(more.leave, confirmed=False),
    Verb.LEAVE_GAME_CONFIRMED: partial(more.leave, confirmed=True),
    Verb.LEAVE_LOBBY: lobby.leave,
    Verb.MORE: more.show,
    Verb.NUDGE: more.nudge,
    Verb.PAST_GAME: past.picked_game,
    Verb.PICK_SEASON: league.leaderboard,
    Verb.POST_RECAP: past.post_recap,
    Verb.POST_STATS: past.post_stats,
    Verb.PREFS_DMS: personal.pick_dms,
    Verb.PREFS_LANGUAGE: personal.pick_language,
    Verb.PREFS_RESET: personal.reset,
    Verb.READY: lobby.join,
    Verb.READMIT: lobby.readmit,
    Verb.REMATCH: opening.rematch,
    Verb.REMOVE: lobby.remove,
    Verb.ROLE: game.role,
    Verb.SAVE_SETUP: house.save,
    Verb.SEAT_FROM_VOICE: gathering.seat_from_voice,
    Verb.SETTINGS: lobby.settings,
    Verb.SETUPS: house.setups,
    Verb.SET_HOUSE_RULES: house.set_house_rules,
    Verb.SET_LEVEL: lobby.set_level,
    Verb.SET_PACE: lobby.set_pace,
    Verb.SET_PRESET: lobby.set_preset,
    Verb.SPLIT: gathering.split,
    Verb.START: lobby.start,
    Verb.START_WITHOUT: lobby.start_without_unready,
    Verb.STAY_HOST: more.stay_host,
    Verb.TAKE_BACK: more.take_back,
    Verb.TAKE_HOSTING: more.take_hosting,
}
# A click on one of these, or on an answer, shows up a stray copy unless it is on the live message.
_ONLY_ON_THE_LIVE_MESSAGE = (
    Verb.ADD_COMPUTER,
    Verb.DROP_COMPUTER,
    Verb.JOIN,
    Verb.LEAVE_LOBBY,
    Verb.SETTINGS,
    Verb.START,
)


def handler_for(control: Control) -> Handler:
    match control:
        case Verb():
            return _VERBS[control]
        case controls.Answer():
            return partial(game.answer, control=control)
        case controls.Suggest(prompt):
            return partial(talk.suggest, prompt=prompt)
        case controls.Claim(seat, side):
            return partial(talk.claim, about=seat, side=side)
        case controls.Say(topic):
            return partial(talk.say, topic=topic) if topic else talk.panel
        case controls.Record(page):
            return partial(game.record, page=page)
        case controls.Debrief(page):
            return partial(past.debrief, page=page or 0)
        case controls.History(page):
            return partial(past.history, page=page)
        case controls.Help():
            return rules.table_help
        case controls.Rules():
            return rules.picked
        case controls.ServerSetting():
            return personal.server_settings
        case controls.SetTips(on):
            return partial(personal.prefs, tips=on)
        case controls.SetWords(menu):
            return partial(lobby.set_words, menu=menu)
        case controls.SetPings(on):
            return partial(lobby.set_pings, on=on)
        case controls.ChangePings(on):
            return partial(more.change_pings, on=on)
        case controls.Pause(paused):
            return partial(more.pause, paused=paused)
        case controls.Extend(prompt):
            return partial(more.extend, prompt=prompt)
        case controls.HandOver(prompt, seat):
            return partial(more.hand_over, prompt=prompt, seat=seat)
        case controls.TakeSeat(seat):
            return partial(more.take_seat, seat=seat)
        case controls.AgreeToSeat(seat, asker_id):
            return partial(more.agree_to_seat, seat=seat, asker_id=asker_id)
        case controls.Abandon(aye):
            return partial(more.abandon, aye=aye)
        case controls.WaitForNext(waits):
            return partial(more.wait_for_next, waits=waits)
        case controls.SetLength(name):
            return partial(house.set_length, name=name)
        case controls.SetForRating(on):
            return partial(lobby.set_for_rating, on=on)
        case controls.Void(voided):
            return partial(league.void, voided=voided)
        case controls.NameSeason(season):
            return partial(league.name_season, number=season)
        case controls.EndSeason(season, confirmed):
            return partial(league.end_season, number=season, confirmed=confirmed)
        case controls.ExportSeason(season):
            return partial(league.export, number=season)
        case controls.Unlist(unlisted, user_id):
            return partial(league.unlist, unlisted=unlisted, user_id=user_id)
        case controls.LeaveLeaderboard(off):
            return partial(league.leave, off=off)
        case controls.PostDebrief(page):
            return partial(past.post_debrief, page=page)
        case controls.PostLeaderboard(season):
            return partial(league.post, number=season)
    return unknown


def form_for(control: Control) -> FormHandler | None:
    """Find what a button opens. Submitting the form goes to `handler_for`."""
    match control:
        case controls.OpenForm(prompt):
            return partial(game.open_form, prompt=prompt)
        case controls.Suggest(prompt):
            return partial(talk.open_suggestion, prompt=prompt)
        case controls.NameSeason(season):
            return partial(league.ask_name, number=season)
        case Verb.GUESS:
            return more.open_guess
        case Verb.SAVE_SETUP:
            return house.ask_name
    return None


async def unknown(request: Request) -> Screen:
    return request.reply("refusal-unknown_control")


class Clicks(commands.Cog):
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _FROM_CONTROLS or interaction.data is None:
            return
        answer, open_form = self._dispatcher.answer, self._dispatcher.open_form
        # Earlier releases posted a menu for suggestions, under the same id as today's button.
        pressed = interaction.type is discord.InteractionType.component and not wire.picked(interaction)
        match controls.parse(str(interaction.data.get("custom_id"))):
            case None:
                await answer(interaction, unknown)
            case table_id, control if pressed and (form := form_for(control)):
                await open_form(interaction, form, table_id)
            case table_id, control:
                live = isinstance(control, controls.Answer) or control in _ONLY_ON_THE_LIVE_MESSAGE
                await answer(interaction, handler_for(control), table_id, live_control=live)
