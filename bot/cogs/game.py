"""Playing: answers to prompts, and looking things up."""

from bot.cogs.permissions import check_channel
from bot.cogs.request import Request
from bot.engine import Refusal, view
from bot.engine.state import Question
from bot.model.table import Table
from bot.scenes import scene
from bot.tables import playing
from bot.ui import prompts
from bot.ui import record as record_ui
from bot.ui import role as role_ui
from bot.ui.controls import Answer
from bot.ui.screen import Form, Screen


async def open_form(request: Request, prompt: int) -> Form:
    table = await request.table()
    seat = playing.active_seat(table, request.user_id)
    asking = playing.open_prompt(table, prompt)
    if seat not in asking.legal:
        raise Refusal("not_your_turn")
    request.delivery.note_form(table.id)
    return prompts.picking(scene(table, request.say, seat), asking.question)


async def answer(request: Request, control: Answer) -> Screen:
    """Make the player's move, or first ask them to confirm it."""
    picks = (*control.picks, *request.picks)

    def counts(question: Question) -> bool:
        return control.step == "confirm" or not prompts.needs_confirming(question, picks)

    def play(table: Table) -> Table:
        question, move = playing.intended_move(table, request.user_id, control.prompt, picks)
        return playing.play(table, move, "person") if counts(question) else table

    before, table = await request.hall.before_and_after(request.table_id, play, by_person=True)
    seat = playing.own_seat(before, request.user_id)
    earlier, own = view(playing.dealt(before), seat), scene(table, request.say, seat)
    assert earlier.question
    if not counts(earlier.question):
        return prompts.confirmation(own, earlier.question, picks)
    if earlier.answer is None:
        request.throttle.forgive(request.user_id)
    return role_ui.move_made(own, earlier, picks, channel_behind=request.delivery.is_behind(table.id))


async def cancel(request: Request) -> Screen:
    return request.reply("cancelled")


async def role(request: Request) -> Screen:
    table = await request.table()
    playing.dealt(table)
    return role_ui.role(scene(table, request.say, playing.own_seat(table, request.user_id)))


async def record(request: Request, page: int | None) -> Screen:
    return record_ui.record(scene(await request.table(), request.say), page)


async def status(request: Request) -> Screen:
    table = await request.table()
    check_channel(request)
    moved = request.delivery.repost(table.id)
    if await request.delivery.wait(table.id) != "caught_up":
        return request.reply("channel-behind")
    if moved:
        return request.reply("reposted")
    place = f"{table.guild_id}/{table.channel_id}/{request.delivery.live_message(table.id) or ''}"
    return request.reply("reposted-already", link=f"https://discord.com/channels/{place}")
