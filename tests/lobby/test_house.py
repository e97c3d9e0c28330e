"""A group's own way: named set-ups, house rules, and games over days."""

from random import Random

import discord
import pytest
from msgspec.structs import replace

from bot.engine.dealing import advice, refusals
from bot.engine.levels import LEVELS
from bot.engine.presets import PRESETS, Choice
from bot.model.lobby.settings import MOST_SETUPS, ROOMS, key_of
from bot.model.seats.clock import PACES
from bot.tables.seats.clocks import HOUR, MINUTE
from tests.club import NAMES, Party, labels, menu, private_answer, text
from tests.scenario import Scenario, position
from tests.seats.test_deadlines import wait


async def save(table, name, players, person=None):
    page = await table.setting("Named set-ups", person)
    picks = {} if (await table.stored()).choice.sizes else {"picks": str(players)}
    said = await table.fill_in(person or table.host, "Save this set-up", page, name=name, **picks)
    return (
        await table.click(person or table.host, "Replace it", said) if "Replace it" in labels(said) else said
    )


async def delete(table, name, person):
    question = await table.select(person, [key_of(name)], await table.setting("Named set-ups", person))
    return await table.click(person, "Delete it", question)


@pytest.mark.parametrize("seed", range(12))
async def test_a_saved_set_up_opens_as_the_lobby_that_it_was_saved_from_and_so_does_its_copy(club, seed):
    rng = Random(seed)
    first = await club.lobby(
        rng.choice([1, 7]), preset=rng.choice(["big_box", *PRESETS]), pace=rng.choice(PACES)
    )
    await first.set("level", rng.choice(LEVELS))
    for label in rng.sample(["Make it unrated", "Turn pings off"], rng.randrange(3)):
        await first.setting(label)
    if rng.random() < 0.5:
        await first.select(first.host, ["no_fifth_vote"], await first.setting("House rules"), ":house")
    await first.set("room", rng.choice(ROOMS))
    before = await first.stored()
    await save(first, "One", before.head_count)
    await club.env.advance_time(30)
    await first.set("preset", "beginner")
    await save(first, "One", 10)
    await save(first, "Copy", 5)
    for name in ("One", "Copy"):
        opened = await (await club.lobby(len(first.people), setup=name)).stored()
        assert opened.planned_setup() == before.planned_setup()
        assert replace(opened.settings, choice=None) == replace(before.settings, choice=None)
        assert opened.choice.at(10).preset == "beginner"


async def test_replacing_or_deleting_a_set_up_asks_first(club):
    table = await club.lobby(1)
    page = await save(table, "Ours", 5)
    await table.set("preset", "beginner")
    question = await table.fill_in(table.host, "Save this set-up", page, name="OURS", picks="7")
    assert "Its characters for 5 players stay" in text(question)
    page = await table.click(table.host, "Cancel", question)
    page = await table.click(table.host, "Cancel", await table.select(table.host, [key_of("ours")], page))
    assert "**Ours** · Saved for 5 players" in text(page)


async def test_a_named_set_up_differs_by_head_count_and_is_offered_by_new(club):
    first = await club.lobby(1, preset="beginner", pace="timed")
    await first.setting("Make it unrated")
    assert "Saved as **Fri\\*day**" in text(await save(first, " Fri*day ", 5))
    await first.set("evil", "mordred", "morgana", "oberon")
    assert "Evil has 2 seats at 6 players" in text(await save(first, "fri*DAY", 6))
    assert "Saved for 5 and 7 players" in text(await save(first, "Fri*day", 7))
    await club.restart()

    zed, channel = club.member("Zed"), club.channel()
    assert [each["value"] for each in await zed.autocomplete(channel, "avalon new", "setup", "FRI")] == [
        "Fri*day"
    ]
    table = await club.lobby(6, channel=channel, setup="FRI*DAY")
    assert all(
        part in text(table.live) for part in ("**Fri\\*day** for 6", "Timed", "Unrated", "Assassin, Minion")
    )
    for person in (zed, club.member("Yan")):
        await table.click(person, "Join")
        assert "Mordred, Morgana, Oberon" in text(table.live)
    await table.set("preset", "standard")
    await table.set("preset", f"saved:{key_of('fri*day')}")
    await table.start()
    assert "oberon" in (await table.state()).deal.characters


async def test_only_its_saver_or_a_moderator_changes_a_set_up(club):
    local = club.member("Local")
    own = club.channel(overwrites={local: discord.PermissionOverwrite(manage_messages=True)})
    ours, theirs = await club.lobby(1), await club.lobby(people=[local], channel=own)
    await save(ours, "Ours", 5)
    assert "first saved" in text(await save(theirs, "ours", 7))
    assert "first saved" in text(await delete(theirs, "ours", theirs.host))
    assert "visible character" in text(await save(theirs, "\u200b", 5))
    moderator = club.member("Mod", manage_messages=True)
    await delete(theirs, "ours", moderator)
    assert "**Ours**" in text(ours.live)
    elsewhere = Party(club, club.channel(), [moderator])
    assert "no set-up of that name" in text(await elsewhere.slash(moderator, "new", setup="Ours"))
    assert "not both" in text(await elsewhere.slash(moderator, "new", setup="Ours", preset="beginner"))


async def test_a_servers_set_ups_stop_where_the_menu_is_still_whole(club):
    table = await club.lobby(1)
    for number in range(MOST_SETUPS):
        await save(table, f"{number}".ljust(32, "ﬃ"), 5)
        await club.env.advance_time(10)
    assert "my limit" in text(await save(table, "One more", 5))
    assert MOST_SETUPS < len(menu(await table.click(table.host, "Settings"), ":preset")["options"]) <= 25


@pytest.mark.parametrize(
    ("players", "added"),
    [(5, ""), (6, ""), (7, "mordred"), (8, "mordred lady"), (9, "mordred lady"), (10, "mordred lady oberon")],
)
def test_the_growing_preset_adds_to_the_standard_one(players, added):
    growing, standard = (Choice(preset).setup(players, 0) for preset in ("growing", "standard"))
    assert {*growing.cast, *growing.options} - set(standard.cast) == set(added.split())
    assert set(standard.cast) - {"servant", "minion"} == {"merlin", "percival", "morgana", "assassin"}
    assert not refusals(growing) + advice(growing)


@pytest.mark.parametrize("preset", ["beginner", "extended"])
async def test_the_fifth_proposal_goes_without_a_vote_under_any_preset(club, preset):
    table = await club.lobby()
    assert "House rule" not in text(table.live)
    await table.select(table.host, ["no_fifth_vote"], await table.setting("House rules"), ":house")
    await table.set("options", "excalibur")
    await table.set("preset", preset)
    assert "**House rule**: No fifth vote" in text(table.live)
    await table.start()
    for _ in range(4):
        await table.propose()
        await table.vote("reject")
    await table.propose()
    assert labels(table.live)[:2] == ["Success", "Fail"]


@pytest.mark.parametrize(
    ("pace", "name", "length", "shown", "seconds", "added"),
    [
        ("timed", "discussed", 10, "10 min to talk, 2 min otherwise", 10 * MINUTE, "5 minutes"),
        ("slow", "slow", 12, "12 hours a move", 12 * HOUR, "6 hours"),
        ("slow", "slow", 48, "48 hours a move", 48 * HOUR, "24 hours"),
    ],
)
async def test_the_clock_and_added_time_follow_the_house_rules(
    club, pace, name, length, shown, seconds, added
):
    table = await club.lobby(pace=pace)
    await table.select(table.host, [length], await table.setting("House rules"), f":{name}")
    assert shown in text(table.live)
    await table.start()
    now = club.env.now().timestamp()
    assert (await table.stored()).clock.due == pytest.approx(now + seconds, abs=30)
    await table.more(table.host, f"Add {added}")
    assert f"Ann added {added}" in table.story
    assert (await table.stored()).clock.due == pytest.approx(now + 1.5 * seconds, abs=30)


async def test_other_moves_have_a_length_of_their_own(club):
    table = await club.lobby(pace="timed")
    await table.select(table.host, [5], await table.setting("House rules"), ":other")
    await table.start(Scenario().send(0, 1).state)
    assert (await table.stored()).clock.due == pytest.approx(club.env.now().timestamp() + 5 * MINUTE, abs=30)


def reminders(table):
    return [sum("Reminder" in text(dm) for dm in table.dms(person)) for person in table.people]


async def test_a_slow_games_reminder_comes_by_dm_once_to_whoever_is_late(club):
    table = await club.game_at(Scenario().propose().state, pace="slow")
    await table.slash(table.people[4], "prefs", dms="role")
    for seat in (0, 1):
        await table.move(seat, "approve")
    await wait(club, 17 * HOUR, step=9 * HOUR)
    assert reminders(table) == [0] * 5
    await wait(club, 2 * HOUR, step=HOUR)
    await club.restart()
    assert reminders(table) == [0, 0, 1, 1, 0]


async def test_a_reminder_does_not_show_who_has_played_their_card(club):
    table = await club.game_at(Scenario().send(0, 3).do(0, "card", "success").state, pace="slow")
    await wait(club, 19 * HOUR, step=10 * HOUR)
    assert reminders(table) == [1, 0, 0, 1, 0]
    assert text(table.dms(table.people[0])[-1]) == text(table.dms(table.people[3])[-1])


async def test_games_lists_a_persons_tables_with_their_move_first(club):
    people = [club.member(name) for name in NAMES[:5]]
    bob = people[1]

    async def listed():
        return text(private_answer(await bob.user.slash("avalon games"))).splitlines()[1:]

    assert "no seat" in (await listed())[0]
    lobby = await club.lobby(people=people)
    others = await club.game_at(Scenario(leader=0).state, people=people)
    own = await club.game_at(Scenario().propose().state, people=people, pace="slow")
    await club.game()
    move, waiting, open_lobby = await listed()
    assert f"**Your move** in {own.channel.mention}" in move
    assert "⏰ <t:" in move
    assert f"Waiting for others in {others.channel.mention}" in waiting
    assert lobby.channel.mention in open_lobby
    await own.move(1, "approve")
    await others.more(bob, "Leave the game")
    assert [line[0] for line in await listed()] == ["⏳", "🏰"]


async def test_games_does_not_show_whose_a_secret_move_is(club):
    table = await club.game_at(position("redeem"))
    assert len({text(await table.slash(person, "games")) for person in table.people}) == 1
