"""Many tables in the middle of their games, and what clicks at them cost."""

import asyncio
import gc
import math
import time
from collections.abc import Awaitable, Callable
from random import Random
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from benchmarks.memory import fill
from bot.computer.baselines import random_move
from bot.delivery.channel import ChannelCursor
from bot.engine import start, view
from bot.engine.dealing import deal
from bot.engine.presets import Choice
from bot.engine.view import unanswered
from bot.store import database, migrating, schema
from bot.store.cursors import Cursors
from bot.store.games import Games
from bot.store.table import Seat, Table
from bot.tables import playing
from bot.ui.catalogue import catalogue
from bot.ui.story import Story
from rig import payloads
from rig.faults import percentiles
from rig.party import Party
from rig.process import Process
from rig.stage import Stage

Clicker = Callable[[], Awaitable[object]]  # makes one click, and waits for its answer
_DEEPEST = 90  # moves; about a whole game
_CLICKING_AT_ONCE = 32


class Cost(NamedTuple):
    clicks_per_second: float
    cpu_ms_per_click: float
    ack_ms: dict[str, float]
    confirm_ms: dict[str, float]
    unanswered: int


async def seat_crowd(stage: Stage, tables: int, stored: int) -> None:
    """Straight into the database, because playing there would take minutes. A bot then posts each prompt."""
    await migrating.migrate(stage.database)
    engine = database.connect(stage.database)
    await fill(engine, stored)
    games, cursors = Games(engine), Cursors(engine, "channel")
    for _ in range(tables):
        party = stage.party()
        party.games = math.inf
        *earlier, table = _some_way_in(party, stage.chance)
        await games.create(table)
        cursor = ChannelCursor(post=Story(table, catalogue()).last)
        await cursors.save(table.id, _json(cursor))
        moves = [
            {"table_id": table.id, "version": each.version, "move": _json(each.move[0]), "mover": "person"}
            for each in (*earlier, table)
            if each.move
        ]
        async with engine.begin() as db:
            await db.execute(schema.moves.insert(), moves)
    await engine.dispose()


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _some_way_in(party: Party, chance: Random) -> list[Table]:
    """Each version of a table, from the deal to a random moment before the end."""
    table = Table(
        id=chance.getrandbits(56),
        guild_id=party.channel.server or 0,
        channel_id=party.channel.id,
        opened_at=time.time(),
        choice=Choice(),
        seats=tuple(Seat(user, payloads.user(user)["username"], first_user_id=user) for user in party.people),
        game=start(deal(Choice().setup(len(party.people), 0), chance)),
        rated=True,
    )
    versions: list[Table] = []
    while table.game and not table.over and len(versions) < _DEEPEST:
        versions.append(table)
        move = random_move(view(table.game, unanswered(table.game)[0]), chance)
        table = replace(playing.play(table, move, "person"), version=table.version + 1)
    return versions[: chance.randint(2, len(versions))]


def players(stage: Stage) -> Clicker:
    """Each click is the next one at a random table. Finished games are followed by new ones."""
    idle = list(stage.parties)

    async def click() -> None:
        clicked = False
        while not clicked:
            if idle:
                party = idle.pop(stage.chance.randrange(len(idle)))
                clicked = await party.step()
                idle.append(party)
            if not clicked:
                await asyncio.sleep(0.005)

    return click


async def cost(stage: Stage, bot: Process, click: Clicker, seconds: float, rate: float | None) -> Cost:
    """Clicks arrive at random at that rate, answered or not. Without a rate, as fast as they are answered."""
    interactions, calls = stage.discord.world.interactions, stage.discord.calls
    gc.collect()
    gc.freeze()  # or the rig's own pauses would count as the bot's
    first, cpu, began = len(interactions), bot.cpu_seconds(), time.monotonic()

    async def keep_clicking() -> None:
        while time.monotonic() < began + seconds:
            await click()

    async with asyncio.timeout(seconds + 120):
        if rate is None:
            await asyncio.gather(*(keep_clicking() for _ in range(_CLICKING_AT_ONCE)))
        else:
            clicks = []
            for at in sorted(stage.chance.uniform(0, seconds) for _ in range(round(seconds * rate))):
                await asyncio.sleep(began + at - time.monotonic())
                clicks.append(asyncio.ensure_future(click()))
            await asyncio.gather(*clicks)
    await stage.quiet(1.5)  # posts and DMs that are still owed count too
    made = list(interactions.values())[first:]
    return Cost(
        clicks_per_second=round(len(made) / (calls[-1].at - began), 1),
        cpu_ms_per_click=round(1000 * (bot.cpu_seconds() - cpu) / len(made), 2),
        ack_ms=percentiles([each.ms_to_acknowledge for each in made]),
        confirm_ms=percentiles([each.ms_to_answer for each in made]),
        unanswered=sum(not each.answered_at for each in made),
    )
