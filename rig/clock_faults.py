"""Timed tables whose players cannot see or answer a quest's prompt for longer than its deadline.

Each fault begins at a vote, and takes the tables on to the quest.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from rig.faults import Seen
from rig.party import QUESTING, VOTING, Kind, Party, heard
from rig.process import Process, until
from rig.stage import Stage
from rig.world import Rejected

Fault = Callable[[Stage, Process], AbstractAsyncContextManager[None]]


async def unseen_prompt(stage: Stage, games: int, seconds: float, fault: Fault) -> Seen:
    """Afterwards nobody plays a card, so the deadline must still come. The audit judges its moves."""
    stage.kind = Kind(pace="timed")
    bot = await stage.begin(games, thread=True)
    for party in stage.parties:
        party.approving = 1
    await stage.play(VOTING)
    await stage.quiet(2.5)  # discord.py is ready, and so starts the clocks, 2 seconds after it connects
    async with fault(stage, bot):
        await asyncio.sleep(seconds)
        stood_still = not await stage.deadline_moves()
    await until(lambda: all(map(_has_a_result, stage.parties)), stage.patience)
    await stage.play()
    shortest = min(_seconds_open(party) for party in stage.parties)
    return {"sound": stood_still and shortest > 0, "fewest_seconds_open": round(shortest, 1)}


def _has_a_result(party: Party) -> bool:
    texts = [post.text for post in party.channel.messages.values()]
    return any("Quest 1 succeeded." in text or "Quest 1 failed." in text for text in texts)


def _seconds_open(party: Party) -> float:
    """For the first quest's cards, which follow a proposal and a vote."""
    return party.seconds_open[f"act:{party.attempts[0].table:x}:3"]


@asynccontextmanager
async def failing_posts(stage: Stage, bot: Process) -> AsyncIterator[None]:
    stage.discord.refusals["post", None] = Rejected(503, 0, "Service Unavailable")
    votes = [party.press(user, "act:", ":approve") for party in stage.parties for user in party.people]
    await asyncio.gather(*map(heard, votes))
    yield
    stage.discord.refusals.clear()


@asynccontextmanager
async def frozen_process(stage: Stage, bot: Process) -> AsyncIterator[None]:
    await stage.play(QUESTING)
    bot.freeze(True)
    yield
    bot.freeze(False)


@asynccontextmanager
async def locked_thread(stage: Stage, bot: Process) -> AsyncIterator[None]:
    await stage.play(QUESTING)
    for party in stage.parties:
        stage.discord.lock(party.channel)
    yield
    for party in stage.parties:
        stage.discord.lock(party.channel, False)


@asynccontextmanager
async def unavailable_server(stage: Stage, bot: Process) -> AsyncIterator[None]:
    await stage.play(QUESTING)
    for server in stage.discord.world.servers():
        stage.discord.set_available(server, False)
    yield
    for server in stage.discord.world.servers():
        stage.discord.set_available(server, True)
