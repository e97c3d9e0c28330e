"""Playing: answers to prompts, and looking things up."""

from bot.cogs.permissions import check_channel
from bot.cogs.request import Request
from bot.engine import Refusal, view
from bot.engine.state import Pick, Question
from bot.store.table import Table
from bot.tables import playing
from bot.ui import prompts
from bot.ui import record as record_ui
from bot.ui import role as role_ui
from bot.ui.scene import scene
from bot.ui.screen import Screen, screen


async def act(request: Request) -> Screen:
    match request.args:
        case [number, "say" | "pick" | "confirm" as how, *words] if number.isdecimal():
            picks = tuple(int(word) if word.isdecimal() else word for word in (*words, *request.values))
            return await _answer(request, int(number), picks, confirmed=how == "confirm")
    raise Refusal("unknown_control")


async def _answer(request: Request, number: int, picks: tuple[Pick, ...], *, confirmed: bool) -> Screen:
    question: Question | None = None
    known, first = 0, False

    def answer(table: Table) -> Table:
        nonlocal question, known, first
        question, move = playing.intended_move(table, request.user_id, number, picks)
        before = view(playing.running(table), move.seat)
        known, first = len(role_ui.news(before)), before.answer is None
        if not confirmed and prompts.needs_confirming(question, picks):
            return table
        return playing.play(table, move, "person")

    table = await request.change(answer)
    assert question
    own = scene(table, request.say, table.seat_of(request.user_id))
    if table.move is None:
        return prompts.confirmation(own, question, picks)
    if first:
        request.throttle.forgive(request.user_id)
    behind = request.say("channel-behind") if request.channel.is_behind(table.id) else None
    learned = (role_ui.just_seen(own, known), *role_ui.claim_offer(own, known))
    return screen(prompts.receipt(own, question, picks), *learned, behind)


async def cancel(request: Request) -> Screen:
    return request.reply("cancelled")


async def role(request: Request) -> Screen:
    table = await request.table()
    playing.dealt(table)
    return role_ui.role(scene(table, request.say, playing.own_seat(table, request.user_id)))


async def record(request: Request) -> Screen:
    return record_ui.record(scene(await request.table(), request.say), request.number)


async def status(request: Request) -> Screen:
    table = await request.table()
    check_channel(request)
    request.channel.repost(table.id)
    return request.reply("reposted" if await request.channel.settled(table.id) else "channel-behind")
