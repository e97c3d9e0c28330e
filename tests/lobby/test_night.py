"""Too many for one table."""

from collections import Counter
from itertools import combinations
from random import Random

import discord
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.model.lobby.night import Night
from bot.tables.lobby import mixing
from tests.clock import HOUR
from tests.club import ONE_TABLE, Party, labels, menu, pictures, text


@pytest.mark.parametrize(
    ("people", "size", "sizes"),
    [
        (4, 0, ()),
        (9, 0, (9,)),
        (11, 0, (6, 5)),
        (20, 0, (7, 7, 6)),
        (24, 0, (8, 8, 8)),
        (24, 6, (6,) * 4),
        (20, 8, (8, 8)),
    ],
)
def test_the_sizes_of_the_tables(people, size, sizes):
    assert Night(size).sizes(people) == sizes


@given(st.integers(5, 60))
def test_unless_a_size_is_set_nobody_sits_out(people):
    sizes = Night().sizes(people)
    assert (sum(sizes), min(sizes) >= 5, max(sizes) <= 10, max(sizes) - min(sizes) <= 1) == (
        people,
        *[True] * 3,
    )


def test_three_rounds_of_sixty_repeat_few_meetings():
    people, earlier = list(range(60)), []
    for seed in range(3):
        Random(seed).shuffle(people)
        earlier += mixing.with_new_people(people, Night().sizes(60), earlier)
    met = Counter(pair for group in earlier for pair in combinations(sorted(group), 2))
    assert sum(met.values()) - len(met) <= 10  # by chance, about 48


def crowd(club, count, **options):
    return club.lobby(count, names=[f"P{n}" for n in range(count)], **options)


async def start(lobby, host=None, size=None, press=()):
    """Gives the games that are running in its threads."""
    host = host or lobby.host
    offer = await lobby.click(host, "Start")
    offer = await lobby.select(host, [size], offer) if size else offer
    for label in press:
        offer = await lobby.click(host, label, offer)
    assert "are dealt" in text(await lobby.click(host, labels(offer)[0], offer))
    tables, hall = [], lobby.club.env.bot.hall
    for thread in lobby.channel.threads:
        if game := hall.get_live(hall.find(thread.id)):
            tables.append(
                Party(
                    lobby.club,
                    thread,
                    [p for p in lobby.people if p.id in game.user_ids and game.seat_of(p.id) is not None],
                )
            )
            tables[-1].id = game.id
    return tables


async def again(table):
    return [text(await table.click(person, "Again")) for person in table.people]


async def test_twenty_play_two_rounds_and_a_slow_table_holds_nobody_up(club):
    lobby = await crowd(club, 20, preset="beginner")
    assert "Only the host" in text(await lobby.click(lobby.people[1], "Start"))
    offer = await lobby.click(lobby.host, "Start")
    assert menu(offer)["options"][0]["label"] == "2 tables of 7 + 1 table of 6"
    assert labels(offer) == ["Start 3 tables", "Mix by rating", ONE_TABLE]
    *quick, slow = tables = await start(lobby)
    assert [len(table.people) for table in tables] == [7, 7, 6]
    for table in tables:
        assert all(person.mention in table.story for person in table.people)
        assert all("You are:" in text(table.dms(person)[0]) for person in table.people)
        assert (await table.stored()).choice.preset == "beginner"
    assert "You have a seat in" in text(await lobby.click(slow.host, "Join"))
    await club.restart()
    for table in quick:
        await table.finish()
        assert all(lobby.channel.mention in said for said in await again(table))
    assert [post.id for post in lobby.posts if text(post).startswith("##")] == [lobby.posts[-1].id]
    assert f"{quick[0].channel.mention} 💀💀💀 · Evil won three quests" in text(lobby.live)
    assert f"{slow.channel.mention} ⏳ · 6 players" in text(lobby.live)

    *second, still = await start(lobby, quick[0].host)
    assert (still.id, len(lobby.channel.threads)) == (slow.id, 3)
    assert {len(set(new.people) & set(old.people)) for new in second for old in quick} == {3, 4}
    for table in (*second, slow):
        await table.finish()
    assert pictures(await lobby.slash(lobby.host, "recap"))[0]["description"].startswith("5 games")


async def test_whoever_sat_out_or_came_late_goes_first(club):
    lobby = await crowd(club, 12)
    (table,) = await start(lobby, size=8)
    out, late = [person for person in lobby.people if person not in table.people], club.member("Late")
    assert out == lobby.people[8:]
    await table.finish()
    await again(table)
    lobby.people.append(late)
    await lobby.click(late, "Join")
    (table,) = await start(lobby)
    assert len(table.people) == 8
    assert {*out, late} < set(table.people)


async def test_mixed_by_rating_the_winners_sit_together(club):
    lobby, winners = await crowd(club, 12), set()
    for table in await start(lobby):
        await table.finish("good")
        stored = await table.stored()
        winners |= {stored.seats[seat].user_id for seat in stored.game.outcome.winners}
        await again(table)
    host = next(p for p in lobby.people if p.id == club.env.bot.hall.get_live(lobby.id).seats[0].user_id)
    best, _ = await start(lobby, host, press=["Mix by rating"])
    assert {person.id for person in best.people} < winners


async def test_sixty_can_join_with_the_longest_names_and_no_more(club):
    lobby = await club.lobby(60, names=[f"{n}".ljust(32, "*") for n in range(60)])
    assert "60 people here" in text(await lobby.click(club.member("Zed"), "Join"))
    assert "60 players" in text(lobby.live)
    await lobby.select(lobby.host, [lobby.people[-1].id], await lobby.settings(having=":50"), ":50")
    assert sum(len(table.people) for table in await start(lobby)) == 59


async def test_a_rated_round_leaves_out_whoever_has_not_asked_for_it_or_has_left_the_server(club):
    lobby, voice = await crowd(club, 12), club.guild.create_voice_channel("talk")
    for person in (lobby.host, asleep := club.member("Asleep")):
        await person.join_voice(voice)
    await lobby.setting("Seat my voice channel")
    assert "unless they tap **Join**: Asleep" in text(await lobby.click(lobby.host, "Start"))
    club.guild.remove_member(lobby.people[3])
    assert [len(table.people) for table in await start(lobby)] == [6, 5]
    assert [person.user_id for person in (await lobby.stored()).everybody] == [asleep.id]


async def test_the_last_few_of_a_night_can_play_with_computers(club):
    lobby = await crowd(club, 11)
    first, _ = await start(lobby)
    await first.finish()
    await first.click(first.host, "Again")
    await lobby.click(first.host, "Leave")
    await lobby.click(first.host, "Join")
    few, _ = await start(lobby, first.host)
    assert [seat.knight for seat in (await few.stored()).seats].count(True) == 4


async def test_once_the_nights_lobby_is_closed_again_opens_one_in_the_thread(club):
    lobby = await crowd(club, 11)
    first, _ = await start(lobby)
    await first.finish()
    moderator = club.member("Mod", manage_messages=True)
    await lobby.click(moderator, "End the game", await lobby.slash(moderator, "end"))
    await first.click(first.host, "Again")
    assert "6 of 10 seats" in text(first.live)


async def test_tables_that_cannot_be_made_say_why_and_move_nobody(club):
    async def refusal(lobby):
        said = text(await lobby.click(lobby.host, "Start 2 tables", await lobby.click(lobby.host, "Start")))
        assert len((await lobby.stored()).everybody) == 11
        return said

    barred = {club.env.bot.user: discord.PermissionOverwrite(create_public_threads=False)}
    lobby = await club.lobby(11, channel=club.channel(overwrites=barred))
    assert "**Create Public Threads**" in await refusal(lobby)
    voice = await club.lobby(people=lobby.people, channel=club.guild.create_voice_channel("talk"))
    assert "`/avalon new` in a text channel" in await refusal(voice)
    failing = await club.lobby(people=lobby.people)
    club.env.inject_error("POST", f"/channels/{failing.channel.id}/threads", status=503, times=1)
    assert "nothing has changed" in await refusal(failing)
    await failing.set("evil", "morgana", "mordred", "oberon")
    offer = await failing.click(failing.host, "Start")
    assert ("⛔" in text(offer), "Start 2 tables" in labels(offer)) == (True, False)


async def test_whoever_is_back_first_cannot_end_the_night_and_hosts_only_until_its_organiser_returns(club):
    lobby = await crowd(club, 11)
    own = next(table for table in await start(lobby) if lobby.host in table.people)
    await own.finish()
    loser = next(person for person in own.people if person is not lobby.host)
    await own.click(loser, "Again")
    assert "began this game night" in text(await lobby.slash(loser, "end"))
    await club.restart()
    await own.click(lobby.host, "Again")
    assert "P0 starts the next round" in text(lobby.live)


async def test_every_way_to_ask_for_the_next_game_at_a_nights_table_joins_the_night(club):
    lobby = await crowd(club, 11)
    first, second = await start(lobby)
    await first.finish()
    assert "next round" in text(await first.slash(first.host, "new"))
    assert "next round" in text(await second.more(club.member("Zed"), "Save me a seat in the next game"))
    assert len((await lobby.stored()).seats) == 2


async def test_a_long_round_neither_drops_whoever_sat_out_nor_closes_the_night(club):
    lobby = await crowd(club, 12)
    (table,) = await start(lobby, size=8)
    await club.env.advance_time(1.5 * HOUR)
    await table.finish()
    await again(table)
    (table,) = await start(lobby)
    assert set(lobby.people[8:]) < set(table.people)
    await club.env.advance_time(7 * HOUR)
    assert not (await lobby.stored()).over
