"""Rematches, the voice channel, the waiting list, two tables, and the recap."""

import re
from collections import Counter

import discord
import pytest

from bot.tables.seats.clocks import HOUR
from tests.club import NAMES, Party, labels, pictures, text


async def names_at(table):
    stored = await table.stored()
    return {seat.name for seat in stored.seats}, [guest.name for guest in stored.waiting]


async def test_a_rematch_keeps_the_seats_the_host_and_every_setting(club):
    table = await club.lobby(6, preset="beginner", pace="timed")
    await table.click(table.host, "Add computer")
    await table.set("level", "casual")
    await table.setting("Make it unrated")
    rules = await table.select(table.host, [10], await table.setting("House rules"), ":discussed")
    await table.select(table.host, ["no_fifth_vote"], rules, ":house")
    before = await table.stored()
    await table.start()
    await table.click(table.host, "End the game", await table.slash(table.host, "end"))
    assert "not playing" in text(await table.click(club.member("Zed"), "Rematch"))

    assert "Its host can start" in text(await table.rematch(table.people[1]))
    after = await table.stored()
    for name in ("choice", "pace", "lengths", "level", "pings", "for_rating"):
        assert getattr(after, name) == getattr(before, name)
    assert {(seat.name, seat.host) for seat in after.seats} == {
        (seat.name, seat.host) for seat in before.seats
    }
    assert table.pinged() == {person.id for person in table.people} - {table.people[1].id}
    await table.click(table.people[2], "Leave")
    await table.start()
    assert len((await table.state()).sides) == 6


async def test_a_rematch_seats_nobody_who_left_and_only_invites_who_fell_silent(club):
    table = await club.game(7)
    late = await table.leader()
    host, leaver, *_ = (person for person in table.people if person is not late)
    await table.more(host, "Nudge who is late")
    await club.env.advance_time(61)
    moderator = club.member("Mod", manage_messages=True)
    more = await table.click(moderator, "More")
    await table.click(moderator, next(label for label in labels(more) if label.startswith("Hand to")), more)
    await table.more(leaver, "Leave the game")
    await table.finish()
    await table.rematch(host)
    assert {seat.user_id for seat in (await table.stored()).seats} == {p.id for p in table.people} - {
        late.id,
        leaver.id,
    }
    assert late.id in table.pinged()
    assert leaver.id not in table.pinged()


async def test_rematch_joins_a_lobby_that_is_open(club):
    table = await club.game()
    await table.finish()
    ending = table.live
    await table.slash(club.member("Zed"), "new")
    for _ in range(2):
        assert "You have a seat" in text(await table.click(table.host, "Rematch", ending))
    assert "Zed (host), Ann\n" in text(table.live)


async def test_new_remembers_the_pace_until_the_servers_own_is_set(club):
    table = await club.lobby(1, pace="timed")

    async def next_lobby():
        await table.click(table.host, "Leave")
        await club.env.advance_time(60)
        await table.slash(table.host, "new")
        return text(table.live)

    assert "Timed" in await next_lobby()
    await club.env.advance_time(60)
    await table.slash(club.member("Admin", manage_guild=True), "settings", pace="slow")
    assert "Slow" in await next_lobby()
    await table.set("pace", "relaxed")
    assert "Relaxed" in await next_lobby()


@pytest.mark.parametrize("opened_by", ["rematch", "new"])
async def test_twelve_people_play_three_games_and_nobody_sits_out_twice(club, opened_by):
    table, sat_out = await club.lobby(12), Counter()
    assert "these would wait**: Kit, Lou" in text(table.live)
    for game in range(3):
        seated, waiting = await names_at(table)
        assert (len(seated), seated | set(waiting)) == (10, set(NAMES[:12]))
        sat_out.update(waiting)
        await table.start()
        await table.finish(("good", "evil")[game % 2])
        if game == 0:
            await club.restart()
        if opened_by == "rematch":
            await table.rematch(table.people[game + 1])
        else:
            await table.slash(table.host, "new")
            table.id = club.env.bot.hall.id_in(table.channel.id)
    assert list(sat_out.values()) == [1] * 6
    assert not set((await names_at(table))[1]) & set(sat_out)

    recap = await table.slash(table.people[11], "recap")
    (picture,) = pictures(recap)
    assert picture["description"].startswith("3 games · Good 2 · Evil 1.")
    assert Counter(re.findall(r"won \d of (\d) [+−±]", picture["description"])) == {"3": 6, "2": 6}


async def test_a_free_seat_goes_to_whoever_has_waited_longest(club):
    people = [club.member(name) for name in NAMES]
    table = await club.lobby(people=people[:10])
    kit, lou, most = people[10:]
    assert "number 1 on the waiting list" in text(await table.click(most, "Join"))
    for person in (lou, kit, most):
        await table.click(person, "Join")
    await club.restart()
    await table.click(lou, "Leave")
    assert (await names_at(table))[1] == ["Max", "Kit"]
    await table.click(people[1], "Leave")
    assert table.pinged() == {most.id}
    await table.set("remove", kit.id)
    assert await names_at(table) == (set(NAMES) - {"Bob", "Kit", "Lou"}, [])


async def test_the_waiting_list_lapses_with_the_evening(club):
    table = await club.lobby(20, names=[f"P{n}" for n in range(20)])
    await table.start()
    await table.finish()
    await club.env.advance_time(7 * HOUR)
    await table.rematch()
    assert await names_at(table) == ({f"P{n}" for n in range(10)}, [])
    assert table.pinged() == {person.id for person in table.people[1:]}


async def test_a_slow_tables_waiting_list_lasts_for_days(club):
    table = await club.game(11, pace="slow")
    await table.finish()
    await club.env.advance_time(48 * HOUR)
    await table.rematch()
    assert "Kit" in (await names_at(table))[0]


async def test_neither_a_false_start_nor_an_older_ending_changes_whose_turn_it_is(club):
    table = await club.lobby(12)
    await table.setting("Make it unrated")
    await table.start()
    await table.click(table.host, "End the game", await table.slash(table.host, "end"))
    first = table.live
    await table.rematch()
    assert (await names_at(table))[1] == ["Kit", "Lou"]
    await table.start()
    await table.finish()
    await table.click(table.host, "Rematch", first)
    table.id = club.env.bot.hall.id_in(table.channel.id)
    assert {"Kit", "Lou"} <= (await names_at(table))[0]


async def test_somebody_who_was_removed_stays_out_of_the_rematch(club):
    table = await club.lobby(6)
    fay = table.people[5]
    await table.set("remove", fay.id)
    await table.start()
    assert "You were removed" in text(await table.more(fay, "Save me a seat in the next game"))
    await table.finish()
    assert "You were removed" in text(await table.click(fay, "Rematch"))
    await table.rematch()
    assert "You were removed" in text(await table.click(fay, "Join"))


async def test_the_host_seats_their_voice_channel(club):
    voice, elsewhere = (club.guild.create_voice_channel(name) for name in ("talk", "other"))
    ann, bob, cy, di, ed, fay = (club.member(name) for name in NAMES[:6])
    channel = club.channel(overwrites={di: discord.PermissionOverwrite(view_channel=False)})
    table = await club.lobby(people=[ann, fay], channel=channel)
    await table.set("remove", fay.id)
    assert "Join a voice channel" in text(await table.setting("Seat my voice channel"))
    for person in (ann, bob, cy, di, fay):
        await person.join_voice(voice)
    await ed.join_voice(elsewhere)
    await club.restart()

    await table.setting("Seat my voice channel")
    assert await names_at(table) == ({"Ann", "Bob", "Cy"}, [])
    assert table.pinged() == {bob.id, cy.id}
    assert "Nobody else" in text(await table.setting("Seat my voice channel"))
    await table.click(cy, "Leave")
    assert await names_at(table) == ({"Ann", "Bob"}, [])
    assert labels(await Party(club, club.channel(), [bob]).slash(bob, "new")) == ["Seat my voice channel"]
    assert labels(await Party(club, club.channel(), [ed]).slash(ed, "new")) == []


async def test_the_voice_channel_lets_nobody_into_a_private_thread(club):
    parent, voice = club.channel(), club.guild.create_voice_channel("talk")
    ann, bob, _ = people = [club.member(name) for name in NAMES[:3]]
    await club.env.settle()
    made = await club.env.bot.get_channel(parent.id).create_thread(name="game")
    for person in people:
        await person.join_voice(voice)
    for person in (ann, bob):
        await made.add_user(discord.Object(person.id))
    table = await club.lobby(people=[ann], channel=parent.threads[0])
    await table.setting("Seat my voice channel")
    assert table.pinged() == {bob.id}


async def test_the_recap_tells_this_channels_last_evening(club):
    table = await club.game()
    assert "in the past week" in text(await table.slash(table.host, "recap"))
    await table.finish()
    await club.env.advance_time(7 * HOUR)
    await table.rematch()
    for person in table.people[1:]:
        await table.click(person, "Join")
    await table.start()
    await (await club.game(people=table.people)).finish()
    merlin = (await table.stored()).names_of_players()[(await table.playing("merlin")).id]
    await table.finish("good")
    recap = await table.slash(table.host, "recap")
    told = pictures(recap)[0]["description"]
    assert told.startswith("1 game · Good 1 · Evil 0. 1. Good won: the dagger missed")
    assert f"Merlin unfound: {merlin} " in told
    assert "Best liar" not in told  # no Evil player rode
    change = re.search(rf"{merlin}\s\*\*\d+\*\*\s\((\+\d+)", text(table.live))[1]
    assert f"{merlin}: won 1 of 1 {change}." in told
    await table.click(table.host, "Post to channel", recap)
    assert pictures(table.posts[-1])[0]["description"] == told
