"""Opening a solo game: a new one, or one that plays on from a moment of another."""

from collections.abc import Callable
from functools import partial
from random import Random, SystemRandom

from msgspec.structs import replace

from bot.cogs.handlers import on
from bot.cogs.request import Request
from bot.engine import Refusal
from bot.engine.dealing import SIDES
from bot.engine.levels import LEVELS
from bot.engine.presets import PRESETS, Choice
from bot.engine.registry import RULESETS
from bot.model.place import NO_SERVER, Place
from bot.model.solo import ANYBODY
from bot.model.table import Table
from bot.process import worker
from bot.store.past import PastGames
from bot.tables.lobby import solo
from bot.tables.past import coaching
from bot.tables.play import endings
from bot.ui.lobby import solo as solo_ui
from bot.ui.lobby.controls import StartSolo
from bot.ui.past.controls import PlayOn
from bot.ui.people.spelling import fold
from bot.ui.screen import MOST_OPTIONS, Screen, lines, screen

_MOST_TABLES_READ = 100
_WISHES = tuple(
    dict.fromkeys((*SIDES, *(key for ruleset in RULESETS.values() for key in ruleset.characters)))
)


async def wishes_matching(request: Request, typed: str) -> dict[str, str]:
    found = [key for key in _WISHES if fold(typed) in fold(request.say.word(key))]
    return {key: request.say.word(key) for key in found[:MOST_OPTIONS]}


@on(StartSolo)
async def start(
    request: Request, past: PastGames, players: int, preset: str, level: str, wish: str
) -> Screen:
    named = [key for key in _WISHES if fold(wish) in (fold(key), fold(request.say.word(key)))]
    if preset not in PRESETS or level not in LEVELS or not (named or wish == ANYBODY):
        raise Refusal("unknown_wish")
    choice, wish = Choice(preset), [*named, ANYBODY][0]
    game, seat = await worker.answers.run(solo.draw, choice, players, wish)
    running = await _running(request, past)
    if running and running.id != request.named_table:
        return solo_ui.replace_question(running.id, StartSolo(players, preset, level, wish), request.say)
    fill = partial(solo.new, actor=request.actor, choice=choice, level=level, wish=wish, game=game, seat=seat)
    return screen(await _open(request, running, fill))


@on(PlayOn)
async def play_on(request: Request, past: PastGames, prompt: int, sure: bool) -> Screen:
    last, running = await request.table(), await _running(request, past)
    seat = coaching.seat_played(last, request.user_id)
    if running and not sure:
        return solo_ui.replace_question(last.id, PlayOn(prompt, sure=True), request.say)
    chance, moves = Random(SystemRandom().getrandbits(128)), await past.moves(last.id)
    moment, others_fit = await worker.answers.run(
        coaching.play_on, last, moves, request.user_id, prompt, chance
    )
    fill = partial(solo.play_on, actor=request.actor, last=last, moment=moment, seat=seat)
    opened = await _open(request, running, fill)
    return screen(lines(opened, request.say("solo-dealt-again" if others_fit else "solo-same-deal")))


async def _running(request: Request, past: PastGames) -> Table | None:
    return next(
        (table for table in await past.live_of(request.user_id, _MOST_TABLES_READ) if table.solo), None
    )


async def _open(request: Request, running: Table | None, fill: Callable[[Table], Table]) -> str:
    """The DM is reached first, so that a closed one costs nobody their running game."""
    channel_id, hall = request.channel_id, request.hall
    if not request.place.is_dm:
        greeting = request.reply("solo-greeting")
        channel_id = await request.delivery.reach(request.user_id, greeting, str(request.interaction.id))
    if running:
        await hall.change(running.id, partial(endings.end, why="ended_by_host"))
        await request.delivery.wait(running.id)  # so that its ending stands above the new game
    draft = replace(hall.draft(Place(NO_SERVER, channel_id), running), language=request.say.language)
    await hall.open(draft, fill, replace(request.actor, channel_id=channel_id))
    return request.say("solo-here" if request.place.is_dm else "solo-in-dms")
