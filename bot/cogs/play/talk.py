"""Talk at the table, and suggestions to the dagger's holder."""

from msgspec.structs import replace

from bot.cogs.handlers import on, opens_form
from bot.cogs.permissions import check_may_speak
from bot.cogs.request import Request, Rest, TableChange
from bot.delivery.scenes import scene
from bot.engine import Refusal, talk
from bot.engine.kinds import CLAIM, SAY
from bot.engine.state import Pick
from bot.model.table import Change
from bot.tables.play import playing, suggestions, talking
from bot.tables.play.computers import Computers
from bot.ui.catalogue import catalogue
from bot.ui.controls import as_pick
from bot.ui.people.names import Names
from bot.ui.people.spelling import fold
from bot.ui.play import prompts
from bot.ui.play import talk as talk_ui
from bot.ui.play.controls import Ask, Claim, Say, Suggest, Tell, Unsay
from bot.ui.scene import Scene
from bot.ui.screen import Form, Screen, screen

_SEAT_PREFIX = "seat:"


async def claim_command(request: Request, player: str, side: str) -> Screen:
    found = await players_matching(request, player)
    exact = {seat for seat, label in found.items() if fold(label) == fold(player)}
    if len(exact or found) != 1:
        raise Refusal("which_player")
    return await claim(request, min(exact or found), side)


async def players_to_pick(request: Request, typed: str) -> dict[str, str]:
    return {seat_value(seat): label for seat, label in (await players_matching(request, typed)).items()}


async def players_matching(request: Request, typed: str) -> dict[int, str]:
    """Find seats and their labels by a name or part of one, a mention, or a value from autocomplete."""
    table = await request.table()
    names = Names(table.seats, request.say)
    labels = {number: names.label(number) for number in range(len(table.seats))}
    for number, seat in enumerate(table.seats):
        if typed.strip() in (seat_value(number), f"<@{seat.user_id}>", f"<@!{seat.user_id}>", labels[number]):
            return {number: labels[number]}
    return {number: label for number, label in labels.items() if fold(typed) in fold(label)}


def seat_value(seat: int) -> str:
    return f"{_SEAT_PREFIX}{seat}"


@on(Claim)
async def claim(request: Request, seat: int, side: str) -> Screen:
    table = (await _change(request, talking.speak, request.actor, CLAIM, (seat, side))).after
    return request.reply(
        "claim-made", name=Names(table.seats, request.say)[seat], side=request.say.word(side)
    )


async def _own_scene(request: Request) -> Scene:
    table = await request.table()
    return scene(table, request.say, playing.active_seat(table, request.user_id))


@on(Say)
async def say(request: Request, computers: Computers, topic: str | None, quest: int | None) -> Screen:
    if topic is None:
        return talk_ui.panel(await _own_scene(request))
    if topic == talk.CARD:
        if quest is None:  # a panel can outlive its quest
            raise Refusal("unknown_control")
        picks: tuple[Pick, ...] = (topic, *request.picks, talk.numbered(talk.QUEST, quest))
    else:
        picks = _whole_statement(request) or (topic, *request.picks)
    return await _tell(request, computers, picks)


@on(Ask)
async def ask(request: Request, computers: Computers, seat: int | None) -> Screen:
    if seat is not None:
        return await _tell(request, computers, _whole_statement(request))
    own = await _own_scene(request)
    return talk_ui.questions(own, request.picked_number(range(own.view.setup.players)))


@on(Tell)
async def tell(request: Request, computers: Computers, prompt: int, picks: tuple[Pick, ...]) -> Screen:
    playing.open_prompt(await request.table(), prompt)
    return await _tell(request, computers, picks)


@on(Unsay)
async def unsay(request: Request, first: int, count: int) -> Screen:
    table = (await _change(request, talking.take_back, request.actor, range(first, first + count))).after
    if message := request.interaction.message:
        public = catalogue(table.language)
        name = Names(table.seats, public)[playing.own_seat(table, request.user_id)]
        await request.delivery.edit(
            request.channel_id, message.id, screen(public("typed-taken-back", name=name))
        )
    return replace(request.reply("typed-undone"), until_prompt_closes=table.prompt)


def _whole_statement(request: Request) -> tuple[Pick, ...]:
    """Read a menu's value that has its own topic."""
    return tuple(as_pick(part) for value in request.values if ":" in value for part in value.split(":"))


async def _tell(request: Request, computers: Computers, picks: tuple[Pick, ...]) -> Screen:
    if talk.TAKE_BACK in picks:
        raise Refusal("unknown_control")
    made = await _change(request, talking.speak, request.actor, SAY, picks)
    return talk_ui.receipt(scene(await computers.answer(made.after), request.say), talking.said_in(made))


async def _change(
    request: Request, change: TableChange[Rest], *args: Rest.args, **named: Rest.kwargs
) -> Change:
    if request.place.is_dm and not (table := await request.table()).solo:
        await check_may_speak(request, table.guild_id)
    return await request.before_and_after(change, *args, **named)


@on(Suggest)
async def suggest(request: Request, prompt: int) -> Screen:
    picks = request.picks
    await request.change(
        lambda table: suggestions.suggest(table, playing.active_seat(table, request.user_id), prompt, picks)
    )
    return request.reply("suggest-sent")


@opens_form(Suggest)
async def open_suggestion(request: Request, computers: Computers, prompt: int) -> Screen | Form:
    table = await request.table()
    question = playing.open_prompt(table, prompt).question
    own = scene(table, request.say, playing.own_seat(table, request.user_id))
    computers.wait_for_form(table)
    return prompts.suggesting(own, question)
