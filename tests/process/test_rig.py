"""The rig enforces what it claims to, and its audit can fail."""

import sqlite3
from contextlib import closing

import aiohttp
import pytest

from rig import messages
from rig.party import QUESTING
from rig.world import SILENT, TOKEN, V2, Attachment, Channel, Rejected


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


def row(*controls):
    return {"type": 1, "components": list(controls)}


BOARD = (Attachment(7, "board.png", 1),)
GALLERY = {"type": 12, "items": [{"media": {"url": "attachment://board.png"}}]}
ALLOWED, NOBODY = {"allowed_mentions": {"users": ["1"]}}, {"allowed_mentions": {"parse": []}}


@pytest.mark.parametrize(
    ("body", "notified", "push", "flaws"),
    [
        ({"content": "<@1>", **ALLOWED}, (1,), "<@1>", 0),
        ({"content": "<@1>", "flags": SILENT, **ALLOWED}, (), "<@1>", 0),
        ({"content": "<@1>", **NOBODY}, (), "<@1>", 1),
        ({"embeds": [{"description": "<@1>"}], **ALLOWED}, (), "", 0),
        ({"components": [{"type": 10, "content": "<@1>"}], "flags": V2, **ALLOWED}, (1,), "", 1),
    ],
)
def test_a_notification_shows_the_content_alone(body, notified, push, flaws):
    sent = messages.send(Channel(1), body, ())
    assert (sent.notified, sent.push, len(sent.channel.flaws)) == (notified, push, flaws)


@pytest.mark.parametrize(
    ("edit", "mentions", "files"),
    [
        ({"attachments": [{"id": "7"}], **ALLOWED}, (1,), BOARD),
        ({"attachments": [], **NOBODY}, (), ()),
    ],
)
def test_an_edit_keeps_only_the_mentions_and_files_that_it_lists(edit, mentions, files):
    sent = messages.send(Channel(1), {"content": "<@1>", **ALLOWED}, BOARD)
    messages.edit(sent, edit, ())
    assert (sent.mentions, sent.files) == (mentions, files)


def test_naming_a_file_that_is_not_listed_is_a_flaw():
    sent = messages.send(Channel(1), {"flags": V2, "components": [GALLERY]}, BOARD)
    assert not sent.channel.flaws
    messages.edit(sent, {"components": [GALLERY]}, ())
    assert sent.channel.flaws


@pytest.mark.parametrize(
    ("first", "edit"),
    [
        ({}, {"content": "x" * 2001}),
        ({}, {"components": [row({"type": 2, "custom_id": str(n)}) for n in range(6)]}),
        ({"content": "classic"}, {"flags": V2}),
        ({"flags": V2}, {"flags": 0, "content": "classic"}),
        ({"flags": V2}, {"components": [GALLERY]}),
    ],
)
def test_an_edit_that_breaks_a_limit_or_mixes_the_two_kinds_of_message_is_refused(first, edit):
    sent = messages.send(Channel(1), first, ())
    with pytest.raises(Rejected):
        messages.edit(sent, edit, ())


async def test_a_menu_sends_the_same_pick_again_only_once_it_is_redrawn(stage):
    discord = stage.discord
    sent = messages.send(Channel(1), {"components": [row({"type": 3, "custom_id": "menu"})]}, ())
    picks = [discord.click(1, sent, "menu", "a"), discord.click(1, sent, "menu", "a")]
    messages.edit(sent, {}, ())
    picks.append(discord.click(1, sent, "menu", "a"))
    assert [made.id in discord.world.interactions for made in picks] == [True, False, True]


@pytest.mark.parametrize(
    ("deferred", "options", "status"), [(False, 2, 200), (True, 2, 400), (False, 1, 400)]
)
async def test_a_modal_is_a_first_response_within_the_limits(stage, post, deferred, options, status):
    radio = {"type": 21, "custom_id": "picks", "options": [{"label": "Ann", "value": "0"}] * options}
    modal = {
        "title": "Pick",
        "custom_id": "m",
        "components": [{"type": 18, "label": "Who", "component": radio}],
    }
    made = stage.discord.slash(1, stage.party().channel, "new")
    path = f"interactions/{made.id}/{made.id}/callback"
    if deferred:
        await post(path, type=5)
    assert (await post(path, type=9, data=modal))[0] == status


async def test_a_locked_thread_takes_neither_posts_nor_clicks(stage, post):
    thread = stage.party(thread=True).channel
    stage.discord.lock(thread)
    assert (await post(f"channels/{thread.id}/messages", content="x"))[1]["code"] == 160005
    assert stage.discord.slash(1, thread, "new").id not in stage.discord.world.interactions


async def test_a_party_finds_its_lobby_above_a_repeated_ending(stage):
    party = stage.party()

    def send(control):
        return messages.send(party.channel, {"components": [row({"type": 2, "custom_id": control})]}, ())

    _, lobby, _ = send("rematch:a"), send("join:b"), send("rematch:a")
    assert (party.live, party.played) == (lobby, 1)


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

    party.channel.flaws.append("planted")
    assert await broken() == {"flaw"}
    party.channel.flaws.clear()
    dm = messages.send(stage.discord.world.inbox(party.people[0]), {"content": "Merlin"}, ())
    assert await broken() == {"leak"}
    del dm.channel.messages[dm.id]

    party.channel.messages.popitem()
    assert await broken() == {"untold"}
    party.channel.ever_said |= stage.discord.world.inbox(party.people[0]).ever_said
    assert await broken() == {"untold", "leak"}
    with closing(sqlite3.connect("avalon.db")) as db, db:
        db.execute("DELETE FROM moves WHERE version = (SELECT max(version) FROM moves)")
    assert await broken() == {"untold", "leak", "lost"}
