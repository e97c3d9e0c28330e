"""Nobody reads another's role, dodges a rated loss, is rated in their sleep, or undoes a moderator's act."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import discord
import pytest

from tests.clock import DAY, HOUR, MINUTE
from tests.club import NAMES, Party, labels, menu, text
from tests.league.test_league import debrief, exported, manage, places, play
from tests.scenario import SEVEN, Scenario
from tests.seats.test_fair_play import notice, pinged, rated_game, waiting_for


@pytest.fixture
def people(club):
    return [club.member(name) for name in NAMES[:6]]


@pytest.fixture
def moderator(club):
    return club.member("Mod", manage_messages=True, manage_guild=True)


async def erase(table, person):
    await table.click(person, "Erase me", await table.slash(person, "forget"))
    with closing(sqlite3.connect("avalon.db")) as db:
        assert str(person.id) not in "".join(db.iterdump())


async def seated(table):
    return {seat.user_id for seat in (await table.stored()).seats}


async def nudge_and_hand_over(table, *names, seconds=MINUTE):
    await table.more(table.host, "Nudge who is late")
    await table.club.env.advance_time(seconds + 1)
    for name in names:
        await table.more(table.host, f"Hand to a computer: {name}")


# A role is read by a stranger


async def test_one_nudge_cannot_empty_a_table_that_is_only_talking(club):
    table = await rated_game(club, waiting_for(0, 1, 2, 3, 4))
    await nudge_and_hand_over(table, "Bob", "Cy", "Di", "Ed", seconds=HOUR)
    assert (await table.stored()).people == [0, 2, 3, 4]


async def test_a_host_alone_leaves_a_majority_playing_until_the_table_has_long_been_silent(club):
    table = await rated_game(club, waiting_for(0, 1, 2, 3, 4))
    for name in ("Bob", "Cy", "Di"):
        await nudge_and_hand_over(table, name)
    assert (await table.stored()).people == [0, 3, 4]
    await nudge_and_hand_over(table, "Di", seconds=30 * MINUTE)
    assert (await table.stored()).people == [0, 4]


async def test_sending_the_others_away_makes_no_majority_for_a_second_account(club):
    table, alt = await rated_game(club, waiting_for(0, 1, 2, 3, 4)), club.member("Alt")
    for name in ("Bob", "Cy", "Di", "Ed"):
        await nudge_and_hand_over(table, name, seconds=30 * MINUTE)
    await table.more(alt, "Take the seat: Bob")
    await table.click(table.host, "Agree", notice(table, "Alt asks"))
    assert "not playing" in text(await table.slash(alt, "role"))
    assert not table.dms(alt)


@pytest.mark.parametrize(
    ("pace", "wait", "away", "told"),
    [("relaxed", MINUTE, 10 * MINUTE, "10 minutes"), ("slow", HOUR, DAY, "24 hours")],
)
async def test_a_seat_is_kept_for_a_stated_time_and_its_owner_can_always_come_back(
    club, pace, wait, away, told
):
    table, zed = await club.game_at(waiting_for(1), pace=pace), club.member("Zed")
    ann, bob, cy, di, _ = table.people
    await table.slash(bob, "prefs", dms="role")
    await nudge_and_hand_over(table, "Bob", seconds=wait)
    if pace == "slow":
        await table.select(ann, ["relaxed"], await table.click(ann, "More"), ":pace")
    dm, offer = table.dms(bob)[-1], notice(table, "now plays for")
    assert f"stay away for {told}" in text(dm)
    await club.env.advance_time(away - 30)
    assert "kept for its owner" in text(await table.click(zed, "Take this seat", offer))
    await club.env.advance_time(40)
    await table.click(zed, "Take this seat", offer)
    for voter in (ann, cy, di):
        assert "not playing" in text(await table.slash(zed, "role"))
        await table.click(voter, "Agree", notice(table, "Zed asks"))
    assert pinged(club, table, "A majority gave Bob’s seat to Zed") == {bob.id, zed.id}
    await bob.user.click(dm, label="Take my seat back")
    assert "Bob began in that seat, and has taken it back" in table.story
    assert "not playing" in text(await table.slash(zed, "role"))


async def test_a_seat_whose_owner_cannot_be_told_goes_to_nobody_else(club):
    table = await club.game_at(waiting_for(1))
    club.close_dms(table.people[1])
    await nudge_and_hand_over(table, "Bob")
    await club.env.advance_time(HOUR)
    answer = await table.click(club.member("Zed"), "Take this seat", notice(table, "now plays for"))
    assert "not reached by DM" in text(answer)


async def test_somebody_who_took_a_seat_has_no_vote_on_the_next(club):
    table, zed, yan = await club.game_at(waiting_for(1)), club.member("Zed"), club.member("Yan")
    await table.more(table.people[4], "Leave the game")
    await table.more(zed, "Take the seat: Ed")
    await nudge_and_hand_over(table, "Bob")
    await club.env.advance_time(11 * MINUTE)
    await table.more(yan, "Take the seat: Bob")
    assert "no vote" in text(await table.click(zed, "Agree", notice(table, "Yan asks")))


# A rated loss is dodged


@pytest.mark.parametrize(("state", "needed"), [(Scenario().state, 4), (Scenario(SEVEN).state, 5)])
async def test_abandoning_a_rated_game_takes_more_votes_than_either_side_has_seats(club, state, needed):
    table = await rated_game(club, state)
    for person in table.people[:needed]:
        assert not (await table.stored()).over
        assert f"It takes {needed} " in text(await table.more(person, "Vote to abandon"))
    assert "More players than either side" in text(table.live)


async def test_where_too_few_are_left_to_abandon_it_computers_play_it_out(club):
    table, alt = await rated_game(club, Scenario().state), club.member("Alt")
    for person in table.people[3:]:
        await table.more(person, "Leave the game")
    await table.more(alt, "Take the seat: Ed")
    for person in (alt, *table.people[:3]):
        await table.more(person, "Vote to abandon")
    assert len((await table.stored()).rating_changes) == 5
    assert "but they are too few" in table.story


@pytest.mark.parametrize("how", ["idle", "channel deleted", "bot removed"])
async def test_a_rated_game_that_is_dropped_is_played_out_and_rated(club, how):
    table = await club.game()
    if how == "idle":
        await club.env.advance_time(6 * DAY + 1)
        assert "computers finish it" in text(table.posts[-1])
        await club.env.advance_time(DAY + 1)
    else:
        bot = club.env.bot
        await (
            bot.get_channel(table.channel.id).delete()
            if "channel" in how
            else bot.get_guild(club.guild.id).leave()
        )
        await club.env.settle()
    assert len((await table.stored()).rating_changes) == 5


async def test_a_game_that_computers_are_finishing_goes_on_after_a_restart_and_can_be_rejoined(slow_club):
    table = await slow_club.game()
    await slow_club.env.advance_time(6 * DAY + 1)
    await slow_club.env.advance_time(DAY)
    await slow_club.restart()
    await table.click(table.people[2], "Take my seat back", notice(table, "its result counts"))
    await slow_club.env.advance_time(10 * MINUTE)
    stored = await table.stored()
    assert (stored.over, stored.played_out, len(stored.people)) == (False, None, 1)


async def test_a_decided_game_gets_its_result(club, moderator):
    table = await rated_game(club, Scenario().succeed(3).state)
    assert "Vote to abandon" not in labels(await table.click(table.host, "More"))
    question = await table.slash(moderator, "end")
    assert "gets its result" in text(question)
    await table.click(moderator, "End the game", question)
    assert len((await table.stored()).rating_changes) == 5


@pytest.mark.parametrize("erased", [False, True])
async def test_no_moderator_voids_a_game_of_their_own(club, people, moderator, erased):
    table, other = await play(club, [moderator, *people[:4]]), club.member("Olga", manage_messages=True)
    if erased:
        await erase(table, moderator)
    assert "Void this game" not in labels(await debrief(table, moderator))
    await table.click(other, "Void this game", await debrief(table, other))
    assert "case of their own" in text(await table.click(moderator, "Undo the void", table.posts[-1]))


async def test_no_moderator_lists_or_readmits_themselves(club, people, moderator):
    table, other = await play(club, [moderator, *people[:4]]), club.member("Olga", manage_messages=True)
    await table.select(other, [moderator.id], await manage(table, other), "unlist:0:1")
    answer = await table.select(moderator, [moderator.id], await manage(table, moderator), "unlist:0:0")
    assert "case of their own" in text(answer)
    lobby = await club.lobby(people=[other, moderator])
    await lobby.set("remove", moderator.id)
    answer = await lobby.select(
        moderator, [moderator.id], await lobby.settings(moderator, ":readmit"), ":readmit"
    )
    assert "case of their own" in text(answer)


async def test_a_slow_lobby_and_a_paused_game_last(club):
    lobby, game = await club.lobby(3, pace="slow"), await club.game(pace="slow")
    await game.more(game.host, "Pause")
    await club.env.advance_time(5 * DAY)
    assert not (await lobby.stored()).over
    await club.env.advance_time(15 * DAY)
    await game.more(game.host, "Resume")
    assert (await game.stored()).people == [0, 1, 2, 3, 4]


# People are seated who did not ask, or may not sit


async def test_a_whole_rated_game_and_its_rematch(club):
    table = await club.game()
    await table.play_to("assassin_missed")
    assert "(+" in text(table.live)
    await club.env.advance_time(5 * MINUTE)
    await table.rematch()
    await table.start()
    await table.play_to("three_fails")
    assert {games for _, games, _ in (await exported(table, table.host)).values()} == {2}


@pytest.mark.parametrize("later", [20 * MINUTE, 3 * DAY])
async def test_a_late_rematch_waits_for_each_players_tap(club, later):
    table = await club.game(6)
    ann, bob, *others = table.people
    await table.finish()
    await club.env.advance_time(later)
    await table.rematch(bob)
    assert labels(await table.click(bob, "Start")) == ["Make it unrated"]
    assert pinged(club, table, "Bob wants to start") == {ann.id, *(other.id for other in others)}
    await club.restart()
    for person in others:
        assert (await table.stored()).game is None
        await table.click(person, "I’m in", notice(table, "Bob wants to start"))
    await table.click(bob, "Start without them", await table.click(bob, "Start"))
    assert (await table.stored()).rated
    assert await seated(table) == {person.id for person in (bob, *others)}


@pytest.mark.parametrize("how", ["voice", "hours ago", "days ago", "casual", "with a computer"])
async def test_only_a_recent_act_of_their_own_makes_somebody_a_rated_player(club, people, how):
    table = await club.lobby(people=people if "ago" in how else people[:1])
    if how == "voice":
        voice = club.guild.create_voice_channel("talk")
        for person in people:
            await person.join_voice(voice)
        await table.setting("Seat my voice channel")
    elif how == "hours ago":
        await club.env.advance_time(2 * HOUR)
    elif how == "days ago":
        await table.set("pace", "slow")
        await club.env.advance_time(3 * DAY)
    else:
        await (
            table.setting("Make it unrated") if how == "casual" else table.click(table.host, "Add computer")
        )
        for person in people[1:]:
            await table.click(person, "Join")
        await (
            table.setting("Make it rated") if how == "casual" else table.click(table.host, "Remove computer")
        )
    answer = await table.click(table.host, "Start")
    assert "waiting for one tap from Bob, Cy, Di, Ed and Fay" in text(answer)
    await table.click(table.host, "Make it unrated", answer)
    await table.start()
    assert (await table.state()) and not (await table.stored()).rated


async def test_a_rematch_passes_over_whoever_may_no_longer_sit(club, people):
    parent = club.channel()
    await club.env.settle()
    made = await club.env.bot.get_channel(parent.id).create_thread(name="game")
    for person in people:
        await made.add_user(discord.Object(person.id))
    table = await club.game(people=people, channel=parent.threads[0])
    await table.finish()
    ann, bob, cy, out, gone, timed_out = people
    await made.remove_user(discord.Object(out.id))
    club.guild.remove_member(gone)
    await (await made.guild.fetch_member(timed_out.id)).timeout(timedelta(hours=1))
    await club.env.settle()
    await table.rematch()
    assert await seated(table) == {ann.id, bob.id, cy.id}
    assert table.pinged() == {bob.id, cy.id}


async def test_a_rated_game_is_not_dealt_to_somebody_who_has_left_the_server_since_joining(club):
    table = await club.lobby(6)
    club.guild.remove_member(table.people.pop())
    await table.start()
    assert (await table.stored()).rated
    assert await seated(table) == {person.id for person in table.people}


async def test_somebody_who_has_left_the_server_cannot_take_their_seat_back_from_a_dm(club):
    table = await club.game_at(waiting_for(1))
    bob = table.people[1]
    await nudge_and_hand_over(table, "Bob")
    club.guild.remove_member(bob)
    await bob.user.click(table.dms(bob)[-1], label="Take my seat back")
    assert 1 not in (await table.stored()).people


async def test_a_lobby_of_their_own_lifts_nobodys_removal_from_the_rematch(club):
    table = await club.lobby(6)
    fay = table.people[5]
    await table.set("remove", fay.id)
    await table.start()
    await table.finish()
    ending = table.live
    assert "lobby is open" in text(await table.slash(fay, "new"))
    await table.click(fay, "Leave")
    await table.click(table.host, "Rematch", ending)
    assert "were removed" in text(await table.click(fay, "Join"))


async def test_a_pause_stops_nudges_and_the_time_for_which_a_seat_is_kept(club):
    table, zed = await club.game_at(waiting_for(1, 2), pace="slow"), club.member("Zed")
    await nudge_and_hand_over(table, "Bob", seconds=HOUR)
    await table.more(table.host, "Pause")
    await club.env.advance_time(10 * DAY)
    assert "is paused" in text(await table.more(table.host, "Nudge who is late"))
    await table.more(table.host, "Resume")
    assert "kept for its owner" in text(
        await table.click(zed, "Take this seat", notice(table, "now plays for"))
    )


async def test_where_discord_does_not_say_who_is_a_member_nobody_else_is_seated(club):
    table = await club.game()
    await table.finish()
    club.env.inject_error("GET", f"/guilds/{club.guild.id}/members/*", status=503, times=None)
    assert "did not tell me" in text(await table.rematch())
    assert await seated(table) == {table.host.id}


async def test_the_voice_channel_goes_by_todays_roles_and_skips_who_left(club, people):
    ann, lost, gained, leaver, *_ = people
    role, voice = club.guild.create_role("Knights"), club.guild.create_voice_channel("talk")
    sees = discord.PermissionOverwrite(view_channel=True)
    hidden = {club.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    channel = club.channel(overwrites=hidden | {role: sees, club.env.bot.user: sees})
    await club.env.settle()
    guild = club.env.bot.get_guild(club.guild.id)
    for person in (ann, lost, leaver):
        await (await guild.fetch_member(person.id)).add_roles(discord.Object(role.id))
    for person in people[:4]:
        await person.join_voice(voice)
    await (await guild.fetch_member(lost.id)).remove_roles(discord.Object(role.id))
    await (await guild.fetch_member(gained.id)).add_roles(discord.Object(role.id))
    table = await club.lobby(people=[ann, leaver], channel=channel)
    await table.click(leaver, "Leave")
    await table.setting("Seat my voice channel")
    assert await seated(table) == {ann.id, gained.id}


async def test_a_free_seat_skips_somebody_on_the_waiting_list_who_has_left_the_server(club):
    table = await club.lobby(12)
    kit, lou = table.people[10:]
    assert f"Number 2 on the waiting list in {table.channel.mention}" in text(await table.slash(lou, "games"))
    club.guild.remove_member(kit)
    await table.click(table.people[1], "Leave")
    assert table.pinged() == {lou.id}
    assert (await table.stored()).waiting == []


# Erasure undoes moderation


@pytest.mark.parametrize("first", ["removal", "erasure"])
async def test_a_removal_holds_through_an_erasure(club, first):
    table = await club.lobby(6)
    fay, settings = table.people[5], await table.settings(having=":remove")
    if first == "erasure":
        await erase(table, fay)
    await table.select(table.host, [fay.id], settings, ":remove")
    await erase(table, fay)
    assert "were removed" in text(await table.click(fay, "Join"))
    (somebody,) = menu(await table.settings(having=":readmit"), ":readmit")["options"]
    await table.set("readmit", somebody["value"])
    assert "have a seat" in text(await table.click(fay, "Join"))


@pytest.mark.parametrize("first", ["unlisting", "erasure"])
async def test_an_unlisting_holds_through_an_erasure(club, people, moderator, first):
    table, bob = await play(club, people[:5]), people[1]
    managing = await manage(table, moderator)
    if first == "erasure":
        await erase(table, bob)
    await table.select(moderator, [bob.id], managing, "unlist:0:1")
    await erase(table, bob)
    await play(club, people[:5])
    assert set(await exported(table, moderator)) == {"Ann", "Cy", "Di", "Ed"}


@pytest.mark.parametrize("how", ["erasure", "leaving the leaderboard"])
async def test_a_champions_final_place_stays_without_their_name(club, people, moderator, how):
    for _ in range(5):
        table = await play(club, people[:5])
    question = await table.click(moderator, "End the season", await manage(table, moderator))
    await table.click(moderator, "End the season", question)
    (name, rating), *others = places(table.posts[-1])
    champion = people[NAMES.index(name)]
    if how == "erasure":
        await erase(table, champion)
    else:
        await table.click(champion, "Leave the leaderboard", await table.slash(champion, "leaderboard"))
    assert places(await table.slash(moderator, "leaderboard")) == [("Somebody", rating), *others]


async def test_a_person_leaves_the_leaderboard_and_comes_back(club, people):
    table, bob = await play(club, people[:5]), people[1]
    board = await table.click(bob, "Leave the leaderboard", await table.slash(bob, "leaderboard"))
    assert "Bob" not in await exported(table, table.host)
    await table.click(bob, "List me again", board)
    assert "Bob" in await exported(table, table.host)


async def test_the_mark_of_an_erased_person_goes_after_a_year(club):
    table = await club.lobby(2)
    await erase(table, table.people[1])
    for days, kept in ((364, 1), (3, 0)):
        await club.stop()
        await club.env.advance_time(days * DAY)
        await club.restart()
        with closing(sqlite3.connect("avalon.db")) as db:
            assert db.execute("SELECT count(*) FROM erasures").fetchone() == (kept,)


# Voids and stats


async def test_a_voided_games_ending_loses_its_rating_changes(club, people, moderator):
    table = await play(club, people[:5])
    await club.restart()
    await table.click(moderator, "Void this game", await debrief(table, moderator))
    assert "🏅" not in text(notice(table, "Evil wins"))
    assert "voided this game" in text(notice(table, "Evil wins"))
    await table.click(moderator, "Undo the void", table.posts[-1])
    assert text(notice(table, "Evil wins")) == text(table.ending)


async def test_a_game_whose_channel_is_deleted_can_be_voided(club, people, moderator):
    table, elsewhere = await play(club, people[:5]), Party(club, club.channel(), people)
    await club.env.bot.get_channel(table.channel.id).delete()
    await club.env.settle()
    shown = await elsewhere.select(moderator, [f"{table.id:x}"], await elsewhere.slash(moderator, "history"))
    assert "Merlin" not in text(shown)
    await elsewhere.click(moderator, "Void this game", shown)
    assert await exported(elsewhere, moderator) == {}


async def test_an_outsider_sees_no_casual_game_of_a_hidden_channel(club, people):
    allowed = dict.fromkeys((*people[:5], club.env.bot.user), discord.PermissionOverwrite(view_channel=True))
    hidden = club.channel(
        overwrites={club.guild.default_role: discord.PermissionOverwrite(view_channel=False), **allowed}
    )
    await play(club, people[:5], hidden)
    await play(club, people[:5], hidden, casual=True)
    ann, bob, *_, outsider = people
    public = Party(club, club.channel(), people)
    for reader, games in ((ann, 2), (bob, 2), (outsider, 1)):
        assert (
            f" of {games} ("
            in text(await public.slash(reader, "stats", player=ann)).split("All games")[1][:20]
        )
    await public.click(ann, "Post to channel", await public.slash(ann, "stats"))
    assert " of 1 (" in text(public.posts[-1]).split("All games")[1][:20]
    assert "whole server can see the result" in text((await club.lobby(people=[ann])).live)
