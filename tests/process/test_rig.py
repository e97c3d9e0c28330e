"""The rig enforces what it claims to, and its audit can fail."""

import sqlite3
from contextlib import closing

import aiohttp
import pytest

from rig.party import QUESTING
from rig.world import TOKEN, Channel


@pytest.fixture
async def post(stage):
    api = f"http://127.0.0.1:{stage.discord.port}/api/v10/"
    async with aiohttp.ClientSession(api, headers={"Authorization": f"Bot {TOKEN}"}) as session:

        async def post(path, **body):
            async with session.post(path, json=body) as response:
                return response.status, await response.json()

        yield post


@pytest.mark.parametrize(("age", "status"), [(0, 200), (3.1, 404)])
async def test_an_acknowledgement_is_due_in_three_seconds(stage, post, age, status):
    made = stage.discord.slash(1, stage.party().channel, "new")
    made.made_at -= age
    assert (await post(f"interactions/{made.id}/{made.id}/callback", type=5))[0] == status


@pytest.mark.parametrize(("minutes", "status"), [(14, 200), (15, 401)])
async def test_a_token_lasts_fifteen_minutes(stage, post, minutes, status):
    made = stage.discord.slash(1, stage.party().channel, "new")
    await post(f"interactions/{made.id}/{made.id}/callback", type=5)
    made.made_at -= 60 * minutes
    assert (await post(f"webhooks/1/{made.id}", content="late"))[0] == status


@pytest.mark.parametrize(("remembered", "enforce", "copies"), [(120, True, 1), (120, False, 2), (0, True, 2)])
async def test_an_enforced_nonce_posts_once_while_it_is_remembered(stage, post, remembered, enforce, copies):
    channel, stage.discord.limits.nonce_seconds = stage.party().channel, remembered
    for _ in range(2):
        await post(f"channels/{channel.id}/messages", content="once", nonce="n", enforce_nonce=enforce)
    assert len(channel.messages) == copies


@pytest.mark.parametrize(("channels", "allowed", "overall"), [(1, 5, False), (51, 50, True)])
async def test_a_channel_and_the_whole_bot_have_a_rate(stage, post, channels, allowed, overall):
    stage.discord.limits.overall, stage.discord.limits.per_channel = (50, 60), (5, 60)
    places = [stage.discord.world.add(Channel(1)) for _ in range(channels)]
    answers = [await post(f"channels/{places[n % channels].id}/messages") for n in range(allowed + 1)]
    assert [status for status, _ in answers] == [200] * allowed + [429]
    assert answers[-1][1]["global"] is overall


async def test_the_audit_notices_each_broken_promise(stage):
    async def broken():
        return {promise for promise, _ in await stage.audit()}

    bot = await stage.begin(1)
    (party,) = stage.parties
    await stage.play(QUESTING)
    assert await broken() == {"hang"}
    await stage.play()
    await bot.stop()
    assert await broken() == set()

    party.channel.messages.popitem()
    assert await broken() == {"untold"}
    party.channel.ever_said |= stage.discord.world.inbox(party.people[0]).ever_said
    assert await broken() == {"untold", "leak"}
    with closing(sqlite3.connect("avalon.db")) as db, db:
        db.execute("DELETE FROM moves WHERE version = (SELECT max(version) FROM moves)")
    assert await broken() == {"untold", "leak", "lost"}
