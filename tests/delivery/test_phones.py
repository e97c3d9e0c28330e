"""What a phone makes of the bot's messages: notifications, mentions and forms."""

import re

import discord
import pytest
from discord import ui

from bot.ui.catalogue import catalogue
from tests.club import Party, form_picks, form_text, labels, pictures, text
from tests.scenario import Scenario


def mentioned(words):
    return {int(user) for user in re.findall(r"<@(\d+)>", words)}


async def test_a_ping_says_whose_move_it_is_and_where_in_its_first_line(club):
    table = await club.game_at(Scenario(leader=1).state)
    assert table.live.content.startswith(
        f"🔔 Your move in {table.channel.mention}: {table.seats[1].mention}\n"
    )


async def test_every_dm_has_content_that_says_where_and_holds_no_secret(club):
    table = await club.game(pace="slow")
    await table.play_to("assassin_hit")
    dms = [dm for person in table.people for dm in table.dms(person)]
    assert len(dms) > 20
    assert all(table.channel.mention in dm.content for dm in dms)
    assert not [dm.content for dm in dms if re.search("Merlin|Servant|Good|Evil|Fail|suggests", dm.content)]


async def test_every_post_and_edit_allows_exactly_the_mentions_that_it_makes(club):
    table = await club.game()
    await table.quest()
    await table.slash(table.host, "status")
    bodies = [call.json for call in club.env.http_requests if call.json and "components" in call.json]
    assert sum(bool(mentioned(str(body))) for body in bodies) > 8
    for body in bodies:
        assert set(map(int, body["allowed_mentions"].get("users", ()))) == mentioned(str(body))
    repost = club.calls("POST", f"/channels/{table.channel.id}/messages")[-1].json
    assert repost["flags"] == discord.MessageFlags(suppress_notifications=True).value


async def test_an_edit_lists_the_picture_that_it_keeps(club):
    table = await club.game()
    await table.propose()
    (board,), since = table.live.attachments, len(club.env.http_requests)
    await table.move(0, "approve")
    (edit,) = club.calls("PATCH", "", since)
    assert edit.json["attachments"] == [{"id": str(board.id)}]
    assert "attachment://" not in str(edit.json)


async def test_a_form_can_be_dismissed_and_opened_again_and_outlives_a_restart(club):
    table = await club.game_at(Scenario().succeed(3).state)
    await table.form(table.seats[4])
    form = await table.form(table.seats[4])
    assert "name **Merlin**" in form_text(form)
    assert form.modal["components"][1]["description"] == "Submitting ends the game."
    assert [option["label"] for option in form_picks(form)["options"]] == ["Ann", "Bob", "Cy", "Di"]
    assert not (await table.stored()).over
    await club.restart()
    assert "You named Ann" in text(await table.submit(table.seats[4], form, [0]))
    assert "Evil wins" in text(table.live)


async def test_a_teams_form_takes_exactly_the_teams_size(club):
    table = await club.game()
    picks = form_picks(await table.form(await table.leader()))
    assert (picks["min_values"], picks["max_values"], len(picks["options"])) == (2, 2, 5)


async def test_a_menu_of_the_first_release_is_answered_with_where_to_click(club):
    """It is in Components V2, with a menu."""
    table = await club.game_at(Scenario().state)
    options = [discord.SelectOption(label=str(seat)) for seat in range(5)]
    view = ui.LayoutView().add_item(ui.TextDisplay("pick the team"))
    view.add_item(
        ui.ActionRow(ui.Select(custom_id=f"act:{table.id:x}:1:pick", options=options, max_values=2))
    )
    view.stop()
    channel = club.env.bot.get_partial_messageable(table.channel.id)
    answer = await table.select(table.host, [1, 2], await channel.send(view=view))
    assert text(answer) == catalogue()("refusal-unknown_control")
    assert (await table.state()).team == ()


@pytest.mark.parametrize(("status", "code", "words"), [(403, 50001, "add me"), (503, 0, "keep trying")])
async def test_a_lobby_that_does_not_appear_in_a_thread_is_not_said_to_be_open(club, status, code, words):
    ann = club.member("Ann")
    table = Party(club, await club.thread(), [ann])
    club.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=status, code=code)
    assert words in text(await table.slash(ann, "new"))
    await club.env.advance_time(20)
    assert ("lobby is open" in text(await table.slash(ann, "new"))) == (status == 403)
    assert [labels(post)[0] for post in table.posts] == ["Join"]


async def test_a_refused_upload_still_gets_an_answer(club):
    table = await club.game()
    await table.play_to("five_rejections")
    for label, words in (("Record", "rejected 0–5"), ("Debrief", "Who played what")):
        club.env.inject_error("POST", "/webhooks/*", status=403, code=400001)
        answer = await table.click(table.host, label)
        assert words in text(answer)
        assert not pictures(answer)
    club.env.inject_error("PATCH", "/webhooks/*", status=403, code=400001)
    assert "won’t let me upload" in text(await table.slash(table.host, "export"))


async def test_a_channel_whose_uploads_are_limited_is_not_asked_again_at_each_click(club):
    table = await club.game()
    club.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=403, code=400001)
    await table.quest()
    assert "Quest 2" in text(table.live)
    assert not pictures(table.live)


async def test_the_live_message_stays_where_it_is_while_a_form_is_open(club):
    table = await club.game()
    await club.env.advance_time(100)
    form = await table.form(leader := await table.leader())
    for _ in range(16):
        await table.host.send(table.channel, "take me")
    assert "picking players" in text(await table.slash(table.host, "status"))
    assert "You proposed" in text(await table.submit(leader, form, [0, 1]))


async def test_a_form_whose_message_has_gone_still_gets_its_receipt(club):
    table = await club.game()
    form = await table.form(leader := await table.leader())
    club.env.inject_error("POST", "/interactions/*", status=404, code=10008)
    assert "You proposed" in text(await table.submit(leader, form, [0, 1]))
    assert labels(table.live)[0] == "Approve"
