import discord
import pytest

from bot.cogs.throttle import BURST
from bot.tables.hall import LOBBIES_PER_PERSON
from tests.club import NAMES, Party, controls, menu, private_answer, text


async def test_the_lobby_shows_seats_and_characters_for_the_head_count(club):
    table = await club.lobby(6)
    assert "Ann (host), Bob, Cy, Di, Ed, Fay" in text(table.live)
    assert "Merlin, Percival, Servant\u00a0×2" in text(table.live)
    assert "Minion" not in text(table.live)
    await table.click(club.member("Gus"), "Join")
    assert "Assassin, Morgana, Minion" in text(table.live)
    assert len(table.posts) == 1


async def test_one_game_per_channel(club):
    table = await club.lobby(1)
    assert "already has a table" in text(await table.slash(club.member("Bob"), "new"))
    assert len(table.posts) == 1


async def test_the_next_player_hosts_and_an_empty_lobby_closes(club):
    table = await club.lobby(2)
    await table.click(table.host, "Leave")
    assert "Bob (host)" in text(table.live)
    await table.click(table.people[1], "Leave")
    assert "Everybody left" in text(table.posts[0])
    assert not any(map(controls, table.posts))
    assert "lobby is open" in text(await table.slash(table.host, "new"))


async def test_the_lobby_explains_what_it_will_not_do(club):
    table = await club.lobby(4)
    bob = table.people[1]
    assert "one more must join" in text(await table.click(table.host, "Start"))
    assert "Only the host" in text(await table.click(bob, "Start"))
    assert "Only the host" in text(await table.click(bob, "Settings"))
    assert "already have a seat" in text(await table.click(bob, "Join"))
    assert "no seat" in text(await table.click(club.member("Zed"), "Leave"))
    assert "not started" in text(await table.slash(bob, "role"))
    for name in NAMES[4:]:
        await table.click(club.member(name), "Join")
    assert "waiting list" in text(await table.click(club.member("Kit"), "Join"))


async def test_settings_pick_characters_and_remove_a_player(club):
    table = await club.lobby(6)
    settings = await table.set("evil", "mordred", "oberon")
    await table.set("remove", table.people[5].id)
    assert "Fay" not in text(table.live)
    assert {o["value"] for o in menu(settings, ":evil")["options"] if o["default"]} == {"mordred", "oberon"}
    await table.start()
    assert set((await table.state()).deal.characters) == {
        "merlin",
        "percival",
        "servant",
        "mordred",
        "oberon",
    }


async def test_a_senseless_set_up_is_refused_with_its_reason_until_it_fits(club):
    table = await club.lobby(6)
    reason = "Evil has 2 seats at 6 players, but 3 characters"
    assert reason in text(await table.set("evil", "morgana", "mordred", "oberon"))
    assert reason in text(table.live)
    assert reason in text(await table.click(table.host, "Start"))
    await table.click(club.member("Gus"), "Join")
    assert "⛔" not in text(table.live)
    assert "dealt" in text(await table.click(table.host, "Start"))


async def test_old_settings_change_nothing_once_the_game_has_started(club):
    table = await club.lobby()
    settings = await table.click(table.host, "Settings")
    await table.start()
    assert "already started" in text(await table.select(table.host, ["beginner"], settings, ":preset"))


@pytest.mark.parametrize("kind", ["thread", "forum post", "voice"])
async def test_a_game_runs_in_other_kinds_of_channel(club, kind):
    club.member("Zed")
    if kind == "voice":
        channel = club.guild.create_voice_channel("talk")
    else:
        parent = club.channel() if kind == "thread" else club.guild.create_forum_channel("games")
        await club.env.settle()
        details = {"type": discord.ChannelType.public_thread} if kind == "thread" else {"content": "Avalon?"}
        await club.env.bot.get_channel(parent.id).create_thread(name="game", **details)
        (channel,) = parent.threads
    table = await club.game(channel=channel)
    await table.quest()
    assert "Quest 1 succeeded" in table.story


async def test_missing_permissions_are_named_before_a_lobby_opens(club):
    ann = club.member("Ann", send_messages=True)
    allowed = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    channel = club.channel(overwrites={**allowed, ann: discord.PermissionOverwrite(send_messages=True)})
    answer = private_answer(await ann.slash(channel, "avalon new"))
    assert "**Send Messages**" in text(answer)
    assert "no game" in text(private_answer(await ann.slash(channel, "avalon status")))


async def test_no_privileged_intents(club):
    intents = club.env.bot.intents
    assert not (intents.members or intents.presences or intents.message_content)


async def test_a_person_hosts_only_so_many_lobbies_at_once(club):
    host = club.member("Ann")
    lobbies = [await club.lobby(people=[host]) for _ in range(LOBBIES_PER_PERSON)]
    one_more = Party(club, club.channel(), [host])
    assert f"hosting {LOBBIES_PER_PERSON} lobbies" in text(await one_more.slash(host, "new"))
    await lobbies[0].click(host, "Leave")
    assert "lobby is open" in text(await one_more.slash(host, "new"))


async def test_a_spammer_is_refused_until_they_slow_down_and_nobody_else_is(club):
    table = await club.lobby(2)
    spammer = club.member("Spammer")
    said = [text(await table.slash(spammer, "help")) for _ in range(2 * BURST)]
    assert not any("too many clicks" in answer for answer in said[:BURST])
    assert any("too many clicks" in answer for answer in said[BURST:])
    assert "have a seat" in text(await table.click(club.member("Cy"), "Join"))
    await club.env.advance_time(1)
    assert "have a seat" in text(await table.click(spammer, "Join"))
