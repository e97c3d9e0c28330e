"""A lobby's controls."""

from collections.abc import Callable

from bot.cogs.actor import actor_of
from bot.cogs.request import Request
from bot.engine import Refusal
from bot.engine.presets import CUSTOM, PRESETS, Choice
from bot.engine.registry import AVALON
from bot.model.clock import PACES
from bot.model.table import Table
from bot.tables import clocks, hosts, lobby
from bot.tables.notices import check_not_flooding
from bot.ui import more as more_ui
from bot.ui import settings as settings_ui
from bot.ui.screen import Button, Screen, control, row, screen


async def join(request: Request) -> Screen:
    def sit_down(table: Table) -> Table:
        # Two people could pass hosting back and forth by leaving and joining.
        check_not_flooding(table, actor_of(request))
        return lobby.join(table, request.as_seat)

    await request.change(sit_down)
    return request.reply("lobby-joined")


async def leave(request: Request) -> Screen:
    await request.change(lobby.leave, request.user_id, request.now)
    return request.reply("lobby-left")


async def start(request: Request) -> Screen:
    try:
        await _as_host(request, lobby.begin)
    except Refusal as refusal:
        if refusal.key == "host_only":
            return more_ui.refused(refusal, await request.table(), actor_of(request), request.say)
        if refusal.key != "too_few":
            raise
        fill = Button(request.say("button-fill"), control("fill", request.table_id), "primary")
        return screen(request.say.refusal(refusal), row(fill))
    return request.reply("lobby-started")


async def add_computer(request: Request) -> Screen:
    table = await _as_host(request, lobby.add_computer)
    return request.reply("computer-added", name=table.seats[-1].name)


async def remove_computer(request: Request) -> Screen:
    await _as_host(request, lobby.remove_computer)
    return request.reply("computer-removed")


async def fill(request: Request) -> Screen:
    await _as_host(request, lobby.fill_and_begin)
    return request.reply("lobby-started")


async def settings(request: Request) -> Screen:
    table, actor = await request.table(), actor_of(request)
    lobby.check_open(table)
    if not lobby.is_in_charge(table, actor):
        return more_ui.refused(Refusal("host_only"), table, actor, request.say)
    return settings_ui.settings(table, request.say)


async def change_setting(request: Request) -> Screen:
    actor = actor_of(request)
    match request.args, request.values:
        case ["preset"], [preset] if preset in PRESETS:
            table = await _as_host(request, lobby.choose, Choice(preset))
        case ["pace"], [pace] if pace in PACES:
            table = await request.change(_in_lobby, clocks.set_pace, actor, pace)
        case ["pings", pings], []:
            table = await request.change(_in_lobby, clocks.set_pings, actor, pings == "1")
        case ["remove"], [user_id] if user_id.isdecimal():
            table = await request.change(hosts.remove, actor, int(user_id))
        case ["readmit"], [user_id] if user_id.isdecimal():
            table = await _as_host(request, hosts.readmit, int(user_id))
        case [menu], picked if menu in settings_ui.MENUS:
            table = await _as_host(request, _switch_words, settings_ui.MENUS[menu], picked)
        case _:
            raise Refusal("unknown_control")
    return request.reply("lobby-closed") if table.over else settings_ui.settings(table, request.say)


async def _as_host(request: Request, change: Callable[..., Table], *args: object) -> Table:
    return await request.change(hosts.as_host, actor_of(request), change, *args)


def _in_lobby(table: Table, change: Callable[..., Table], *args: object) -> Table:
    lobby.check_open(table)
    return change(table, *args)


def _switch_words(table: Table, user_id: int, menu: list[str], picked: list[str]) -> Table:
    old = table.choice.spelled_out(lobby.head_count(table), table.id)
    words = [w for w in (*old.characters, *old.options) if w not in menu] + [w for w in menu if w in picked]
    options = tuple(word for word in words if word in AVALON.options)
    return lobby.choose(table, user_id, Choice(CUSTOM, tuple(w for w in words if w not in options), options))
