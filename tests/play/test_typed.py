"""Typed talk, through the real bot."""

import logging
from pathlib import Path

import pytest

from bot.engine import talk
from tests.club import controls, labels, text
from tests.play.test_computers import with_computers
from tests.scenario import Scenario


async def tell(table, person, words, **options):
    """Gives the bot's reply, if there is one."""
    before = len(table.posts)
    await person.send(table.channel, words.replace("@Avalon", table.club.env.bot.user.mention), **options)
    return next(iter(table.posts[before + 1 :]), None)


async def standing(table):
    events = (await table.state()).events
    return [(events[at].actor, *events[at].words, *events[at].seats) for at in talk.standing(events)]


async def test_a_mention_is_heard_shown_and_never_kept(club, caplog):
    caplog.set_level(logging.DEBUG, "avalon")
    table = await club.game_at(Scenario().state)
    reply = await tell(table, table.seats[2], "@Avalon I don't trust Bob, take me and Ann. Zanzibar!")
    assert await standing(table) == [(2, "suspect", 1), (2, "team", 0, 2)]
    assert all(line in text(table.live) for line in text(reply).splitlines())
    assert not any(b"Zanzibar" in file.read_bytes() for file in Path().glob("avalon.db*"))
    assert "Zanzibar" not in caplog.text


async def test_only_its_speaker_takes_it_back_at_that_prompt_even_after_a_restart(club):
    table = await club.game_at(Scenario().state)
    wrong = await tell(table, table.seats[1], "@Avalon I am Merlin and I suspect Di")
    right = await tell(table, table.seats[1], "@Avalon I trust Ed")
    await club.restart()
    assert "Only whoever said it" in text(await table.click(table.host, labels(wrong)[0], wrong))
    await table.click(table.seats[1], labels(wrong)[0], wrong)
    assert await standing(table) == [(1, "trust", 4)]
    assert "Bob took that back" in table.story
    assert "Merlin**" not in text(table.live) + text(await table.click(table.host, "Record"))
    await table.propose()
    assert "moved on" in text(await table.click(table.seats[1], labels(right)[0], right))


async def test_an_answer_comes_with_its_question_and_you_is_whoever_is_replied_to(club):
    table = await with_computers(club, Scenario().state, people=2)
    reply = await tell(table, table.host, "@Avalon bors, who do you suspect?")
    assert [line.split()[1] for line in text(reply).splitlines()] == ["Ann", "Sir"]
    bobs = await table.seats[1].send(table.channel, "hello")
    await tell(table, table.host, "@Avalon I trust you", reply_to=bobs)
    assert (0, "trust", 1) in await standing(table)


async def test_what_cannot_be_heard_gets_a_hint_only_if_it_was_addressed_and_not_for_ever(club):
    table = await club.game_at(Scenario().state)
    assert await tell(table, table.host, "I suspect Bob") is None
    assert "did not follow" in text(await tell(table, table.host, "@Avalon lovely weather"))
    assert "too long" in text(await tell(table, table.host, "@Avalon " + "I suspect Bob. " * 40))
    assert "Only computers" in text(await tell(table, table.host, "@Avalon Bob, whom do you trust?"))
    assert await tell(table, table.host, "@Avalon hm") is None
    assert not controls(await tell(table, club.member("Zed"), "@Avalon I suspect Bob"))
    assert await standing(table) == []


async def test_typing_has_the_limits_of_talk(club):
    table = await club.game_at(Scenario().state)
    await tell(table, table.host, "@Avalon Bob, Cy, Di and Ed are evil")
    assert "5 claims" in text(await tell(table, table.host, "@Avalon Bob and Cy are good"))
    assert len(await standing(table)) == 5


async def test_a_dm_reaches_the_table_only_after_a_tap(club):
    table = await club.game_at(Scenario().state)
    await table.host.send_dm("I am Merlin")
    assert await standing(table) == []
    await table.click(table.host.user, "Tell the table", table.dms(table.host)[-1])
    assert await standing(table) == [(0, "character", "merlin")]


async def test_a_move_counts_though_discord_refuses_the_reply(club):
    table = await club.game_at(Scenario().state)
    club.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=403, code=50013)
    assert await tell(table, table.host, "@Avalon I suspect Bob") is None
    assert "Ann **suspects** Bob" in text(table.live)


@pytest.mark.parametrize("granted", [False, True])
async def test_all_chat_is_heard_only_if_host_and_server_chose_it_before_the_deal(club, monkeypatch, granted):
    monkeypatch.setenv("MESSAGE_CONTENT", str(granted))
    await club.restart()
    begun, admin = await club.game(), club.member("Admin", manage_guild=True)
    settings = await begun.slash(admin, "settings")
    assert ("Hear all table chat" in labels(settings)) == granted
    if granted:
        await begun.click(admin, "Hear all table chat", settings)
    table = await club.lobby()
    assert ("👂" in text(table.live)) == granted
    await table.start()
    assert await tell(table, table.host, "lovely weather") is None
    assert await tell(begun, begun.host, "I suspect Bob") is None
    await tell(table, table.host, "I suspect Bob")
    assert len(await standing(table)) == granted
