"""Asking for a seat in the next game, from wherever one is."""

import dataclasses

from bot.cogs.request import Request
from bot.engine import Refusal
from bot.model.lobby.crowd import MOST_PEOPLE
from bot.model.table import Table
from bot.tables.lobby import lobby
from bot.ui.screen import Screen, screen


async def join_night(request: Request, own: Table) -> Screen | None:
    """The next game of a game night's table is the night's next round."""
    for table in request.hall.live():
        if table.night and table.crowd.id == own.crowd.id:
            return await join_next(dataclasses.replace(request, named_table=table.id))
    return None


async def join_next(request: Request) -> Screen:
    def join(table: Table) -> Table:
        if table.game:
            raise Refusal("channel_taken")
        return lobby.join(table, request.actor)

    return screen(where_they_are(request, await request.change(join)))


def where_they_are(request: Request, table: Table) -> str:
    """Tell somebody who has asked for a seat what they got."""
    seated, line = table.seat_of(request.user_id) is not None, [guest.user_id for guest in table.waiting]
    if table.night and (seated or request.user_id in line):
        return request.say("night-joined", channel=f"<#{table.channel_id}>")
    if seated:
        return request.say("lobby-joined")
    if request.user_id in line:
        return request.say("lobby-waits", place=line.index(request.user_id) + 1)
    return request.say("refusal-waiting_list_full", most=MOST_PEOPLE)
