"""Avatars, from simcord's own store: it replaces the client through which the bot fetches them."""

import asyncio
import io

import discord
import pytest
from PIL import Image

from bot.delivery import avatars
from bot.delivery.avatars import AVATARS
from rig.cdn import avatar
from tests.club import NAMES, controls, pictures, text
from tests.scenario import Scenario

PINK, LIME = (255, 0, 255), (0, 255, 0)


@pytest.fixture
def fetched(club, monkeypatch):
    http, urls = club.env.bot.http, []
    assert type(http).__module__.startswith("simcord")
    fetch = http.get_from_cdn
    monkeypatch.setattr(http, "get_from_cdn", lambda url: urls.append(url) or fetch(url))
    return urls


def upload(club, path, colour):
    data = io.BytesIO()
    Image.new("RGB", (64, 64), colour).save(data, "PNG")
    club.env.backend.cdn._blobs[f"{discord.Asset.BASE}/{path}.png?size=64"] = data.getvalue()


def member(club, name, on_server=None):
    person = club.guild.add_member(club.env.create_user(name, avatar="own"), avatar=on_server)
    upload(club, f"avatars/{person.id}/own", PINK)
    upload(club, f"guilds/{club.guild.id}/users/{person.id}/avatars/{on_server}", LIME)
    return person


async def portraits_in(message, colour):
    image = Image.open(io.BytesIO(await message.attachments[0].read()))
    near = sum(count for count, pixel in image.getcolors(10**6) if max(map(distance, pixel, colour)) < 40)
    return round(near / 1700)


def distance(one, other):
    return abs(one - other)


async def test_avatars_are_fetched_once_drawn_and_forgotten(club, fetched):
    people = [
        member(club, "Ann"),
        member(club, "Bob", "here"),
        member(club, "Cy"),
        *map(club.member, NAMES[3:5]),
    ]
    table = await club.game(people=people)
    await table.propose()
    assert [await portraits_in(table.live, colour) for colour in (PINK, LIME)] == [2, 1]
    await table.vote("reject")
    assert sum("/avatars/" in url for url in fetched) == 3

    question = await table.slash(people[1], "forget")
    await table.click(people[1], message=question, custom_id=controls(question)[0]["custom_id"])
    assert {user for _, user in AVATARS} == {people[0].id, people[2].id}


async def test_an_avatar_s_arrival_uploads_nothing_and_shows_on_the_next_board(club, fetched):
    table = await club.game(people=[member(club, name) for name in NAMES[:5]])
    AVATARS.clear()  # as after a restart
    await table.propose()
    ballot = table.live
    assert await portraits_in(ballot, PINK) <= 1
    for seat in range(4):
        await table.move(seat, "approve")
    assert [file.id for file in table.live.attachments] == [ballot.attachments[0].id]
    await table.move(4, "approve")
    assert await portraits_in(table.live, PINK) >= 4


async def test_an_avatar_does_not_show_who_clicked_in_secret(club, fetched):
    people = [member(club, name) for name in NAMES[:5]]
    table = await club.game_at(Scenario().succeed(3).state, people=people)
    assert (await table.form(people[3], "Suggest")).modal
    await table.slash(club.member("Zed"), "status")
    assert await portraits_in(table.live, PINK) == 0


async def test_the_cache_drops_whoever_was_quiet_for_longest(club, fetched, monkeypatch):
    monkeypatch.setattr(avatars, "_MOST_KEPT", 2)
    ann, bob, cy = (member(club, name) for name in NAMES[:3])
    channel = club.channel()
    for person in (ann, bob, ann, cy):
        await person.slash(channel, "avalon help")
    assert {user for _, user in AVATARS} == {ann.id, cy.id}


async def test_a_role_s_picture_comes_by_an_edit_and_the_ending_has_one(club):
    table = await club.game()
    for person in table.people:
        (dm,) = table.dms(person)
        (post,) = club.calls("POST", f"/channels/{dm.channel.id}/messages")
        assert not post.json.get("attachments")
        assert [file.filename for file in dm.attachments] == ["role.jpg"]
        assert pictures(dm)[0]["description"].partition(".")[0] in text(dm)
    assert pictures(await table.click(table.host, "My role"))
    await club.restart()
    assert len(club.calls("PATCH", f"/channels/{dm.channel.id}/messages")) == 1
    await table.play_to("three_fails")
    assert pictures(table.live)[0]["description"].startswith("Evil wins.")


async def test_a_refused_role_picture_holds_up_no_prompt(club):
    table = await club.lobby()
    for person in table.people:
        path = f"/channels/{person.user.dm_channel.id}/messages/*"
        club.env.inject_error("PATCH", path, status=403, code=400001, times=None)
    await table.start()
    await table.propose()
    await table.vote()
    role, prompt = table.dms(table.seats[(await table.state()).team[0]])
    assert not role.attachments and prompt.components


@pytest.mark.parametrize("fault", ["slow", "huge"])
async def test_an_avatar_that_is_too_slow_or_too_large_is_left_out(club, monkeypatch, fault):
    async def fetch(url):
        if fault == "slow":
            await asyncio.sleep(60)
        return avatar(0) + bytes(100_000 * (fault == "huge"))

    monkeypatch.setattr(club.env.bot.http, "get_from_cdn", fetch)
    await member(club, "Ann").slash(club.channel(), "avalon help")
    await club.env.advance_time(120)
    assert not AVATARS
