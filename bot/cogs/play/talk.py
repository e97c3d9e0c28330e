"""Talk at the table, and suggestions to the dagger's holder."""

from bot.cogs.handlers import on, opens_form
from bot.cogs.permissions import check_may_speak
from bot.cogs.request import Request
from bot.delivery.scenes import scene
from bot.engine import Refusal
from bot.engine.kinds import CLAIM, SAY
from bot.engine.state import Pick
from bot.engine.talk import OPINIONS
from bot.model.table import Table
from bot.tables.play import playing, suggestions, talking
from bot.ui.help.topics import fold
from bot.ui.people.names import Names
from bot.ui.play import prompts
from bot.ui.play import talk as talk_ui
from bot.ui.play.controls import Claim, Say, Suggest
from bot.ui.play.narration import narrate
from bot.ui.screen import Form, Screen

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
    table = await _speak(request, CLAIM, (seat, side))
    return request.reply(
        "claim-made", name=Names(table.seats, request.say)[seat], side=request.say.word(side)
    )


async def _panel(request: Request) -> Screen:
    table = await request.table()
    return talk_ui.panel(scene(table, request.say, playing.active_seat(table, request.user_id)))


@on(Say)
async def say(request: Request, topic: str | None) -> Screen:
    if topic is None:
        return await _panel(request)
    if topic in OPINIONS:
        raise Refusal("unknown_control")
    public = scene(await _speak(request, SAY, (topic, *request.picks)), request.say)
    events = public.view.events
    told = narrate(events, len(events) - 1, public.view.setup.players, public.names, request.say)
    return request.reply("say-done", statement=told)


async def _speak(request: Request, kind: str, picks: tuple[Pick, ...]) -> Table:
    if request.interaction.guild_id is None:
        await check_may_speak(request, (await request.table()).guild_id)
    return await request.change(talking.speak, request.actor, kind, picks)


@on(Suggest)
async def suggest(request: Request, prompt: int) -> Screen:
    picks = request.picks
    await request.change(
        lambda table: suggestions.suggest(table, playing.active_seat(table, request.user_id), prompt, picks)
    )
    return request.reply("suggest-sent")


@opens_form(Suggest)
async def open_suggestion(request: Request, prompt: int) -> Screen | Form:
    table = await request.table()
    question = playing.open_prompt(table, prompt).question
    return prompts.suggesting(scene(table, request.say, playing.own_seat(table, request.user_id)), question)
