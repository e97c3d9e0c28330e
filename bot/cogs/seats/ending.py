"""Ending a table before its game is played out."""

from bot.cogs.handlers import on
from bot.cogs.request import Request
from bot.cogs.seats import more
from bot.engine import Refusal
from bot.store.games import Unreadable
from bot.tables.play import endings
from bot.tables.seats import hosts
from bot.ui.screen import Screen
from bot.ui.seats import more as more_ui
from bot.ui.seats.controls import Seats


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
        if table.rated and endings.is_decided(table):
            return more_ui.end_question(table.id, request.say, "end-question-decided")
    return more_ui.end_question(request.table_id, request.say)


@on(Seats.END)
async def end(request: Request) -> Screen:
    try:
        if not (await request.change(hosts.end, request.actor)).over:
            return request.reply("refusal-played_out")
    except Unreadable:
        if not request.moderator:
            raise
        await request.hall.set_aside(request.table_id)
    return request.reply("end-done")
