"""Entering a show of hands, and correcting one."""

from msgspec.structs import replace

from bot.cogs.handlers import on, opens_form
from bot.cogs.request import Request
from bot.delivery.scenes import scene
from bot.engine.history import rounds
from bot.engine.state import Pick
from bot.model.table import Table
from bot.tables.play import hands, playing
from bot.ui.play import hands as hands_ui
from bot.ui.play.controls import Hands, HandsConfirmed
from bot.ui.screen import Form, Screen


@opens_form(Hands)
async def open_form(request: Request, prompt: int, corrects: bool) -> Form:
    table = await request.table()
    playing.active_seat(table, request.user_id)
    game = (hands.to_correct if corrects else hands.at_the_vote)(table, prompt)
    request.delivery.note_form(table.id)
    voters, votes = hands.voters(table, game), rounds(playing.dealt(table).events)[-1].ayes
    rejected = [seat for seat in voters if votes is not None and seat not in votes] if corrects else []
    return hands_ui.form(scene(table, request.say), Hands(prompt, corrects), game.team, voters, rejected)


@on(Hands, sure=False)
@on(HandsConfirmed, sure=True)
async def enter(
    request: Request, prompt: int, corrects: bool, sure: bool, picks: tuple[Pick, ...] = ()
) -> Screen:
    rejected = tuple(pick for pick in (*picks, *request.picks) if isinstance(pick, int))

    def voted(table: Table) -> Table:
        return (hands.correct if corrects else hands.enter)(table, request.actor, prompt, rejected)

    def unless_it_ends(table: Table) -> Table:
        after = voted(table)
        return after if sure or not hands.may_end(after, rejected) else table

    before, table = await request.before_and_after(unless_it_ends)
    if not sure and hands.may_end(voted(before), rejected):
        return hands_ui.last_question(scene(table, request.say), HandsConfirmed(prompt, corrects, rejected))
    request.throttle.forgive(request.user_id)
    names = scene(table, request.say).names
    return replace(request.reply("hands-entered", seats=names.of(rejected)), until_prompt_closes=table.prompt)
