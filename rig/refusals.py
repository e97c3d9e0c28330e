"""Games played while Discord says no. Each fault returns what it saw, as those in `faults` do."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from rig.faults import Seen
from rig.party import PROPOSING, QUESTING, VOTING, Party, heard
from rig.process import Process, until
from rig.stage import Stage
from rig.world import Channel, Rejected, server_id


def _story(party: Party) -> str:
    return "\n".join(post.text for post in party.channel.messages.values())


async def refused_uploads(stage: Stage, games: int) -> Seen:
    """Every upload is refused, at each table with another code, one of which Discord has never named."""
    codes = ((400, 20009), (400, 987654), (403, 400001), (413, 40005))
    for number in range(games):
        party = stage.party()
        for channel in (party.channel, *map(stage.discord.world.inbox, party.people)):
            channel.refuses_uploads = codes[number % len(codes)]
    await stage.begin(0)
    await stage.play(VOTING)
    roles = [await heard(stage.discord.slash(p.people[0], p.channel, "role")) for p in stage.parties]
    await stage.play()
    apologies = sum("went wrong" in made.said for made in stage.discord.world.interactions.values())
    return {"sound": all("You are:" in role for role in roles) and not apologies, "apologies": apologies}


async def old_messages(stage: Stage, games: int) -> Seen:
    """Whenever a vote or a quest is open, the channel's messages become too old to edit."""
    await stage.begin(games)
    for party in stage.parties:
        party.approving = 1
    for prompt in (VOTING, QUESTING, PROPOSING):
        await stage.play(prompt)
        for party in stage.parties:
            for message in party.channel.messages.values():
                message.old = True
    await stage.play()
    await stage.quiet()
    refused = sum(call.status == 429 for call in stage.discord.calls)
    return {"sound": refused > 0, "refused_calls": refused}


async def failing_results(stage: Stage, games: int) -> Seen:
    """Every edit fails for two rounds, so that no prompt can become its result."""
    await stage.begin(games)
    await stage.play(PROPOSING)
    await stage.quiet()
    discord, longest = stage.discord, 0.0
    discord.refusals["edit", None] = Rejected(500, 0)
    for prompt in (VOTING, QUESTING, PROPOSING, VOTING):
        for party in stage.parties:
            party.approving = party.by_dm = 1
        began = time.monotonic()
        await stage.play(prompt)
        longest = max(longest, time.monotonic() - began)
    refused = sum(call.status == 500 for call in discord.calls)
    discord.refusals.clear()
    await stage.play()
    await until(
        lambda: not any(post.control("act:") for p in stage.parties for post in p.channel.messages.values())
    )
    return {"sound": refused > 0, "longest_seconds_to_a_prompt": round(longest, 1)}


@asynccontextmanager
async def banned_address(stage: Stage, bot: Process, seconds: float) -> AsyncIterator[None]:
    """For `clock_faults.unseen_prompt`. Players go on clicking, and only the first calls may be sent."""
    await stage.play(QUESTING)
    await stage.quiet()
    discord, before = stage.discord, len(stage.discord.calls)
    discord.limits.banned_until = time.monotonic() + seconds

    async def click() -> None:
        while time.monotonic() < discord.limits.banned_until - 1:
            stage.parties[0].press(stage.parties[0].people[0], "more:")
            await asyncio.sleep(0.5)

    clicking = asyncio.create_task(click())
    yield
    await clicking
    if (refused := sum(call.status == 429 for call in discord.calls[before:])) != 1:
        raise AssertionError(f"{refused} calls met the ban")


async def dms_too_fast(stage: Stage, games: int, seconds: float) -> Seen:
    """Discord opens no DM for that long after the first deal."""
    await stage.begin(games)
    discord = stage.discord
    discord.refusals["open_dm", None] = Rejected(403, 40003, "You are opening direct messages too fast")
    await stage.play(PROPOSING)
    await asyncio.sleep(seconds)
    discord.refusals.clear()
    inboxes = [discord.world.inbox(user) for party in stage.parties for user in party.people]
    await until(lambda: all(inbox.messages for inbox in inboxes), stage.patience)
    await stage.play()
    stories = list(map(_story, stage.parties))
    told = all(story.count("roles come late") == 1 and "can’t send you DMs" not in story for story in stories)
    refused = sum(call.status == 403 for call in discord.calls)
    return {"sound": told and refused <= 5 + seconds / 15, "refused_calls": refused}


async def absent_bot(stage: Stage) -> Seen:
    """A server has the commands, but not the bot."""
    channel = stage.discord.world.add(Channel(server_id(99)))
    stage.discord.world.without_bot.add(server_id(99))
    await stage.begin(0)
    said = await heard(stage.discord.slash(1, channel, "new"))
    return {"sound": "oauth2/authorize" in said and "View Channel" not in said}


async def removed_bot(stage: Stage, games: int) -> Seen:
    """The bot is removed during a vote, restarted, and invited back."""
    bot = stage.process(COMPUTER_PAUSE="0")
    parties = [stage.party() for _ in range(games)]
    await bot.start()
    await stage.play(VOTING)
    await stage.quiet(2.5)
    for party in parties:
        stage.discord.set_bot_in(party.channel.server or 0, False)
    await stage.quiet()
    await bot.stop()
    await bot.start()
    await stage.quiet(2.5)
    for party in parties:
        stage.discord.set_bot_in(party.channel.server or 0, True)
    await until(lambda: all(party.played for party in parties), stage.patience)
    await stage.play()
    refused = sum(call.status == 403 and call.route != "get_server" for call in stage.discord.calls)
    return {"sound": not refused and all("removed from its server" in _story(party) for party in parties)}


async def lost_answers(stage: Stage, games: int) -> Seen:
    """Posts are made but their answers are lost, and Discord has forgotten each nonce by the next try."""
    await stage.begin(games)
    await stage.play(PROPOSING)
    discord = stage.discord
    discord.limits.nonce_seconds = 0
    discord.lose_answers = {party.channel.id for party in stage.parties}
    await stage.play(VOTING)
    await stage.quiet(3)
    await stage.play()
    repeats = sum(party.channel.repeats for party in stage.parties)
    return {"sound": not repeats and not discord.lose_answers, "repeated_posts": repeats}
