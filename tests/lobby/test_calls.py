"""Too few for a table: the call list, and planned games."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import discord
import pytest

from tests.clock import DAY, HOUR, MINUTE
from tests.club import NAMES, Party, labels, text


async def sign_up(table, person, label="Call me any day"):
    return text(await table.click(person, label, await table.slash(person, "call")))


async def call(table):
    before, said = len(table.posts), text(await table.click(table.host, "Call players"))
    return table.pinged() if len(table.posts) > before else said


async def test_a_short_lobby_calls_only_those_who_asked_can_see_it_and_are_free(club):
    asked, blind, busy, _ = (club.member(name) for name in ("Asked", "Blind", "Busy", "Other"))
    channel = club.channel(overwrites={blind: discord.PermissionOverwrite(view_channel=False)})
    elsewhere, table = await club.lobby(people=[busy]), await club.lobby(2, channel=channel)
    for person in (asked, blind, busy):
        assert "until you say otherwise" in await sign_up(elsewhere, person)
    assert "Call players" not in labels(table.live)
    await table.click(club.member("Cy"), "Join")
    await table.setting("Turn pings off")
    assert "no seat" in text(await table.click(asked, "Call players"))
    assert await call(table) == {asked.id}
    notice = table.posts[-1]
    assert ("needs 2 more players" in text(notice), notice.flags.suppress_notifications) == (True, False)

    await club.restart()
    assert "Nobody on the call list" in await call(table)
    await club.env.advance_time(2 * HOUR)
    assert await call(table) == {asked.id}
    assert "not on this server’s call list" in text(await table.click(asked, "Stop calling me", notice))
    await club.env.advance_time(2 * HOUR)
    assert "Nobody on the call list" in await call(table)
    assert "You have a seat" in text(await table.click(asked, "Join", notice))


async def test_tonight_ends_and_an_erasure_leaves_the_list(club):
    table, zed, yan = await club.lobby(4, pace="slow"), club.member("Zed"), club.member("Yan")
    await table.click(zed, "Call me tonight", await table.click(zed, "Call me for games"))
    await sign_up(table, yan)
    await table.click(yan, "Erase me", await table.slash(yan, "forget"))
    await club.env.advance_time(9 * HOUR)
    assert "Nobody on the call list" in await call(table)


class Planned(Party):
    async def plan(self, person=None):
        return text(await self.slash(person or self.host, "plan", event="friday"))

    def change(self, **changes):
        self.club.env.backend.edit_scheduled_event(self.club.guild.id, self.event.id, changes)

    async def move(self, seconds):
        self.change(scheduled_start_time=(self.club.env.now() + timedelta(seconds=seconds)).isoformat())
        await self.club.env.settle()

    @property
    def begun(self):
        return self.story.count("planned game")


@pytest.fixture
async def planned(club):
    table = Planned(
        club, club.channel(), [club.member("Host", manage_events=True), *map(club.member, NAMES[:3])]
    )
    start = (club.env.now() + timedelta(hours=1)).isoformat()
    voice = club.guild.create_voice_channel("talk")
    table.event = club.guild.create_scheduled_event("Friday night", start_time=start, channel=voice)
    for person in table.people[1:3]:
        await person.subscribe_event(table.event)
    assert "I open a lobby here" in await table.plan()
    return table


async def test_at_its_time_a_lobby_opens_once_and_pings_those_interested(club, planned):
    await club.restart()
    await club.env.advance_time(59 * MINUTE)
    assert not planned.posts
    await club.env.advance_time(2 * MINUTE)
    notice = next(post for post in planned.posts if "planned game" in text(post))
    assert {user.id for user in notice.mentions} == {person.id for person in planned.people[1:3]}
    assert planned.host.mention in text(planned.live)
    assert "You have a seat" in text(await planned.click(planned.people[1], "Join", notice))
    await club.restart()
    await club.env.advance_time(HOUR)
    assert planned.begun == 1


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_moved_event_is_followed(club, planned, while_down):
    if while_down:
        await club.stop()
    await planned.move(10 * MINUTE)
    if while_down:
        await club.restart()
    await club.env.advance_time(11 * MINUTE)
    await club.env.advance_time(HOUR)
    assert planned.begun == 1


@pytest.mark.parametrize("how", ["cancelled", "deleted", "untied", "put off"])
async def test_no_lobby_opens_for_an_event_that_is_off(club, planned, how):
    if how == "cancelled":
        planned.change(status=4)
    elif how == "deleted":
        club.env.backend.delete_scheduled_event(club.guild.id, planned.event.id)
    elif how == "untied":
        await planned.click(planned.host, "Open no lobby", await planned.slash(planned.host, "plan"))
    else:
        await planned.move(DAY)
    await club.env.advance_time(2 * HOUR)
    assert not planned.posts
    with closing(sqlite3.connect("avalon.db")) as db:
        assert len(db.execute("SELECT * FROM plans").fetchall()) == (how == "put off")


async def test_each_date_of_a_repeating_event_has_its_lobby(club, planned):
    await club.env.advance_time(HOUR + MINUTE)
    await planned.click(planned.host, "Leave")
    await planned.move(DAY)
    await club.env.advance_time(DAY + MINUTE)
    assert planned.begun == 2


async def test_a_game_that_is_running_at_that_time_is_told_instead(club, planned):
    game = await club.game(channel=planned.channel)
    await club.env.advance_time(HOUR + MINUTE)
    assert "a game is running here already" in text(planned.posts[-1])
    await game.click(planned.people[1], "Save me a seat in the next game", planned.posts[-1])
    assert [member.name for member in (await game.stored()).waiting] == ["Ann"]


async def test_discord_not_answering_only_delays_it_and_an_erased_planner_hosts_nothing(club, planned):
    await planned.click(planned.host, "Erase me", await planned.slash(planned.host, "forget"))
    club.env.inject_error("GET", f"/guilds/{club.guild.id}/scheduled-events/*", status=503, times=1)
    await club.env.advance_time(HOUR + 3 * MINUTE)
    assert planned.begun == 1
    await planned.click(planned.people[2], "Join")
    assert "Bob (host)" in text(planned.live)


async def test_a_missing_permission_is_named(club, planned):
    assert "**Manage Events**" in await planned.plan(planned.people[1])
    club.env.inject_error("GET", f"/guilds/{club.guild.id}/scheduled-events/*", status=403, times=1)
    assert "**View Channel**" in await planned.plan()
    assert "no such event" in text(await planned.slash(planned.host, "plan", event="monday"))


async def test_somebody_who_left_and_then_asked_to_be_called_is_called_once_discord_answers(club):
    table = await club.lobby(5)
    await table.click(gone := table.people[4], "Leave")
    await sign_up(table, gone)
    club.env.inject_error("GET", f"/guilds/{club.guild.id}/members/*", status=503, times=1)
    assert "Nobody on the call list" not in await call(table)
    assert await call(table) == {gone.id}


async def test_those_interested_are_pinged_once_though_discord_fails_and_the_event_is_put_off(club, planned):
    club.env.inject_error("GET", f"/guilds/{club.guild.id}/members/*", status=503, times=2)
    await club.env.advance_time(HOUR + 3 * MINUTE)
    await planned.move(5 * MINUTE)
    await club.env.advance_time(6 * MINUTE)
    assert (planned.begun, planned.people[1].mention in planned.story) == (1, True)


async def test_a_plan_goes_with_its_channel(club, planned):
    club.env.backend.delete_channel(planned.channel.id)
    await club.env.settle()
    with closing(sqlite3.connect("avalon.db")) as db:
        assert not db.execute("SELECT * FROM plans").fetchall()
