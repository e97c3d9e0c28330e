"""Joining a lobby, leaving it, and starting its game."""

from collections.abc import Callable

from bot.cogs.handlers import on
from bot.cogs.lobby import night
from bot.cogs.lobby.joining import where_they_are
from bot.cogs.request import Request
from bot.cogs.seats import more
from bot.delivery.scenes import public
from bot.engine import Refusal
from bot.engine.errors import IllegalSetup
from bot.engine.state import MOST_PLAYERS
from bot.model.people import Actor
from bot.model.table import Change, Table
from bot.tables.lobby import lobby
from bot.tables.seats import hosts
from bot.ui.lobby import lobby as lobby_ui
from bot.ui.lobby.controls import Lobby
from bot.ui.play.controls import Play
from bot.ui.screen import Screen, button, row, screen


@on(Lobby.JOIN, live=True)
@on(Lobby.READY)
async def join(request: Request) -> Screen:
    before, table = await request.before_and_after(lobby.join, request.actor)
    if (number := before.seat_of(request.user_id)) is not None and number not in before.unready:
        return request.reply("refusal-already_seated")
    return lobby_ui.seats_changed(where_they_are(request, table), public(before), public(table), request.say)


@on(Lobby.LEAVE_LOBBY, live=True)
async def leave(request: Request) -> Screen:
    return _seats_changed(request, "lobby-left", await request.before_and_after(lobby.leave, request.actor))


@on(Lobby.ADD_COMPUTER, live=True)
async def add_computer(request: Request) -> Screen:
    made = await request.before_and_after(hosts.as_host, request.actor, lobby.add_computer)
    return _seats_changed(request, "computer-added", made)


@on(Lobby.DROP_COMPUTER, live=True)
async def remove_computer(request: Request) -> Screen:
    made = await request.before_and_after(hosts.as_host, request.actor, lobby.remove_computer)
    return _seats_changed(request, "computer-removed", made)


def _seats_changed(request: Request, done: str, made: Change) -> Screen:
    return lobby_ui.seats_changed(request.say(done), public(made.before), public(made.after), request.say)


@on(Lobby.START, live=True)
async def start_or_offer_tables(request: Request) -> Screen:
    table = await request.table()
    if (table.night or len(table.everybody) > MOST_PLAYERS) and lobby.is_in_charge(table, request.actor):
        return await night.offer(request)
    return await start(request)


@on(Lobby.START_ONE)
@on(Lobby.FILL, begin=lobby.fill_and_begin)
@on(Lobby.START_WITHOUT, begin=lobby.begin_without_unready)
async def start(request: Request, begin: Callable[[Table, Actor], Table] = lobby.begin) -> Screen:
    try:
        table = await request.change(hosts.as_host, request.actor, lambda table: begin(table, request.actor))
    except Refusal as refusal:
        if refusal.key == "host_only":
            return more.refused(request, refusal, await request.table())
        if refusal.key != "too_few" and not isinstance(refusal, IllegalSetup):
            raise
        return lobby_ui.cannot_start(public(await request.table()), request.say)
    if table.game is None:
        return lobby_ui.cannot_start(public(table), request.say)
    if table.in_person:
        return request.reply("lobby-started-in-person")
    # Short, because it lands below the first prompt.
    seated = table.seat_of(request.user_id) is not None
    return screen(
        request.say("lobby-started"), row(button(request.say, table.id, Play.ROLE)) if seated else None
    )
