"""Playing: answers to prompts, and looking things up."""

from bot.cogs.permissions import check_channel
from bot.cogs.request import Request
from bot.engine import Refusal, view
from bot.engine.state import Pick, Question
from bot.model.table import Table
from bot.tables import playing
from bot.ui import prompts
from bot.ui import record as record_ui
from bot.ui import role as role_ui
from bot.ui.scene import scene
from bot.ui.screen import Form, Screen, screen


async def act(request: Request) -> Screen:
    match request.args:
        case [number, "say" | "pick" | "confirm" as how, *words] if number.isdecimal():
            picks = tuple(int(word) if word.isdecimal() else word for word in (*words, *request.values))
            return await _answer(request, int(number), picks, confirmed=how == "confirm")
    raise Refusal("unknown_control")


async def open_form(request: Request) -> Form:
    table = await request.table()
    seat, prompt = (
        playing.active_seat(table, request.user_id),
        playing.open_prompt(table, request.number or 0),
    )
    if seat not in prompt.legal:
        raise Refusal("not_your_turn")
    request.channel.keep_in_place(table.id)
    return prompts.picking(scene(table, request.say, seat), prompt.question)


async def _answer(request: Request, number: int, picks: tuple[Pick, ...], *, confirmed: bool) -> Screen:
    def counts(question: Question) -> bool:
        return confirmed or not prompts.needs_confirming(question, picks)

    def answer(table: Table) -> Table:
        question, move = playing.intended_move(table, request.user_id, number, picks)
        return playing.play(table, move, "person") if counts(question) else table

    before, table = await request.hall.before_and_after(request.table_id, answer, by_person=True)
    seat = playing.own_seat(before, request.user_id)
    earlier, own = view(playing.dealt(before), seat), scene(table, request.say, seat)
    assert earlier.question
    if not counts(earlier.question):
        return prompts.confirmation(own, earlier.question, picks)
    if earlier.answer is None:
        request.throttle.forgive(request.user_id)
    known = len(role_ui.news(earlier))
    behind = request.say("channel-behind") if request.channel.is_behind(table.id) else None
    learned = (role_ui.just_seen(own, known), *role_ui.claim_offer(own, known))
    return screen(prompts.receipt(own, earlier.question, picks), *learned, behind)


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
    moved = request.channel.repost(table.id)
    if not await request.channel.settled(table.id):
        return request.reply("channel-behind")
    if moved:
        return request.reply("reposted")
    place = f"{table.guild_id}/{table.channel_id}/{request.channel.live_message(table.id) or ''}"
    return request.reply("reposted-already", link=f"https://discord.com/channels/{place}")
