"""The real process against what Discord and its clients do, and simcord does not."""

import sqlite3
from contextlib import closing

import pytest

from bot.engine.presets import PRESETS
from rig.limits import Limits
from rig.party import PROPOSING, QUESTING, VOTING, Kind, heard
from rig.process import until
from rig.stage import open_stage
from rig.world import V2, Channel, Message, Rejected
from tests.frozen.files import unpack


@pytest.fixture
async def stage(tmp_path):
    async with open_stage(tmp_path, seed=1, limits=Limits(rated=False)) as stage:
        yield stage


async def test_whole_games_from_new_to_rematch_by_channel_and_by_dm(stage):
    by_channel = stage.party()
    stage.kind = Kind(pace="slow")  # which sends every prompt by DM
    by_dm = stage.party()
    by_channel.by_dm, by_dm.by_dm = 0, 1
    await stage.begin(0)
    await stage.play()
    await stage.quiet(0.3)
    assert await stage.audit() == []

    for party in stage.parties:
        places = {made.click.channel for made in party.attempts}
        assert (places == {party.channel}) if party is by_channel else (party.channel not in places)
        prompts = [post for post in party.channel.messages.values() if post.notified]
        assert len(prompts) >= 9
        assert all(f"<#{party.channel.id}>" in post.push for post in prompts)
        assert "lobby is open" in await heard(party.press(party.people[0], "rematch:"))
        await until(lambda party=party: party.live.control("join:"))
        assert set(party.live.notified) == set(party.people[1:])
        assert party.live.push
        party.games = 2
    await stage.play(PROPOSING)
    assert await stage.audit(ended=False) == []


async def test_every_preset_is_played_out_from_messages_alone_with_computers(stage):
    for number, preset in enumerate(PRESETS):
        stage.kind = Kind(seats=5 + number // 2, computers=2, preset=preset)
        stage.party().approving = 1
    await stage.process(COMPUTER_PAUSE="0").start()
    await stage.play()
    await stage.quiet(0.3)
    assert await stage.audit() == []


async def test_a_modal_can_be_dismissed_and_opened_again_and_outlives_the_process(stage):
    bot = await stage.begin(1)
    (party,) = stage.parties
    await stage.play(PROPOSING)
    (leader,) = party.live.mentions
    for _ in range(2):
        opened = party.press(leader, "act:", ":open")
        assert PROPOSING in await heard(opened)
    await bot.kill()
    await bot.start()
    proposal = stage.discord.submit(opened, "0", "1")
    await until(lambda: party.shows(VOTING) and proposal.said)
    assert proposal.said.startswith("You proposed")


async def test_the_live_message_keeps_its_picture_and_mentions_and_comes_back_when_deleted(stage):
    await stage.begin(1)
    (party,) = stage.parties
    await stage.play(VOTING)
    ballot, (voter, *others) = party.live, party.people
    board = ballot.files
    party.press(voter, "act:", ":approve")
    await until(lambda: not party.waits_for(voter))
    assert board
    assert (ballot.files, set(ballot.mentions)) == (board, set(others))

    stage.discord.remove(ballot)
    await until(lambda: party.shows(VOTING))
    assert (party.live.notified, set(party.live.mentions)) == ((), set(others))
    assert await stage.audit(ended=False) == []


async def test_each_refusal_stays_where_it_happened(stage):
    shut_out, no_uploads, no_dm = stage.party(thread=True), stage.party(), stage.party()
    discord, host = stage.discord, shut_out.people[0]
    shut_out.channel.shut_out = True
    no_uploads.channel.refuses_uploads = 403, 400001
    refused, *others = map(discord.world.inbox, no_dm.people)
    discord.refusals["open_dm", refused.id] = Rejected(403, 40003)
    await stage.begin(0)

    assert "mentioning me" in await heard(discord.slash(host, shut_out.channel, "new"))
    shut_out.channel.shut_out = False
    await stage.play(VOTING)
    assert await heard(no_uploads.press(no_uploads.people[0], "record:"))
    await until(lambda: all(inbox.messages for inbox in others), 30)
    assert not refused.messages


async def test_a_429_of_an_hour_is_not_slept_through_and_the_players_are_told(stage):
    await stage.begin(1)
    (party,) = stage.parties
    await stage.play(VOTING)
    party.approving, stage.discord.limits.retry_after = 1, 3600
    stage.discord.refusals["post", party.channel.id] = Rejected(429, 0)
    while await party.step():
        pass
    await until(lambda: any(call.status == 429 for call in stage.discord.calls))
    assert "not taking my messages" in await heard(
        stage.discord.slash(party.people[0], party.channel, "status")
    )


async def test_a_live_message_of_the_first_release_is_posted_again_once(tmp_path):
    unpack("0003")
    with closing(sqlite3.connect("frozen.db")) as db, db:
        db.execute("DELETE FROM application")  # the rig is another application
        rows = db.execute("""
            SELECT guild_id, channel_id, cursor ->> 'message_id' FROM tables JOIN cursors ON table_id = id
            WHERE lane = 'channel' AND live_channel_id AND snapshot ->> '$.pace' = 'relaxed'
            AND snapshot ->> '$.game.prompt.question.move' = 'vote' AND snapshot ->> '$.language' = 'en'
        """)
        (server, channel_id, message_id), *_ = rows.fetchall()
        db.execute(
            "DELETE FROM cursors WHERE table_id NOT IN (SELECT id FROM tables WHERE channel_id = ?)",
            (channel_id,),
        )
    async with open_stage(tmp_path, limits=Limits(rated=False), url="sqlite:///frozen.db") as stage:
        party = stage.party(channel=Channel(server, id=channel_id))
        party.channel.messages[message_id] = Message(party.channel, V2, id=message_id)
        await stage.begin(0)
        await until(lambda: party.shows(VOTING))
        await until(lambda: message_id not in party.channel.messages)
        assert party.live.files
        assert party.live.push
        ballot = party.live
        party.approving = 1
        await stage.play(QUESTING)
        await until(lambda: not ballot.controls)
        assert party.live.push
        assert party.channel.flaws == []
