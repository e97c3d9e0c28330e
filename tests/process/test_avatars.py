"""Avatars and the role's picture, over a real connection."""

import asyncio

from rig import messages
from rig.cdn import avatar
from rig.party import PROPOSING, QUESTING
from rig.process import until
from rig.world import Attachment


async def test_slow_huge_and_broken_avatars_hold_nothing_up(stage):
    bot = await stage.begin(1)
    (party,), cdn = stage.parties, stage.discord.cdn
    slow, huge, broken, *_ = party.people
    cdn.slow.add(slow)
    cdn.instead |= {huge: avatar(0) + bytes(5 * 2**20), broken: avatar(0)[:500]}
    await stage.play(QUESTING)
    assert party.live.files
    assert cdn.fetches == dict.fromkeys(party.people, 1)
    await bot.stop()
    assert await stage.audit(ended=False) == []
    assert not [line for line in bot.log if "ERROR" in line or "Traceback" in line]


async def test_a_role_gets_its_picture_after_a_kill_and_the_audit_finds_one_that_was_posted(stage):
    bot = await stage.begin(1)
    (party,) = stage.parties
    inboxes = [stage.discord.world.inbox(user).messages for user in party.people]
    stage.discord.limits.delay = 0.1
    playing = asyncio.create_task(stage.play(PROPOSING))
    await until(lambda: any(inboxes))
    await bot.kill()
    playing.cancel()
    stage.discord.limits.delay = 0
    await bot.start()
    await until(lambda: all(any(dm.files for dm in inbox.values()) for inbox in inboxes))
    assert [len(inbox) for inbox in inboxes] == [1] * len(inboxes)
    assert await stage.audit(ended=False) == []

    messages.send(
        stage.discord.world.inbox(party.people[0]), {"content": "Hello"}, (Attachment(1, "role.jpg", 1),)
    )
    assert [promise for promise, _ in await stage.audit(ended=False)] == ["leak"]
