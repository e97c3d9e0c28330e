"""The actions behind More, and on notices."""

from bot.cogs.actor import actor_of
from bot.cogs.request import Request
from bot.engine import Refusal
from bot.model.clock import PACES
from bot.model.motions import Motion
from bot.model.table import Table
from bot.tables import clocks, hosts, lobby, playing, seating
from bot.ui import more as more_ui
from bot.ui import role as role_ui
from bot.ui.notices import why_closed
from bot.ui.scene import scene
from bot.ui.screen import Screen, row, screen, timestamp


async def more(request: Request) -> Screen:
    table = await request.table()
    playing.running(table)
    return more_ui.more(table, actor_of(request), request.say)


async def act(request: Request) -> Screen:
    actor, change = actor_of(request), request.change
    match [int(arg) if arg.isdecimal() else arg for arg in (*request.args, *request.values)]:
        case ["nudge"]:
            await change(clocks.nudge, actor)
            return request.reply("done-nudge")
        case ["pause", int(paused)]:
            await change(clocks.set_paused, actor, bool(paused))
            return request.reply("done-pause" if paused else "done-resume")
        case ["extend", int(prompt)]:
            await change(clocks.extend, actor, prompt)
            return request.reply("done-extend")
        case ["pace", str(pace)] if pace in PACES:
            await change(clocks.set_pace, actor, pace)
            return request.reply("done-pace", pace=request.say(f"pace-{pace}"))
        case ["pings", int(pings)]:
            await change(clocks.set_pings, actor, bool(pings))
            return request.reply("done-pings-on" if pings else "done-pings-off")
        case ["cover", int(prompt)]:
            return await _move_on(request, prompt, None)
        case ["cover", int(prompt), int(target)]:
            return await _move_on(request, prompt, target)
        case ["leave"]:
            return await _leave(request, confirmed=False)
        case ["leave", "confirm"]:
            return await _leave(request, confirmed=True)
        case ["back"]:
            await change(seating.take_back, actor)
            return request.reply("done-back")
        case ["take", int(number)]:
            return _catch_up(request, await change(seating.ask_for_seat, actor, number))
        case ["agree", int(number), int(asker)]:
            await change(seating.agree, actor, number, asker)
            return request.reply("done-vote")
        case ["abandon", int(aye)]:
            await change(seating.vote_to_abandon, actor, bool(aye))
            return request.reply("done-abandon" if aye else "done-play-on")
        case ["next", int(waits)]:
            await change(seating.wait_for_next, actor, bool(waits))
            return request.reply("done-next" if waits else "done-not-next")
        case ["keep"]:
            await change(playing.keep_open, actor.user_id)
            return request.reply("done-keep")
        case ["host", int(heir)]:
            await change(hosts.give, actor, heir)
            return request.reply("done-host-given")
        case ["hosting"]:
            table = await change(hosts.take, actor)
            if lobby.is_host(table, actor.user_id):
                return request.reply("done-host-taken")
            return request.reply("done-host-asked", when=timestamp(hosts.answer_due(table)))
        case ["stay"]:
            await change(hosts.stay, actor)
            return request.reply("done-stay")
    raise Refusal("unknown_control")


async def _move_on(request: Request, prompt: int, target: int | None) -> Screen:
    table = await request.change(seating.move_on, actor_of(request), prompt, target)
    return request.reply("done-vote" if table.ayes(Motion("hand_over", target)) else "done-move-on")


async def _leave(request: Request, *, confirmed: bool) -> Screen:
    """Asks first if the game would end, or go on without a person."""
    actor, question = actor_of(request), None

    def leave(table: Table) -> Table:
        nonlocal question
        after = seating.leave(table, actor)
        question = None if confirmed or after is table else more_ui.leave_question(after, request.say)
        return table if question else after

    table = await request.change(leave)
    return question or screen(why_closed(table, request.say) if table.closed else request.say("done-leave"))


def _catch_up(request: Request, table: Table) -> Screen:
    seat = table.seat_of(request.user_id)
    if seat is None:
        return request.reply("done-asks")
    own = scene(table, request.say, seat)
    return screen(request.say("done-take"), *role_ui.role(own).blocks, row(own.button("record")))
