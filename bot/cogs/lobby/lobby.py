"""A lobby's controls."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from bot.cogs.lobby import house
from bot.cogs.play import game
from bot.cogs.request import Request
from bot.cogs.seats import more
from bot.delivery.scenes import public
from bot.engine import Refusal
from bot.engine.errors import IllegalSetup
from bot.engine.levels import LEVELS
from bot.engine.presets import PRESETS
from bot.model.lobby.settings import SavedSetup
from bot.model.people import Actor
from bot.model.seats.clock import PACES
from bot.model.table import Table
from bot.store import database
from bot.tables.lobby import lobby
from bot.tables.seats import clocks, hosts
from bot.ui.controls import WordMenu
from bot.ui.lobby import lobby as lobby_ui
from bot.ui.lobby import settings as settings_ui
from bot.ui.screen import Screen, screen


async def join(request: Request) -> Screen:
    before, table = await _change_seats(request, lobby.join, request.actor)
    if (number := before.seat_of(request.user_id)) is not None and number not in before.unready:
        return request.reply("refusal-already_seated")
    return lobby_ui.seats_changed(where_they_are(request, table), public(before), public(table), request.say)


def where_they_are(request: Request, table: Table) -> str:
    """Tell somebody who has asked for a seat what they got."""
    if table.seat_of(request.user_id) is not None:
        return request.say("lobby-joined")
    line = [guest.user_id for guest in table.waiting]
    if request.user_id in line:
        return request.say("lobby-waits", place=line.index(request.user_id) + 1)
    return request.say("refusal-waiting_list_full", most=len(line))


async def leave(request: Request) -> Screen:
    return await _seats_changed(request, "lobby-left", lobby.leave, request.actor)


async def add_computer(request: Request) -> Screen:
    return await _seats_changed(request, "computer-added", hosts.as_host, request.actor, lobby.add_computer)


async def remove_computer(request: Request) -> Screen:
    return await _seats_changed(
        request, "computer-removed", hosts.as_host, request.actor, lobby.remove_computer
    )


async def _change_seats(request: Request, change: Callable[..., Table], *args: object) -> tuple[Table, Table]:
    return await request.hall.before_and_after(
        request.table_id, lambda table: change(table, *args), request.actor
    )


async def _seats_changed(request: Request, done: str, change: Callable[..., Table], *args: object) -> Screen:
    before, table = await _change_seats(request, change, *args)
    return lobby_ui.seats_changed(request.say(done), public(before), public(table), request.say)


async def start(request: Request, begin: Callable[[Table, Actor], Table] = lobby.begin) -> Screen:
    """Deal, and show the starter their role if they have a seat."""
    try:
        table = await _as_host(request, begin, request.actor)
    except Refusal as refusal:
        if refusal.key == "host_only":
            return more.refused(request, refusal, await request.table())
        if refusal.key != "too_few" and not isinstance(refusal, IllegalSetup):
            raise
        return lobby_ui.cannot_start(public(await request.table()), request.say)
    if table.game is None:
        return lobby_ui.cannot_start(public(table), request.say)
    dealt = request.say("lobby-started")
    if table.seat_of(request.user_id) is None:
        return screen(dealt)
    role = await game.own_role(request, table, at_the_deal=True)
    return replace(role, blocks=(dealt, *role.blocks))


async def fill(request: Request) -> Screen:
    return await start(request, lobby.fill_and_begin)


async def start_without_unready(request: Request) -> Screen:
    return await start(request, lobby.begin_without_unready)


async def settings(request: Request) -> Screen:
    table, actor = await request.table(), request.actor
    lobby.check_open(table)
    if not lobby.is_in_charge(table, actor):
        return more.refused(request, Refusal("host_only"), table)
    return await _settings(request, table)


async def set_preset(request: Request) -> Screen:
    picked = "".join(request.values)
    if picked.startswith(settings_ui.SAVED_PREFIX):
        saved = await house.with_key(request, picked.removeprefix(settings_ui.SAVED_PREFIX))
        return await _settings(request, await _as_host(request, lobby.use_setup, saved))
    return await _settings(request, await _as_host(request, _use_preset, request.picked_among(PRESETS)))


async def set_for_rating(request: Request, on: bool) -> Screen:
    return await _settings(request, await _as_host(request, lobby.set_for_rating, on))


async def set_words(request: Request, menu: WordMenu) -> Screen:
    return await _settings(
        request, await _as_host(request, _switch_words, settings_ui.MENUS[menu], request.values)
    )


async def set_pace(request: Request) -> Screen:
    pace = request.picked_among(PACES)
    return await _settings(request, await request.change(_in_lobby, clocks.set_pace, request.actor, pace))


async def set_level(request: Request) -> Screen:
    return await _settings(request, await _as_host(request, lobby.set_level, request.picked_among(LEVELS)))


async def set_pings(request: Request, on: bool) -> Screen:
    return await _settings(request, await request.change(_in_lobby, clocks.set_pings, request.actor, on))


async def remove(request: Request) -> Screen:
    return await _settings(request, await request.change(hosts.remove, request.actor, request.picked_user))


async def readmit(request: Request) -> Screen:
    return await _settings(
        request, await _as_host(request, hosts.readmit, request.actor, request.picked_user)
    )


async def _settings(request: Request, table: Table) -> Screen:
    if table.over:
        return request.reply("lobby-closed")
    saved: dict[str, SavedSetup] = {}
    with suppress(*database.FAILED):  # the change that this answers is stored already
        saved = await request.setups.of(table.guild_id)
    return settings_ui.settings(public(table), saved.values(), request.say)


async def _as_host(request: Request, change: Callable[..., Table], *args: object) -> Table:
    return await request.change(hosts.as_host, request.actor, change, *args)


def _in_lobby(table: Table, change: Callable[..., Table], *args: object) -> Table:
    lobby.check_open(table)
    return change(table, *args)


def _use_preset(table: Table, preset: str) -> Table:
    return lobby.choose(table, table.choice.with_preset(preset))


def _switch_words(table: Table, menu: list[str], picked: list[str]) -> Table:
    return lobby.choose(table, table.choice.switched(table.head_count, table.id, menu, picked))
