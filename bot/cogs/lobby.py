"""Opening a lobby, and its controls."""

from collections.abc import Callable

import discord
from msgspec.structs import replace

from bot.cogs.permissions import check_channel
from bot.cogs.request import Request
from bot.engine import Refusal
from bot.engine.presets import CUSTOM, PRESETS, Choice
from bot.engine.registry import AVALON
from bot.store.table import PACES, Table
from bot.tables import clocks, lobby
from bot.ui import settings as settings_ui
from bot.ui.screen import Button, Screen, control, row, screen


async def new(request: Request, preset: str | None, pace: str | None) -> Screen:
    last = await request.hall.games.latest(request.channel_id)
    table = lobby.after(_draft(request, last), last, rematch=False)
    table = replace(table, choice=Choice(preset) if preset else table.choice, pace=pace or table.pace)
    await request.hall.open(table)
    return request.reply("lobby-opened")


def _draft(request: Request, last: Table | None) -> Table:
    table = request.hall.draft(request.guild_id, request.channel_id, request.as_seat, last)
    check_channel(request)
    server, channel = request.preferences.server(request.guild_id), request.interaction.channel
    public_thread = isinstance(channel, discord.Thread) and not channel.is_private()
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) and public_thread else None
    return replace(table, language=server.language, pace=server.pace, parent_id=parent_id)


async def rematch(request: Request) -> Screen:
    last = await request.table()
    if request.user_id not in [*last.names_of_players(), *(guest.user_id for guest in last.guests)]:
        raise Refusal("spectator")
    latest = await request.hall.games.latest(request.channel_id)
    table = replace(_draft(request, latest), choice=last.choice, pace=last.pace, pings=last.pings)
    try:
        await request.hall.open(lobby.after(table, last, rematch=True))
    except Refusal:
        # Somebody else pressed Rematch first, and this player wants in too.
        next_id = request.hall.id_in(last.channel_id)
        await request.hall.change(next_id, lambda table: _join_next(table, request), by_person=True)
        return request.reply("lobby-joined")
    return request.reply("lobby-opened")


def _join_next(table: Table, request: Request) -> Table:
    if table.game or request.user_id not in [guest.user_id for guest in table.guests]:
        raise Refusal("channel_taken")
    return lobby.join(table, request.as_seat)


async def join(request: Request) -> Screen:
    await request.change(lobby.join, request.as_seat)
    return request.reply("lobby-joined")


async def leave(request: Request) -> Screen:
    await request.change(lobby.leave, request.user_id)
    return request.reply("lobby-left")


async def start(request: Request) -> Screen:
    try:
        await request.change(lobby.begin, request.user_id)
    except Refusal as refusal:
        if refusal.key != "too_few":
            raise
        fill = Button(request.say("button-fill"), control("fill", request.table_id), "primary")
        return screen(request.say.refusal(refusal), row(fill))
    return request.reply("lobby-started")


async def add_computer(request: Request) -> Screen:
    table = await request.change(lobby.add_computer, request.user_id)
    return request.reply("computer-added", name=table.seats[-1].name)


async def remove_computer(request: Request) -> Screen:
    await request.change(lobby.remove_computer, request.user_id)
    return request.reply("computer-removed")


async def fill(request: Request) -> Screen:
    await request.change(lobby.fill_and_begin, request.user_id)
    return request.reply("lobby-started")


async def settings(request: Request) -> Screen:
    table = await request.table()
    lobby.check_host(table, request.user_id)
    return settings_ui.settings(table, request.say)


async def change_setting(request: Request) -> Screen:
    match request.args, request.values:
        case ["preset"], [preset] if preset in PRESETS:
            table = await request.change(lobby.choose, request.user_id, Choice(preset))
        case ["pace"], [pace] if pace in PACES:
            table = await request.change(
                _in_lobby, clocks.set_pace, request.user_id, pace, request.hall.clock()
            )
        case ["pings", pings], []:
            table = await request.change(_in_lobby, clocks.set_pings, request.user_id, pings == "1")
        case ["remove"], [user_id] if user_id.isdecimal():
            table = await request.change(lobby.remove, request.user_id, int(user_id))
        case [menu], picked if menu in settings_ui.MENUS:
            table = await request.change(_switch_words, request.user_id, settings_ui.MENUS[menu], picked)
        case _:
            raise Refusal("unknown_control")
    return settings_ui.settings(table, request.say)


def _in_lobby(table: Table, change: Callable[..., Table], *args: object) -> Table:
    lobby.check_open(table)
    return change(table, *args)


def _switch_words(table: Table, user_id: int, menu: list[str], picked: list[str]) -> Table:
    old = table.choice.spelled_out(lobby.head_count(table), table.id)
    words = [w for w in (*old.characters, *old.options) if w not in menu] + [w for w in menu if w in picked]
    options = tuple(word for word in words if word in AVALON.options)
    return lobby.choose(table, user_id, Choice(CUSTOM, tuple(w for w in words if w not in options), options))
