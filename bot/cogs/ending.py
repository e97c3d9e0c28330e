"""Ending a table before its game is played out."""

from bot.cogs.request import Request
from bot.store.games import Unreadable
from bot.tables import playing
from bot.ui.screen import Button, Screen, control, row, screen


async def ask_to_end(request: Request) -> Screen:
    try:
        playing.check_may_end(await request.table(), request.user_id, request.moderator)
    except Unreadable:
        if not request.moderator:
            raise
    end = Button(request.say("button-end"), control("end", request.table_id), "danger")
    keep = Button(request.say("button-cancel"), control("cancel", request.table_id))
    return screen(request.say("end-question"), row(end, keep))


async def end(request: Request) -> Screen:
    try:
        await request.change(playing.end, request.user_id, request.moderator)
    except Unreadable:
        if not request.moderator:
            raise
        await request.hall.set_aside(request.table_id)
    return request.reply("end-done")
