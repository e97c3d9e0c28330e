"""Many tables in the middle of their games."""

import asyncio
import math
import time
from random import Random

import msgspec
from msgspec.structs import replace

from benchmarks.meter import Clicker
from benchmarks.stats import fill
from bot.computer.baselines import random_move
from bot.delivery import scenes
from bot.delivery.lanes.posts import ChannelCursor
from bot.engine import start, view
from bot.engine.dealing import deal
from bot.engine.presets import PRESETS, Choice
from bot.engine.state import FEWEST_PLAYERS, MOST_PLAYERS
from bot.engine.view import unanswered
from bot.model.lobby.crowd import Crowd
from bot.model.people import Seat
from bot.model.place import Place
from bot.model.seats.clock import PACES
from bot.model.table import Change, Table
from bot.store import database, migrating
from bot.store.cursors import Cursors
from bot.store.games import Games
from bot.tables.play import playing
from bot.tables.seats import clocks
from bot.ui.catalogue import catalogue
from rig import payloads
from rig.party import Kind, Party
from rig.process import Process
from rig.stage import Stage
from rig.world import BOT_ID

_PARTIES_AT_ONCE = 8
_DEEPEST = 90  # moves; about a whole game
# In seconds. A table gets far fewer clicks than people would give it, so real deadlines would play.
_MINUTE = 1800
_TYPING = 0.1  # lines for each click
_LINES = (
    "no way, that team failed last time",
    f"<@{BOT_ID}> I don't trust seat {{}}, take me and seat {{}}",
    f"<@{BOT_ID}> seat {{}} is good",
    f"<@{BOT_ID}> whom do you suspect?",
)


def mixed(number: int, chance: Random) -> Kind:
    """Any size, preset and pace. At every third table, computers have up to half the seats."""
    seats = chance.randint(FEWEST_PLAYERS, MOST_PLAYERS)
    computers = chance.randint(1, seats // 2) if number % 3 == 2 else 0
    return Kind(seats, computers, chance.choice(PRESETS), chance.choice(PACES))


async def gather_crowd(stage: Stage, tables: int, stored: int) -> Process:
    """A bot that is up to date with them all. Discord's rate limits are off until `with_limits`."""
    await _seat(stage, tables, stored)
    stage.discord.limits.rated, stage.minute = False, _MINUTE
    bot = stage.process()
    await bot.start()
    await stage.quiet()
    await _show_avatars(stage)
    return bot


async def with_limits(stage: Stage, bot: Process) -> None:
    await bot.stop()
    stage.discord.limits.rated = True
    await bot.start()
    await stage.quiet(3)
    await _show_avatars(stage)


async def _show_avatars(stage: Stage) -> None:
    """Everybody clicks once, as they did to join, so that the bot has their avatars."""
    parties = [party for party in stage.parties if party.live and party.live.control("more:")]
    for first in range(0, len(parties), _PARTIES_AT_ONCE):
        some = parties[first : first + _PARTIES_AT_ONCE]
        clicks = [party.press(user, "more:") for party in some for user in party.people]
        await asyncio.wait_for(asyncio.gather(*(click.answered.wait() for click in clicks)), 60)
    await stage.quiet(3)


async def _seat(stage: Stage, tables: int, stored: int) -> None:
    """Straight into the database, because playing there would take minutes."""
    await migrating.migrate(stage.database)
    engine = database.connect(stage.database)
    await fill(engine, stored)
    games, cursors = Games(engine), Cursors(engine, "channel")
    for number in range(tables):
        stage.kind = mixed(number, stage.chance)
        party = stage.party()
        party.games = math.inf
        table = _some_way_in(party, stage.chance)
        await games.save([Change.opening(_with_clock(table))])
        cursor = ChannelCursor(post=scenes.story(table, catalogue()).last)
        await cursors.save(table.id, _json(cursor))
    await engine.dispose()


def _with_clock(table: Table) -> Table:
    table = clocks.update_clock(table, time.time(), new_prompt=True)
    if table.pace != "timed":
        return table
    due = time.time() + (clocks.allowance(table) or 0) * _MINUTE / clocks.MINUTE
    return replace(table, clock=replace(table.clock, due=due))


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _some_way_in(party: Party, chance: Random) -> Table:
    """A table at a random moment before its end, with all its moves."""
    kind, table_id = party.kind, chance.getrandbits(56)
    people = [Seat(user, payloads.user(user)["username"], first_user_id=user) for user in party.people]
    knights = [Seat(None, f"Knight {number}") for number in range(kind.computers)]
    table = Table(
        id=table_id,
        place=Place(party.channel.server or 0, party.channel.id),
        crowd=Crowd(party.channel.id),
        opened_at=time.time(),
        choice=Choice(kind.preset),
        pace=kind.pace,
        seats=(*people, *knights),
        game=start(deal(Choice(kind.preset).setup(kind.seats, table_id), chance)),
        rated=not knights,
    )
    versions: list[Table] = []
    while table.game and not table.over and len(versions) < _DEEPEST:
        versions.append(table)
        move = random_move(view(table.game, unanswered(table.game)[0]), chance)
        table = replace(playing.play(table, move, "person"), version=table.version + 1)
    return versions[chance.randint(2, len(versions)) - 1]


def players(stage: Stage) -> Clicker:
    """Each click is the next one at a random table. Some people type. New games follow finished ones."""
    idle = list(stage.parties)

    async def click() -> None:
        clicked = False
        async with asyncio.timeout(120):
            while not clicked:
                if idle:
                    party = idle.pop(stage.chance.randrange(len(idle)))
                    clicked = await party.step()
                    idle.append(party)
                    if clicked and party.prompt and stage.chance.random() < _TYPING:
                        line = stage.chance.choice(_LINES).format(*stage.chance.sample(range(1, 6), 2))
                        stage.discord.type(stage.chance.choice(party.people), party.channel, line)
                if not clicked:
                    await asyncio.sleep(0.005)

    return click
