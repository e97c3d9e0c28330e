"""Games played through one kind of fault each. The tests run them small, and a benchmark runs them large.

Each returns what it saw, and under "sound" whether that is right. The caller then audits the stage.
"""

import asyncio
import math
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from itertools import pairwise
from typing import Any

import psutil

from bot.cogs.throttle import BURST, PER_SECOND
from bot.store.upkeep import last_run
from rig.figures import percentiles
from rig.limits import FAULTS
from rig.party import QUESTING, VOTING, Kind, Party
from rig.process import Process, until
from rig.stage import Stage
from rig.world import Channel, Interaction

Seen = dict[str, Any]
_SPAM_SECONDS = 4  # at least


async def kills(stage: Stage, games: int, times: int, missing: float = 0) -> Seen:
    """Parties play game after game. One kill in five falls in the start-up."""
    bot, discord, chance = await stage.begin(games), stage.discord, stage.chance
    await stage.play(VOTING)
    for party in stage.parties:
        party.games, party.missing = math.inf, missing
    playing, with_click_in_hand = asyncio.gather(*(party.play() for party in stage.parties)), 0
    for _ in range(times):
        began = time.monotonic()
        await asyncio.sleep(chance.uniform(0, 3))
        clicks = discord.world.interactions.values()
        with_click_in_hand += any(made.made_at > began and not made.answered_at for made in clicks)
        await bot.kill()
        # Without its nonces, Discord is as after a long outage, and lets a post through twice.
        discord.limits.nonce_seconds = chance.choice((0, 120))
        await (bot.launch() if chance.random() < 0.2 else bot.start())
    for party in stage.parties:
        party.wind_up()
    await asyncio.wait_for(playing, stage.patience)
    await stage.play()  # for the last results
    return {
        "sound": all(party.played for party in stage.parties),
        "kills": times,
        "with_click_in_hand": with_click_in_hand,
        "repeated_posts": sum(party.channel.repeats for party in stage.parties),
    }


async def failing_calls(stage: Stage, games: int, missing: float = 0) -> Seen:
    """One call in ten fails, and the gateway drops every few seconds."""
    await stage.begin(games)
    discord = stage.discord
    await stage.play(VOTING)
    discord.limits.failing = 0.1
    for party in stage.parties:
        party.missing = missing
    playing = asyncio.create_task(stage.play())
    while not playing.done():
        discord.gateway.drop()
        await asyncio.wait([playing], timeout=stage.chance.uniform(2, 8))
    await playing
    discord.limits.failing = 0
    failed = Counter(call.fault for call in discord.calls if call.fault)
    sessions = discord.gateway.counts
    return {
        "sound": len(failed) > len(FAULTS) / 2 and sessions["identify"] == 1 and sessions["resume"] > 0,
        "failed_calls": dict(failed),
        "gateway": dict(sessions),
    }


async def outage(stage: Stage, seconds: float) -> Seen:
    """Every call fails from the moment of a vote, and nobody clicks until the table has caught up."""
    await stage.begin(1)
    limits, (party,) = stage.discord.limits, stage.parties
    await _settle_at_a_vote(stage)
    limits.failing, limits.faults, before = 1, ("503",), len(stage.discord.calls)
    party.press(party.people[0], "act:", ":approve")
    await asyncio.sleep(seconds)
    limits.failing, limits.faults = 0, FAULTS
    await until(lambda: not party.waits_for(party.people[0]), stage.patience)
    calls = [call for call in stage.discord.calls[before:] if call.channel == party.channel.id]
    tries = [call.at for call in calls[: sum(bool(call.fault) for call in calls) + 1]]
    await stage.play()
    gaps = _gaps(tries)
    return {"sound": bool(gaps) and _at_least(gaps, (2, 6, 15, 30, 60)), "seconds_between_tries": gaps}


async def lost_permissions(stage: Stage, seconds: float) -> Seen:
    """The channel refuses the post after a vote, while players go on clicking and other channels change."""
    stage.party()
    discord, (party,) = stage.discord, stage.parties
    neighbour = discord.world.add(Channel(party.channel.server))
    await stage.begin(0)
    await _settle_at_a_vote(stage)
    ballot = party.live
    assert ballot
    approve = str(ballot.control("act:", ":approve"))
    discord.forbid(party.channel, True)
    clicks, end = 0, time.monotonic() + seconds
    while clicks < 10 or time.monotonic() < end:
        await _answers([discord.click(party.people[clicks % 5], ballot, approve)])
        await asyncio.sleep(0.2)
        discord.forbid(neighbour, bool(clicks % 2))
        clicks += 1
    refused = [call.at for call in discord.calls if call.status == 403]
    discord.forbid(party.channel, False)
    await until(lambda: party.shows(QUESTING))
    assert party.live
    pictured = bool(party.live.files)
    await stage.play()
    gaps = _gaps(refused)
    return {
        "sound": pictured and bool(refused) and _at_least(gaps, (15, 30, 60)),
        "clicks": clicks,
        "refused_calls": len(refused),
        "seconds_between_tries": gaps,
    }


async def archived_thread(stage: Stage, games: int) -> Seen:
    """Nobody can click in an archived thread. A timed table reopens it; at a relaxed one cards come by DM."""
    for number in range(games):
        stage.kind = Kind(pace="timed" if number % 2 else "relaxed")
        party = stage.party(thread=True)
        party.approving = party.by_dm = 1
    await stage.begin(0)
    await stage.play(QUESTING)
    await stage.quiet()
    for party in stage.parties:
        stage.discord.archive(party.channel)
    await until(lambda: not any(party.channel.archived for party in stage.parties[1::2]))
    await stage.play()
    refused = sum(call.status == 400 for call in stage.discord.calls)
    return {"sound": games / 2 <= refused <= 3 * games, "refused_calls": refused}


@contextmanager
def full(stage: Stage, bot: Process) -> Iterator[None]:
    """The system lets the process write to no file. Only Linux can do that to a running process."""
    before = bot.system.rlimit(psutil.RLIMIT_FSIZE)
    bot.system.rlimit(psutil.RLIMIT_FSIZE, (0, before[1]))
    yield
    bot.system.rlimit(psutil.RLIMIT_FSIZE, before)


@contextmanager
def locked(stage: Stage, bot: Process) -> Iterator[None]:
    with closing(sqlite3.connect(str(stage.database.database))) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


async def failing_database(
    stage: Stage, games: int, fault: Callable[[Stage, Process], AbstractContextManager[None]]
) -> Seen:
    """At each table one vote meets the fault. The next vote shows what the bot's memory holds."""
    bot = await stage.begin(games)
    await _settle_at_a_vote(stage)
    with fault(stage, bot):
        told = await _answers([party.press(party.people[0], "act:", ":approve") for party in stage.parties])
    agreeing = 0
    for party in stage.parties:
        agreeing += await _only_the_second_vote_counts(stage, party)
    await stage.play()
    warned = sum("did not count" in said for said in told)
    return {"sound": warned == agreeing == games, "told_it_did_not_count": warned, "agreeing": agreeing}


async def _only_the_second_vote_counts(stage: Stage, party: Party) -> bool:
    first, second, *_ = party.people
    party.press(second, "act:", ":approve")
    await until(lambda: not party.waits_for(second))
    table = await stage.table(party)
    assert table.game
    return party.waits_for(first) and set(table.game.answers) == {table.seat_of(second)}


async def spam(stage: Stage, games: int, per_second: int) -> Seen:
    """One player asks for the Record and for reposts without end, while the other tables play a game."""
    await stage.begin(games + 1)
    await _settle_at_a_vote(stage)
    noisy, *others = stage.parties
    playing, began = asyncio.gather(*(party.play() for party in others)), time.monotonic()
    spammer, made = noisy.people[0], list[Interaction]()
    async with asyncio.timeout(stage.patience):
        while not playing.done() or time.monotonic() < began + _SPAM_SECONDS:
            while len(made) < (time.monotonic() - began) * per_second:
                command = stage.chance.random() < 0.3
                made.append(
                    stage.discord.slash(spammer, noisy.channel, "status")
                    if command
                    else noisy.press(spammer, "record:")
                )
            await asyncio.sleep(0.01)
    await playing
    served = sum("too many clicks" not in said for said in await _answers(made))
    seconds = time.monotonic() - began
    beside = [
        attempt.click for party in others for attempt in party.attempts if attempt.click.made_at > began
    ]
    await stage.play()
    unanswered = sum(not click.answered_at for click in beside)
    return {
        "sound": served <= BURST + PER_SECOND * seconds and not unanswered,
        "seconds": math.ceil(seconds),
        "sent": len(made),
        "served": served,
        "others_unanswered": unanswered,
        "others_confirm_ms": percentiles([click.ms_to_answer for click in beside]),
    }


async def _settle_at_a_vote(stage: Stage) -> None:
    await stage.play(VOTING)
    await stage.quiet()


async def _answers(made: list[Interaction]) -> list[str]:
    await until(lambda: all(each.answered_at for each in made))
    return [each.said for each in made]


def _gaps(times: list[float]) -> list[int]:
    return [round(later - earlier) for earlier, later in pairwise(times)]


def _at_least(gaps: list[int], shortest: tuple[int, ...]) -> bool:
    return all(gap >= shortest[min(at, len(shortest) - 1)] for at, gap in enumerate(gaps))


async def lost_database(stage: Stage, games: int) -> Seen:
    """In the middle of a vote the database is backed up and deleted. A start is refused until the restore."""
    bot = await stage.begin(games)
    await stage.play(VOTING)
    await until((stage.folder / last_run.NAME).exists)  # seconds after a new bot's first table
    await stage.process("bot.cli:app", "backup", "copy.db").run()
    await bot.kill()
    for path in stage.folder.glob("avalon.db*"):
        path.unlink()
    refused, _ = await stage.process().run()
    await stage.process("bot.cli:app", "restore", "copy.db").run()
    await bot.start()
    await stage.play()
    rated = sum([(await stage.table(party)).rated for party in stage.parties])
    return {"sound": refused == 1 and not rated, "rated": rated}
