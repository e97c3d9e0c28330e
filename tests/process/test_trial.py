"""avalon check --channel."""

import pytest

from rig import messages, payloads
from rig.world import BOT_ID, OWNER_ID, TOKEN, Channel, Rejected, server_id

STEPS = "permissions post silent nonce mention upload picture components dm delete".split()
AFTER_POST = dict.fromkeys("silent nonce mention picture components".split(), "skipped")


@pytest.fixture
def channel(stage):
    return stage.discord.world.add(Channel(server_id(0)))


@pytest.fixture
def faults(stage, avalon, channel):
    """Gives the steps that did not pass, and what was printed."""

    async def faults(*, cleans_up=True):
        result = await avalon("check", "--channel", str(channel.id))
        rows = [line.split("|") for line in result.stdout.splitlines() if line.startswith("|")][2:]
        outcomes = {step: row[2].strip() for step, row in zip(STEPS, rows, strict=True)}
        found = {step: outcome for step, outcome in outcomes.items() if outcome != "OK"}
        assert result.exit_code == bool(found)
        assert TOKEN not in result.output
        assert cleans_up != any(place.messages for place in stage.discord.world.channels.values())
        return found, result.stdout

    return faults


@pytest.mark.parametrize("thread", [False, True])
async def test_the_invites_permissions_pass_every_step(stage, channel, faults, thread):
    channel.thread, channel.lacks = thread, ("read_message_history", "embed_links", "manage_messages")
    assert (await faults())[0] == {}
    assert stage.discord.world.inbox(OWNER_ID).ever_said
    assert (channel.flaws, stage.discord.gateway.counts["identify"]) == ([], 0)


async def test_a_teams_owner_gets_the_dm(stage, faults, monkeypatch):
    team = {"id": "5", "name": "Team", "icon": None, "owner_user_id": "77", "members": []}
    application = payloads.application() | {"team": team}
    monkeypatch.setattr(payloads, "application", lambda: application)
    assert (await faults())[0] == {}
    assert stage.discord.world.inbox(77).ever_said


NO_PICTURE = {"upload": "FAIL", "picture": "skipped"}
NO_POST = {"permissions": "FAIL", "post": "FAIL", "upload": "FAIL", **AFTER_POST}


@pytest.mark.parametrize(
    ("setting", "expected", "remedy"),
    [
        ({"lacks": ("attach_files",)}, {"permissions": "FAIL", **NO_PICTURE}, "channel: Attach Files."),
        ({"lacks": ("send_messages",)}, NO_POST, "channel: Send Messages."),
        ({"thread": True, "shut_out": True}, NO_POST, "mention it first"),
        ({"refuses_uploads": (403, 400001)}, NO_PICTURE, "limited uploads"),
        ({"id": 404}, NO_POST, "Check the id"),
    ],
)
async def test_a_channels_fault_is_named_with_its_remedy(channel, faults, setting, expected, remedy):
    vars(channel).update(setting)
    found, said = await faults()
    assert (found, remedy in said) == (expected, True)


async def test_a_closed_inbox_and_a_forgotten_nonce_fail_and_both_posts_are_deleted(stage, faults):
    stage.discord.world.inbox(OWNER_ID).forbidden, stage.discord.limits.nonce_seconds = True, 0
    found, said = await faults()
    assert (found, "allow DMs" in said) == ({"nonce": "FAIL", "dm": "FAIL"}, True)


async def test_a_discord_that_takes_the_calls_but_does_otherwise_is_found_out(faults, monkeypatch):
    def edit(message, body, uploads):
        new = not message.content
        real(message, body, uploads)
        message.flags, message.embeds = 0, []
        if not new:
            message.files = message.mentions = ()

    real = messages.edit
    monkeypatch.setattr(messages, "edit", edit)
    assert (await faults())[0] == dict.fromkeys(("silent", "mention", "picture", "components", "dm"), "FAIL")


async def test_messages_that_cannot_be_deleted_are_named(stage, channel, faults):
    stage.discord.refusals["delete", channel.id] = Rejected(403, 50013)
    found, said = await faults(cleans_up=False)
    assert found == {"delete": "FAIL"}
    assert [str(number) in said for number in channel.messages] == [True, True]
    assert not stage.discord.world.inbox(OWNER_ID).messages
    assert {user for message in channel.messages.values() for user in message.mentions} == {BOT_ID}


async def test_without_a_token_no_channel_is_tried(avalon, channel):
    result = await avalon("check", "--channel", str(channel.id), DISCORD_TOKEN="hush")
    assert (result.exit_code, "FAIL  Channel" in result.stdout, channel.ever_said) == (1, True, set())
