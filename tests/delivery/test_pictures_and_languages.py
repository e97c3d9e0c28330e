import io

import discord
from PIL import Image

from bot.ui.catalogue import catalogue
from tests.club import labels, pictures, speak, text


async def test_the_board_is_sent_with_alt_text_and_redrawn_only_when_it_changes(club):
    table = await club.game()
    await table.propose()
    (attachment,) = table.live.attachments
    assert Image.open(io.BytesIO(await attachment.read())).width == 720
    assert "Leader: " in pictures(table.live)[0]["description"]
    await table.move(0, "approve")
    assert [a.id for a in table.live.attachments] == [attachment.id]
    await table.vote()
    assert [post.id for post in table.posts if pictures(post) or post.attachments] == [table.live.id]
    assert pictures(await table.click(table.host, "Record"))


async def test_a_channel_without_attach_files_plays_on_with_text(club):
    channel = club.channel(
        overwrites={club.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    )
    table = await club.game(channel=channel)
    await club.restart()
    await table.quest()
    assert not pictures(table.live)
    assert "🏆\u00a02" in text(table.live)
    assert not pictures(await table.click(table.host, "Record"))


async def test_the_server_sets_the_public_language_and_each_client_its_own(club):
    table = await club.lobby(4)
    assert "Manage Server" in text(await table.slash(table.host, "settings", language="hu"))
    admin = club.member("Admin", manage_guild=True)
    await table.slash(admin, "settings", language="hu", pace="timed")
    await club.restart()
    speak(club, "hu")
    table.people.append(admin)
    await table.click(admin, custom_id=f"join:{table.id:x}")
    speak(club, "en-GB")
    await table.click(table.host, custom_id=f"start:{table.id:x}")

    hungarian = catalogue("hu")
    assert hungarian("button-role") in labels(table.live)
    assert hungarian("role-knows") in text(table.dms(admin)[0])
    assert "What you know" in text(table.dms(table.host)[0])
    assert "What you know" in text(await table.slash(admin, "role"))
    speak(club, "ja")
    assert hungarian("role-knows") in text(await table.slash(admin, "role"))
    assert (await (await club.lobby(1)).stored()).pace == "timed"


async def test_commands_are_described_in_hungarian_too(club):
    ((group,),) = [call.json for call in club.calls("PUT", "/commands")]
    assert all(command["description_localizations"]["hu"] for command in (group, *group["options"]))


async def test_a_board_is_sent_again_only_when_it_changes_even_across_a_restart(club):
    table = await club.game()
    await table.propose()
    await club.restart()
    (before,) = table.live.attachments
    await table.move(0, "approve")
    assert table.seats[0].mention not in text(table.live)
    assert [attachment.id for attachment in table.live.attachments] == [before.id]

    await table.more(table.seats[1], "Leave the game")
    assert [attachment.id for attachment in table.live.attachments] not in ([], [before.id])
