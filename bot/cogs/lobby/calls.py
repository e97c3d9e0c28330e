"""The call list: asking to be called, and calling."""

from bot.cogs.handlers import on
from bot.cogs.request import Request
from bot.engine import Refusal
from bot.model.lobby.calls import TONIGHT_HOURS
from bot.store.lobby.calls import CallList
from bot.tables.lobby import calling, entry
from bot.ui.lobby import calls as calls_ui
from bot.ui.lobby.controls import CallMe, HowLong, Lobby
from bot.ui.screen import Screen

_MOST_CHECKED, _MOST_CALLED = 40, 20


@on(Lobby.CALL_LIST)
async def show(request: Request, calls: CallList) -> Screen:
    until = await calls.until(request.guild_id, request.user_id)
    return calls_ui.call_me(until if until > request.hall.clock() else None, request.say)


@on(CallMe)
async def call_me(request: Request, calls: CallList, how_long: HowLong) -> Screen:
    if how_long == "never":
        await calls.drop(request.guild_id, request.user_id)
    else:
        until = request.hall.clock() + TONIGHT_HOURS * 3600 if how_long == "tonight" else None
        await calls.add(request.guild_id, request.actor, until)
    return await show(request, calls)


@on(Lobby.CALL, live=True)
async def call(request: Request, calls: CallList) -> Screen:
    """A call is noted before it is made, so that a failure costs a ping and never repeats one."""
    table, now = await request.table(), request.hall.clock()
    calling.check_may_call(table, request.actor)
    free = await calls.free(table.guild_id, now, _MOST_CHECKED)
    able = entry.may_be_asked(table, await calling.able_to_come(request.hall, table, free))[:_MOST_CALLED]
    taken = await calls.take(table.guild_id, [person.user_id for person in able], now)
    if not taken:
        raise Refusal("nobody_to_call")
    await request.change(calling.call, request.actor, [person for person in able if person.user_id in taken])
    return request.reply("done-call", count=len(taken))
