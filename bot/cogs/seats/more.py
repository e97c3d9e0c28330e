"""The actions behind More, and on notices."""

from msgspec.structs import replace

from bot.cogs.handlers import on, opens_form
from bot.cogs.lobby.joining import join_night
from bot.cogs.request import Request
from bot.delivery.scenes import public, rights, scene
from bot.engine import Refusal
from bot.model.seats.clock import PACES
from bot.model.seats.motions import Motion
from bot.model.table import Table
from bot.tables.lobby import lobby
from bot.tables.lobby.settings import configure
from bot.tables.play import endings, playing
from bot.tables.seats import clocks, guessing, hosts, seating
from bot.ui.play import role as role_ui
from bot.ui.screen import Form, Screen, timestamp
from bot.ui.seats import guesses
from bot.ui.seats import more as more_ui
from bot.ui.seats.controls import (
    Abandon,
    AgreeToSeat,
    ChangePings,
    Extend,
    HandOver,
    Pause,
    Seats,
    TakeSeat,
    WaitForNext,
)
from bot.ui.seats.paces import added_time


@on(Seats.MORE)
async def show(request: Request) -> Screen:
    table = await request.table()
    playing.running(table)
    if table.solo:
        return more_ui.end_question(table.id, request.say)
    return more_ui.more(public(table), rights(table, request.actor), request.say)


def refused(request: Request, refusal: Refusal, table: Table) -> Screen:
    """Refuse something that is not this person's to decide, and offer what they can do instead."""
    return more_ui.refused(refusal, public(table), rights(table, request.actor), request.say)


@on(Seats.NUDGE)
async def nudge(request: Request) -> Screen:
    await request.change(clocks.nudge, request.actor)
    return request.reply("done-nudge")


@on(Pause)
async def pause(request: Request, paused: bool) -> Screen:
    await request.change(clocks.set_paused, request.actor, paused)
    return request.reply("done-pause" if paused else "done-resume")


@on(Extend)
async def extend(request: Request, prompt: int) -> Screen:
    table = await request.change(clocks.extend, request.actor, prompt)
    return request.reply("done-extend", time=added_time(table.pace, table.lengths, request.say))


@on(Seats.CHANGE_PACE)
async def change_pace(request: Request) -> Screen:
    pace = request.picked_among(PACES)
    await request.change(lambda t: configure(t, request.actor, replace(t.settings, pace=pace)))
    return request.reply("done-pace", pace=request.say(f"pace-{pace}"))


@on(ChangePings)
async def change_pings(request: Request, on: bool) -> Screen:
    await request.change(lambda t: configure(t, request.actor, replace(t.settings, pings=on)))
    return request.reply("done-pings-on" if on else "done-pings-off")


@on(HandOver)
async def hand_over(request: Request, prompt: int, seat: int | None) -> Screen:
    table = await request.change(seating.move_on, request.actor, prompt, seat)
    return request.reply("done-vote" if table.ayes(Motion("hand_over", seat)) else "done-move-on")


@on(Seats.LEAVE_GAME, confirmed=False)
@on(Seats.LEAVE_GAME_CONFIRMED, confirmed=True)
async def leave(request: Request, *, confirmed: bool) -> Screen:
    """Give up a seat. Ask first if the game would then end, or go on without a person."""
    actor = request.actor

    def leave_unless_asked(table: Table) -> Table:
        after = seating.leave(table, actor)
        others_play_on = after.people and not after.over
        return after if confirmed or others_play_on else table

    before, table = await request.hall.before_and_after(request.table_id, leave_unless_asked, actor)
    if table is before and (would_be := seating.leave(before, actor)) is not before:
        return more_ui.leave_question(table.id, request.say, ends_game=would_be.over)
    return more_ui.left(public(table), request.say)


@on(Seats.TAKE_BACK)
async def take_back(request: Request) -> Screen:
    await request.change(seating.take_back, request.actor)
    return request.reply("done-back")


@on(TakeSeat)
async def take_seat(request: Request, seat: int) -> Screen:
    table = await request.change(seating.ask_for_seat, request.actor, seat)
    taken = table.seat_of(request.user_id)
    if taken is None:
        return request.reply("done-asks")
    return role_ui.seat_taken(scene(table, request.say, taken))


@on(AgreeToSeat)
async def agree_to_seat(request: Request, seat: int, asker_id: int) -> Screen:
    await request.change(seating.agree, request.actor, seat, asker_id)
    return request.reply("done-vote")


@on(Abandon)
async def abandon(request: Request, aye: bool) -> Screen:
    table = await request.change(seating.vote_to_abandon, request.actor, aye)
    if not aye:
        return request.reply("done-play-on")
    votes = endings.votes_to_abandon(table)
    return request.reply("done-abandon-rated", votes=votes) if votes else request.reply("done-abandon")


@on(WaitForNext)
async def wait_for_next(request: Request, waits: bool) -> Screen:
    if waits and (joined := await join_night(request, await request.table())):
        return joined
    await request.change(seating.wait_for_next, request.actor, waits)
    return request.reply("done-next" if waits else "done-not-next")


@opens_form(Seats.GUESS)
async def open_guess(request: Request) -> Form:
    table = await request.table()
    if refusal := guessing.refusal(table, request.user_id):
        raise refusal
    return guesses.guess_form(scene(table, request.say))


@on(Seats.GUESS)
async def guess(request: Request) -> Screen:
    target, evil = request.picks_for(guesses.TARGET), request.picks_for(guesses.EVIL)
    table = await request.change(guessing.seal, request.actor, target, evil)
    (own,) = (guest.guess for guest in table.guests if guest.guess and guest.user_id == request.user_id)
    return guesses.sealed(scene(table, request.say), own)


@on(Seats.KEEP_OPEN)
async def keep_open(request: Request) -> Screen:
    await request.change(playing.keep_open, request.actor)
    return request.reply("done-keep")


@on(Seats.GIVE_HOSTING)
async def give_hosting(request: Request) -> Screen:
    await request.change(hosts.give, request.actor, request.picked_user)
    return request.reply("done-host-given")


@on(Seats.TAKE_HOSTING)
async def take_hosting(request: Request) -> Screen:
    table = await request.change(hosts.take, request.actor)
    if lobby.is_host(table, request.user_id):
        return request.reply("done-host-taken")
    return request.reply("done-host-asked", when=timestamp(hosts.answer_due(table)))


@on(Seats.STAY_HOST)
async def stay_host(request: Request) -> Screen:
    await request.change(hosts.stay, request.actor)
    return request.reply("done-stay")
