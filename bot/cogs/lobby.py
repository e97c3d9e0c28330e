"""A lobby's controls."""

from collections.abc import Callable

from bot.cogs.request import Request
from bot.engine import Refusal
from bot.engine.presets import CUSTOM, PRESETS, Choice
from bot.engine.registry import AVALON
from bot.store.table import PACES, Table
from bot.tables import clocks, lobby
from bot.ui import settings as settings_ui
from bot.ui.screen import Button, Screen, control, row, screen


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
            table = await request.change(_in_lobby, clocks.set_pace, request.user_id, pace, request.now)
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
