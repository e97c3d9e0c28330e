"""Playing: answers to prompts, and looking things up."""

from msgspec.structs import replace

from bot.cogs.handlers import on, opens_form
from bot.cogs.permissions import check_channel
from bot.cogs.request import Request
from bot.delivery.scenes import public, scene
from bot.engine import Refusal, View, view
from bot.engine.state import Pick
from bot.model.table import Table
from bot.process import worker
from bot.store.past import PastGames
from bot.tables.past import coaching
from bot.tables.play import playing
from bot.ui.help import tips
from bot.ui.past import coach as coach_ui
from bot.ui.play import games as games_ui
from bot.ui.play import prompts
from bot.ui.play import role as role_ui
from bot.ui.play.controls import Answer, OpenForm, Play
from bot.ui.screen import Form, Screen, lines, screen

_MOST_TABLES_READ = 100


@opens_form(OpenForm)
async def open_form(request: Request, prompt: int) -> Form:
    table = await request.table()
    seat = playing.active_seat(table, request.user_id)
    asking = playing.open_prompt(table, prompt)
    if seat not in asking.legal:
        raise Refusal("not_your_turn")
    request.delivery.note_form(table.id)
    own = scene(table, request.say, seat)
    form = prompts.picking(own, asking.question)
    return tips.on_form(form, own) if await request.wants_tips() else form


@on(Answer, live=True)
async def answer(request: Request, prompt: int, step: str, picks: tuple[Pick, ...]) -> Screen:
    """Make the player's move, or first ask them to confirm it."""
    picks = (*picks, *request.picks)

    def counts(seen: View) -> bool:
        assert seen.question
        asks_first = prompts.needs_confirming(seen.question, picks) or tips.needs_warning(seen, picks)
        return step == "confirm" or not asks_first

    def play(table: Table) -> Table:
        _, move = playing.intended_move(table, request.actor, prompt, picks)
        return playing.play(table, move, "person") if counts(view(playing.dealt(table))) else table

    before, table = await request.hall.before_and_after(request.table_id, play, request.actor)
    seat = playing.own_seat(before, request.user_id)
    earlier, own = view(playing.dealt(before), seat), scene(table, request.say, seat)
    assert earlier.question
    if not counts(earlier):
        return prompts.confirmation(own, earlier.question, picks)
    if earlier.answer is None:
        request.throttle.forgive(request.user_id)
    receipt = role_ui.move_made(own, earlier, picks, channel_behind=request.delivery.is_behind(table.id))
    # A form has shown its tip already.
    tipped = not request.picks and await request.wants_tips()
    return tips.on_receipt(receipt, own, earlier) if tipped else receipt


@on(Play.ROLE)
async def role(request: Request) -> Screen:
    table = await request.table()
    playing.dealt(table)
    own = scene(table, request.say, playing.own_seat(table, request.user_id))
    shown = role_ui.role(own)
    if table.in_person and not table.over:  # the phone will lie on the table
        shown = replace(shown, until_prompt_closes=table.prompt)
    return tips.on_role(shown, own, at_the_deal=False) if await request.wants_tips() else shown


@on(Play.HINT)
async def hint(request: Request) -> Screen:
    table = await request.table()
    if not table.solo:
        raise Refusal("unknown_control")
    own = scene(table, request.say, playing.active_seat(table, request.user_id))
    if own.view.legal is None:
        raise Refusal("not_your_turn")
    shown = coach_ui.hint(own, await worker.answers.run(coaching.hint, own.view))
    return replace(shown, until_prompt_closes=table.prompt)


async def games(request: Request, past: PastGames) -> Screen:
    tables = await past.live_of(request.user_id, _MOST_TABLES_READ)
    own = [(public(t), view(t.game, t.seat_of(request.user_id)) if t.game else None) for t in tables]
    return games_ui.games(own, await past.places_of(request.user_id), request.say)


async def status(request: Request) -> Screen:
    table = await request.table()
    check_channel(request)
    moved = request.delivery.repost(table.id)
    if (delivered := await request.delivery.wait(table.id)) != "caught_up":
        return request.reply("refusal-no_database_now" if delivered == "not_saved" else "channel-behind")
    if moved:
        return request.reply("reposted")
    place = f"{table.guild_id or '@me'}/{table.channel_id}/{request.delivery.live_message(table.id) or ''}"
    link = (
        request.say("reposted-link", link=f"https://discord.com/channels/{place}") if request.links else None
    )
    return screen(lines(request.say("reposted-already"), link))
