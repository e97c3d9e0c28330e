"""A lobby's controls."""

from collections.abc import Callable

from bot.cogs import more
from bot.cogs.request import Request
from bot.engine import Refusal
from bot.engine.presets import CUSTOM, PRESETS, Choice
from bot.engine.registry import AVALON
from bot.model.clock import PACES
from bot.model.table import Table
from bot.scenes import public
from bot.tables import clocks, hosts, lobby
from bot.tables.notices import check_not_flooding
from bot.ui import lobby as lobby_ui
from bot.ui import settings as settings_ui
from bot.ui.controls import WordMenu
from bot.ui.screen import Screen


async def join(request: Request) -> Screen:
    def sit_down(table: Table) -> Table:
        # Two people could pass hosting back and forth by leaving and joining.
        check_not_flooding(table, request.actor)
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
            return more.refused(request, refusal, await request.table())
        if refusal.key != "too_few":
            raise
        return lobby_ui.too_few(refusal, request.table_id, request.say)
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
    table, actor = await request.table(), request.actor
    lobby.check_open(table)
    if not lobby.is_in_charge(table, actor):
        return more.refused(request, Refusal("host_only"), table)
    return _settings(request, table)


async def set_preset(request: Request) -> Screen:
    return _settings(request, await _as_host(request, lobby.choose, Choice(request.picked_among(PRESETS))))


async def set_words(request: Request, menu: WordMenu) -> Screen:
    return _settings(request, await _as_host(request, _switch_words, settings_ui.MENUS[menu], request.values))


async def set_pace(request: Request) -> Screen:
    pace = request.picked_among(PACES)
    return _settings(request, await request.change(_in_lobby, clocks.set_pace, request.actor, pace))


async def set_pings(request: Request, on: bool) -> Screen:
    return _settings(request, await request.change(_in_lobby, clocks.set_pings, request.actor, on))


async def remove(request: Request) -> Screen:
    return _settings(request, await request.change(hosts.remove, request.actor, request.picked_user))


async def readmit(request: Request) -> Screen:
    return _settings(request, await _as_host(request, hosts.readmit, request.picked_user))


def _settings(request: Request, table: Table) -> Screen:
    return request.reply("lobby-closed") if table.over else settings_ui.settings(public(table), request.say)


async def _as_host(request: Request, change: Callable[..., Table], *args: object) -> Table:
    return await request.change(hosts.as_host, request.actor, change, *args)


def _in_lobby(table: Table, change: Callable[..., Table], *args: object) -> Table:
    lobby.check_open(table)
    return change(table, *args)


def _switch_words(table: Table, user_id: int, menu: list[str], picked: list[str]) -> Table:
    old = table.choice.spelled_out(table.head_count, table.id)
    words = [w for w in (*old.characters, *old.options) if w not in menu] + [w for w in menu if w in picked]
    options = tuple(word for word in words if word in AVALON.options)
    return lobby.choose(table, user_id, Choice(CUSTOM, tuple(w for w in words if w not in options), options))
