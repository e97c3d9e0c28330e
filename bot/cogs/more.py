"""The actions behind More, and on notices."""

from functools import partial

from bot.cogs.request import Request
from bot.engine import Refusal
from bot.store.table import PACES, Table
from bot.tables import clocks, playing, seating
from bot.ui import more as more_ui
from bot.ui import role as role_ui
from bot.ui.scene import scene
from bot.ui.screen import Screen, row, screen


async def more(request: Request) -> Screen:
    table = await request.table()
    playing.running(table)
    return more_ui.more(table, request.user_id, request.moderator, request.now, request.say)


async def act(request: Request) -> Screen:
    user, now, change = request.user_id, request.now, request.change
    match [int(arg) if arg.isdecimal() else arg for arg in (*request.args, *request.values)]:
        case ["nudge"]:
            await change(clocks.nudge, user, request.moderator, now)
            return request.reply("done-nudge")
        case ["pause", int(paused)]:
            await change(clocks.set_paused, user, bool(paused), now)
            return request.reply("done-pause" if paused else "done-resume")
        case ["extend", int(prompt)]:
            await change(clocks.extend, user, prompt)
            return request.reply("done-extend")
        case ["pace", str(pace)] if pace in PACES:
            await change(clocks.set_pace, user, pace, now)
            return request.reply("done-pace", pace=request.say(f"pace-{pace}"))
        case ["pings", int(pings)]:
            await change(clocks.set_pings, user, bool(pings))
            return request.reply("done-pings-on" if pings else "done-pings-off")
        case ["cover", int(prompt), *target]:
            table = await change(
                seating.move_on, user, request.moderator, prompt, next(iter(target), None), now
            )
            voting = table.motions.get(f"cover:{next(iter(target), None)}")
            return request.reply("done-vote" if table.seat_of(user) in (voting or ()) else "done-move-on")
        case ["leave"]:
            table = await change(seating.leave, user)
            return request.reply("closed-deserted" if table.over else "done-leave")
        case ["back"]:
            await change(seating.take_back, user)
            return request.reply("done-back")
        case ["take", int(number)]:
            return _catch_up(request, await change(seating.ask_for_seat, request.as_seat, number))
        case ["agree", int(number), int(asker)]:
            await change(seating.agree, user, number, asker)
            return request.reply("done-vote")
        case ["abandon", int(aye)]:
            await change(seating.vote_to_abandon, user, bool(aye))
            return request.reply("done-abandon" if aye else "done-play-on")
        case ["next", int(waits)]:
            await change(seating.wait_for_next, request.as_seat, bool(waits))
            return request.reply("done-next" if waits else "done-not-next")
        case ["keep"]:
            await change(partial(playing.keep_open, user_id=user))
            return request.reply("done-keep")
    raise Refusal("unknown_control")


def _catch_up(request: Request, table: Table) -> Screen:
    seat = table.seat_of(request.user_id)
    if seat is None:
        return request.reply("done-asks")
    own = scene(table, request.say, seat)
    return screen(request.say("done-take"), *role_ui.role(own).blocks, row(own.button("record")))
