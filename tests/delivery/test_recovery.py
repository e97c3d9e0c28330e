import sqlite3
from contextlib import closing

import discord
import pytest

from tests.clock import seconds_left
from tests.club import controls, labels, text


def sql(statement, *values):
    with closing(sqlite3.connect("avalon.db")) as db, db:
        return db.execute(statement, values).fetchall()


async def delete(club, table, message):
    await club.member("Mod", manage_messages=True).delete(message)
    assert message.id not in [post.id for post in table.posts]


async def copy_of(club, table, message):
    """The same message a second time, as after a long outage."""
    view = discord.ui.View.from_message(message)
    view.stop()
    return await club.env.bot.get_partial_messageable(table.channel.id).send(message.content, view=view)


async def test_a_deleted_live_message_comes_back_by_itself_but_not_without_end(club):
    table = await club.game()
    await table.propose()
    before = text(table.live)
    await delete(club, table, table.live)
    assert text(table.live) == before
    await delete(club, table, table.live)
    assert not any(map(controls, table.posts))
    await club.env.advance_time(31)
    await table.vote()
    assert "approved 5–0" in table.story


@pytest.mark.parametrize("pace", ["relaxed", "timed"])
async def test_a_live_message_deleted_while_the_bot_is_down_comes_back_and_costs_no_time(club, pace):
    table = await club.game(pace=pace)
    await club.stop()
    club.env.backend.messages[table.channel.id].pop(table.live.id)
    await club.restart()
    await (club.env.advance_time(185) if pace == "timed" else table.host.send(table.channel, "Hello?"))
    assert "pick the team" in text(table.live)
    assert pace == "relaxed" or seconds_left(club, table) > 220


async def test_status_cannot_flood_the_channel(club):
    table = await club.game()
    since = len(club.env.http_requests)
    answers = [text(await table.slash(person, "status")) for person in table.people]
    assert len(club.calls("POST", f"/channels/{table.channel.id}/messages", since)) == 1
    assert all(f"/{table.live.id})" in answer for answer in answers[1:])
    await club.env.advance_time(31)
    assert "at the bottom" in text(await table.slash(table.host, "status"))


async def test_status_puts_one_live_message_at_the_bottom(club):
    table = await club.game()
    await table.propose()
    before = text(table.live)
    await table.host.send(table.channel, "chatter")
    await table.slash(table.host, "status")
    assert text(table.posts[-1]) == before
    assert sum(bool(controls(post)) for post in table.posts) == 1
    await table.vote()
    assert "approved 5–0" in table.story


async def test_results_missed_in_an_outage_are_posted_in_order_after_a_restart(club):
    table = await club.game()
    await table.propose("evil")
    await table.vote()
    club.env.inject_error("*", f"/channels/{table.channel.id}/*", status=403, code=50013, times=None)
    club.env.inject_error("PATCH", "/webhooks/*", status=500, times=None)
    for seat in (await table.state()).team:
        await table.move(seat, "fail")
    assert "Quest 1 failed" not in table.story

    club.env.backend.faults.clear()
    await club.restart()
    assert "Quest 1 failed" in text(table.posts[-2])
    assert "Quest 2" in text(table.posts[-1])


async def test_a_failed_post_is_tried_again_by_itself(club):
    table = await club.game()
    club.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=503)
    await table.propose()
    await club.env.advance_time(5)
    assert labels(table.live)[:2] == ["Approve", "Reject"]


async def test_a_click_on_a_stray_copy_counts_and_strips_the_copy(club):
    table = await club.game()
    await table.propose()
    live = table.live
    stray = await copy_of(club, table, live)
    await table.click(table.seats[0], "Approve", stray)
    assert (await table.state()).answers == {0: ("approve",)}
    assert [post.id for post in table.posts if controls(post)] == [live.id]


async def test_a_failed_acknowledgement_does_not_undo_the_move(club):
    table = await club.game()
    await table.propose()
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await table.seats[0].click(table.live, label="Approve")
    assert table.seats[0].mention not in text(table.live)
    assert (await table.state()).answers == {0: ("approve",)}


@pytest.mark.parametrize("custom_id", ["nonsense", "act:abc:1:say:approve", "act:abc", "fly:abc"])
async def test_unknown_controls_get_an_answer(club, custom_id):
    table = await club.lobby(1)
    view = discord.ui.View().add_item(discord.ui.Button(label="Old", custom_id=custom_id))
    view.stop()
    old = await club.env.bot.get_partial_messageable(table.channel.id).send("old", view=view)
    assert "/avalon" in text(await table.click(table.host, "Old", old))


async def test_a_click_is_answered_when_our_code_raises_and_no_secret_is_logged(club, errors, monkeypatch):
    table = await club.game()
    await table.propose()

    def broken(state, move):
        raise KeyError(state.deal.characters)

    monkeypatch.setattr("bot.tables.play.playing.apply", broken)
    assert "went wrong" in text(await table.move(0, "approve"))
    assert "KeyError" in errors[0]
    assert "merlin" not in errors.pop()


async def test_a_move_that_cannot_be_saved_does_not_count(club, errors):
    table = await club.game()
    await table.propose()
    sql("CREATE TRIGGER jam BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'jammed'); END")
    assert "did not count" in text(await table.move(0, "reject"))
    assert "merlin" not in errors.pop()
    assert await club.env.bot.hall.get(table.id) == await table.stored()
    sql("DROP TRIGGER jam")
    await table.vote()
    assert "approved 5–0" in table.story


async def test_a_game_that_will_not_load_is_left_intact_and_stops_nothing_else(club, errors):
    broken, sound = await club.game(), await club.game()
    sql("UPDATE tables SET snapshot = '{\"choice\": 7}' WHERE id = ?", broken.id)
    await club.restart()
    await sound.quest()
    assert "Quest 1 succeeded" in sound.story
    assert "can’t read" in text(await broken.click(broken.host, "My role"))

    await broken.pick(broken.host, [0, 1])
    assert "pick the team" in text(broken.live)

    moderator = club.member("Mod", manage_messages=True)
    await broken.click(moderator, "End the game", await broken.slash(moderator, "end"))
    assert "lobby is open" in text(await broken.slash(broken.host, "new"))
    assert sql("SELECT snapshot FROM tables WHERE id = ?", broken.id) == [('{"choice": 7}',)]
    assert errors
    assert all("will not load" in error for error in errors)
    errors.clear()


async def test_status_admits_it_when_the_channel_takes_no_posts(club):
    table = await club.game()
    club.env.inject_error(
        "POST", f"/channels/{table.channel.id}/messages", status=403, code=160005, times=None
    )
    await table.propose()
    assert "not taking my messages" in text(await table.slash(table.host, "status"))


async def test_opening_dms_too_quickly_delays_a_role_but_does_not_lose_it(club):
    table = await club.lobby()
    club.env.inject_error("POST", "/users/@me/channels", status=403, code=40003)
    await table.start()
    await club.env.advance_time(25)
    assert [len(table.dms(person)) for person in table.people] == [1] * 5
    assert "can’t send you DMs" not in table.story


async def test_an_answer_that_discord_rejects_is_replaced_by_an_apology(club, errors):
    table = await club.game()
    club.env.inject_error("POST", "/webhooks/*", status=400, code=50035)
    assert "went wrong" in text(await table.click(table.host, "Record"))
    errors.pop()


async def test_a_post_that_automod_blocks_goes_out_without_the_players_names(club):
    table = await club.game()
    club.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=400, code=200000)
    await table.propose()
    assert labels(table.live)[:2] == ["Approve", "Reject"]
    assert "Ann" not in text(table.live)


async def test_a_role_that_gives_the_bot_its_permissions_back_ends_the_wait(club):
    table = await club.game()
    club.env.inject_error(
        "POST", f"/channels/{table.channel.id}/messages", status=403, code=50013, times=None
    )
    await table.propose()
    club.env.backend.faults.clear()
    everyone = club.env.bot.get_guild(club.guild.id).default_role
    await everyone.edit(permissions=everyone.permissions | discord.Permissions(manage_events=True))
    await club.env.settle()
    assert labels(table.live)[:2] == ["Approve", "Reject"]
