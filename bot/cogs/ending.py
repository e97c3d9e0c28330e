"""Ending a table before its game is played out."""

from bot.cogs.actor import actor_of
from bot.cogs.request import Request
from bot.engine import Refusal
from bot.store.games import Unreadable
from bot.tables import hosts
from bot.ui import more as more_ui
from bot.ui.screen import Button, Screen, control, row, screen


async def ask_to_end(request: Request) -> Screen:
    try:
        table = await request.table()
    except Unreadable:
        if not request.moderator:
            raise
    else:
        try:
            hosts.check_may_end(table, actor_of(request))
        except Refusal as refusal:
            return more_ui.refused(refusal, table, actor_of(request), request.say)
    end = Button(request.say("button-end"), control("end", request.table_id), "danger")
    keep = Button(request.say("button-cancel"), control("cancel", request.table_id))
    return screen(request.say("end-question"), row(end, keep))


async def end(request: Request) -> Screen:
    try:
        await request.change(hosts.end, actor_of(request))
    except Unreadable:
        if not request.moderator:
            raise
        await request.hall.set_aside(request.table_id)
    return request.reply("end-done")
