"""The short form of the faults in which Discord says no."""

from functools import partial

import pytest

from rig import clock_faults, refusals
from rig.party import QUESTING, VOTING, Kind, heard
from rig.process import until
from rig.world import Rejected

pytestmark = pytest.mark.long


@pytest.mark.parametrize(
    "fault",
    [
        partial(refusals.refused_uploads, games=2),
        partial(refusals.old_messages, games=1),
        partial(refusals.failing_results, games=1),
        partial(refusals.dms_too_fast, games=1, seconds=1),
        partial(refusals.absent_bot),
        partial(refusals.removed_bot, games=1),
        partial(refusals.lost_answers, games=1),
    ],
    ids=lambda fault: fault.func.__name__,
)
async def test_games_go_on(stage, fault):
    stage.discord.limits.rated = False
    seen = await fault(stage)
    assert seen["sound"], seen
    assert await stage.audit() == []


async def test_a_ban_stops_every_call_and_every_clock(stage):
    stage.minute = 3
    seen = await clock_faults.unseen_prompt(stage, 1, 8, partial(refusals.banned_address, seconds=8))
    assert seen["sound"], seen
    assert await stage.audit() == []


async def test_discord_takes_the_menus_of_settings_and_house_rules(stage):
    await stage.begin(1)
    (party,) = stage.parties
    await stage.play("Join")
    settings = party.press(party.people[0], "settings:")
    assert "Settings" in await heard(settings)
    more = stage.discord.click(
        party.people[0], settings.answer, settings.answer.control("settings:", ":more")
    )
    assert "More settings" in await heard(more)
    page = more.answer or settings.answer
    assert "House rules" in await heard(stage.discord.click(party.people[0], page, page.control("house:")))


async def test_a_start_edits_no_live_message_that_is_up_to_date(stage):
    for pace in ("relaxed", "timed", "slow"):
        stage.kind = Kind(pace=pace)
        stage.party()
    bot = await stage.begin(0)
    await stage.play(VOTING)
    await stage.quiet()
    await bot.stop()
    before = len(stage.discord.calls)
    await bot.start()
    await stage.quiet(3)
    assert [call for call in stage.discord.calls[before:] if call.channel] == []


async def test_a_channel_that_cannot_be_read_and_a_dm_that_cannot_be_edited_hold_up_no_prompt(stage):
    stage.kind, stage.discord.limits.rated = Kind(pace="slow"), False
    await stage.begin(1)
    (party,) = stage.parties
    party.approving, party.by_dm, stage.patience = 1, 0, 20
    await stage.play(VOTING)
    await stage.quiet(0.5)
    inboxes = [stage.discord.world.inbox(user) for user in party.people]
    for route, channel in (("history", None), *(("edit", inbox.id) for inbox in inboxes)):
        stage.discord.refusals[route, channel] = Rejected(500, 0)
    before, stage.discord.lose_answers = sum(len(inbox.messages) for inbox in inboxes), {party.channel.id}
    await stage.play(QUESTING)
    await until(lambda: sum(len(inbox.messages) for inbox in inboxes) == before + 2, 20)
