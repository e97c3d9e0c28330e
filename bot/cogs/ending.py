"""Ending a table before its game is played out."""

from bot.cogs import more
from bot.cogs.request import Request
from bot.engine import Refusal
from bot.store.games import Unreadable
from bot.tables import hosts
from bot.ui import more as more_ui
from bot.ui.screen import Screen


async def ask_to_end(request: Request) -> Screen:
    try:
        table = await request.table()
    except Unreadable:
        if not request.moderator:
            raise
    else:
        try:
            hosts.check_may_end(table, request.actor)
        except Refusal as refusal:
            return more.refused(request, refusal, table)
    return more_ui.end_question(request.table_id, request.say)


async def end(request: Request) -> Screen:
    try:
        await request.change(hosts.end, request.actor)
    except Unreadable:
        if not request.moderator:
            raise
        await request.hall.set_aside(request.table_id)
    return request.reply("end-done")
