"""One failure stays where it happened."""

import discord
import pytest

from tests.club import controls, labels, pictures, private_answer, text
from tests.delivery.test_recovery import sql
from tests.scenario import Scenario


def broken(*args, **options):
    raise KeyError("merlin")


def fail_dms(club, person, status, code):
    path = f"/channels/{person.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=status, code=code, times=None)
    return path


@pytest.mark.parametrize(("status", "code"), [(403, 987654), (403, 50007), (503, 0)])
async def test_a_failing_inbox_delays_no_other_is_told_once_and_is_not_hammered(club, status, code):
    table = await club.lobby()
    path = fail_dms(club, table.people[4], status, code)
    await table.start(Scenario().state)
    await club.env.advance_time(20)
    tries = len(club.calls("POST", path))
    await table.move(0, 0, 1)
    await table.vote()
    assert all(labels(table.dms(person)[-1])[:2] == ["Success", "Fail"] for person in table.people[:2])
    assert table.story.count(f"{table.people[4].mention}: I can’t send you DMs") == 1
    assert len(club.calls("POST", path)) == tries

    club.env.backend.faults.clear()
    await club.env.advance_time(31)
    assert "You are: Assassin" in text(table.dms(table.people[4])[0])


async def test_an_inbox_that_is_opened_gets_its_role_and_the_next_prompt_at_once(club):
    table = await club.lobby()
    club.close_dms(table.host)
    await table.start(Scenario().state)
    await club.env.advance_time(3600)
    club.env.backend.faults.clear()
    await table.move(0, 0, 1)
    await table.vote()
    role, prompt = table.dms(table.host)
    assert "You are: Merlin" in text(role)
    assert "Your card" in text(private_answer(await table.host.user.click(prompt, label="Success")))


async def test_a_failed_edit_of_a_suggestion_is_never_told_to_the_table(club):
    table = await club.game_at(Scenario().succeed(3).state)
    path = f"/channels/{table.seats[4].user.dm_channel.id}/messages/*"
    club.env.inject_error("PATCH", path, status=403, code=50007, times=None)
    story = table.story
    await table.pick(table.seats[3], [0], "Suggest")
    await club.env.advance_time(60)
    assert table.story == story


async def test_a_dm_channel_is_opened_once_for_all_games_and_again_if_it_is_not_ours(club):
    first = await club.game()
    await club.restart()
    await club.game(people=first.people)
    assert len(club.calls("POST", "/users/@me/channels")) == 5

    sql("UPDATE inboxes SET channel_id = 7 WHERE user_id = ?", first.host.id)
    await club.game(people=first.people)
    await club.env.advance_time(3)
    assert len(first.dms(first.host)) == 3


async def test_a_prompt_that_cannot_be_drawn_is_posted_plainly_and_can_be_answered(club, errors, monkeypatch):
    table = await club.game()
    monkeypatch.setattr("bot.ui.play.story.narrate_all", broken)
    monkeypatch.setattr("bot.ui.play.story.status", broken)
    monkeypatch.setattr("bot.ui.play.story.ending", broken)
    await table.propose("evil")
    await table.vote()
    assert labels(table.live)[:2] == ["Success", "Fail"]
    assert [post.id for post in table.posts if controls(post)] == [table.live.id]
    for seat in (await table.state()).team:
        assert table.seats[seat].mention in table.live.content
        await table.move(seat, "fail")
    for _ in range(2):
        await table.quest("fail")
    assert "Evil won three quests" in text(table.live)
    assert labels(table.live) == ["Rematch", "Debrief", "Record"]
    assert errors
    assert not [error for error in errors if "merlin'" in error]
    errors.clear()


@pytest.mark.parametrize("code", [50035, 987654])
async def test_a_post_that_discord_finds_invalid_goes_out_plainly(club, errors, code):
    table = await club.game()
    club.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=400, code=code, times=2)
    await table.propose()
    assert labels(table.live)[:2] == ["Approve", "Reject"]
    errors.pop()


async def test_a_lobby_a_picture_and_a_dm_that_cannot_be_drawn_stop_nothing(club, errors, monkeypatch):
    for name in ("play.story.lobby", "pictures.board.Board.draw", "play.role.role_dm"):
        monkeypatch.setattr(f"bot.ui.{name}", broken)
    table = await club.game()
    assert "pick the team" in text(table.live)
    assert not pictures(table.live)
    (dm,) = table.dms(table.host)
    assert "You are:" in text(private_answer(await table.host.user.click(dm, label="My role")))
    assert errors
    errors.clear()


async def test_a_long_rate_limit_is_waited_out(club, monkeypatch):
    table = await club.game()
    send = club.env.bot.http.send_message

    def limited(*args, **options):
        monkeypatch.setattr(club.env.bot.http, "send_message", send)
        raise discord.RateLimited(100)

    monkeypatch.setattr(club.env.bot.http, "send_message", limited)
    await table.propose()
    await club.env.advance_time(90)
    assert "Approve" not in labels(table.live)
    await club.env.advance_time(20)
    assert "Approve" in labels(table.live)


async def test_a_seats_next_owner_is_told_of_closed_dms_too(club):
    table, zed = await club.lobby(), club.member("Zed")
    for person in (table.people[1], zed):
        club.close_dms(person)
    await table.start()
    await table.more(table.people[1], "Leave the game")
    await table.more(zed, "Take the seat: Bob")
    assert f"{zed.mention}: I can’t send you DMs" in table.story


async def test_a_notice_that_discord_will_not_take_holds_up_no_prompt(club):
    table = await club.game()
    club.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=400, code=200000, times=2)
    await table.more(table.host, "Turn pings off")
    await table.propose()
    assert labels(table.live)[:2] == ["Approve", "Reject"]
    assert "pings off" not in table.story


async def test_a_casual_game_says_how_it_ended_once_the_bot_is_back(club, monkeypatch):
    table = await club.game_at(Scenario().propose().state)
    bot = club.env.bot
    with monkeypatch.context() as patch:
        guild = bot.get_guild(club.guild.id)
        patch.setattr(bot, "get_guild", lambda _: None)
        with club.env._bot_scope():
            bot.dispatch("guild_remove", guild)
        await club.env.advance_time(7200)
        assert "Approve" in labels(table.live)
    with club.env._bot_scope():
        bot.dispatch("guild_join", guild)
    await club.env.settle()
    assert "removed from its server" in text(table.live)
    assert "Approve" not in [label for post in table.posts for label in labels(post)]
