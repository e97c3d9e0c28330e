"""Ratings, seasons, voids, and what is posted of them."""

import csv
import gzip
import io
import json
import re
import sqlite3
from collections import Counter
from contextlib import closing
from random import Random

import discord
import pytest
from openskill.models import PlackettLuce
from simcord.actors import _component_interaction

from bot.engine.record import play_record, read_record
from tests.club import NAMES, Party, labels, menu, pictures, private_answer, text


async def play(club, people, channel=None, winner="evil", casual=False):
    await club.env.advance_time(60)
    table = await club.lobby(people=people, channel=channel)
    if casual:
        await table.setting("Make it unrated")
    await table.start()
    await table.finish(winner)
    table.ending = table.live
    return table


async def recount(tables):
    """By name, the ratings that these games give. It shares no code with the bot's."""
    model, skills, games, wins = PlackettLuce(), {}, Counter(), Counter()
    for table in tables:
        stored = await table.stored()
        names = [seat.name for seat in stored.seats]
        won = [name for seat, name in enumerate(names) if seat in stored.game.outcome.winners]
        teams = won, [name for name in names if name not in won]
        size = max(map(len, teams))
        padded = [
            [skills.get(name) or model.rating() for name in (*team, *[None] * size)[:size]] for team in teams
        ]
        for team, rated in zip(teams, model.rate(padded), strict=True):
            skills |= dict(zip(team, rated, strict=False))
        games.update(names)
        wins.update(won)
    return {name: (round(1000 + 25 * skills[name].ordinal()), games[name], wins[name]) for name in skills}


async def exported(table, person, season=None):
    board = await table.slash(person, "leaderboard")
    if season:
        board = await table.select(person, [season], board)
    file, _ = (await table.click(person, "Export CSV", board)).attachments
    rows = csv.DictReader(io.StringIO((await file.read()).decode("utf-8-sig")))
    return {row["name"]: (int(row["rating"]), int(row["games"]), int(row["wins"])) for row in rows}


def places(message):
    return re.findall(r"^\d+\.\s\*\*(.+)\*\* · (\d+)", text(message), re.M)


async def debrief(table, person):
    return await table.click(person, "Debrief", table.ending)


async def manage(table, person):
    return await table.click(person, "Manage", await table.slash(person, "leaderboard"))


@pytest.fixture
def people(club):
    return [club.member(name) for name in NAMES[:7]]


@pytest.fixture
def admin(club):
    return club.member("Admin", manage_guild=True)


@pytest.fixture
def moderator(club):
    return club.member("Mod", manage_messages=True)


async def test_a_season_of_twenty_games_with_a_void_and_a_restart(club, people, admin, moderator):
    rng, tables = Random(1), []
    earlier = await play(club, people[:5])
    await earlier.click(
        admin, "End the season", await earlier.click(admin, "End the season", await manage(earlier, admin))
    )
    await earlier.fill_in(admin, "Start a season", await manage(earlier, admin), name="Winter @everyone")
    assert "Admin started a new season: **Winter @\u200beveryone**" in text(earlier.posts[-1])
    for number in range(20):
        tables.append(
            await play(club, rng.sample(people, rng.choice([5, 6])), winner=rng.choice(["good", "evil"]))
        )
        if number == 11:
            assert await exported(earlier, admin) == await recount(tables)
            void = tables.pop(3)
            await void.click(moderator, "Void this game", await debrief(void, moderator))
            assert "Mod, a moderator, voided the game" in text(void.posts[-1])
        if number == 14:
            await club.restart()
    expected = await recount(tables)
    assert await exported(earlier, admin) == expected

    await earlier.click(
        admin, "End the season", await earlier.click(admin, "End the season", await manage(earlier, admin))
    )
    standings = sorted(
        ((name, str(own[0])) for name, own in expected.items()), key=lambda each: -int(each[1])
    )
    assert places(earlier.posts[-1]) == standings
    later = await play(club, people[:5])
    assert "Season 3" in text(await later.slash(admin, "leaderboard"))
    for season, games in enumerate(([earlier], tables, [later]), 1):
        assert await exported(later, admin, season) == await recount(games)
    assert f"of {expected['Ann'][1] + 2} (" in text(await later.slash(people[0], "stats"))


async def test_a_void_is_undone_after_a_restart(club, people, moderator):
    first, second = await play(club, people[:5]), await play(club, people[2:], winner="good")
    assert "Void this game" not in labels(await debrief(first, people[0]))
    await first.click(moderator, "Void this game", await debrief(first, moderator))
    await club.restart()
    assert await exported(first, moderator) == await recount([second])
    assert {change.before for change in (await second.stored()).rating_changes} == {1000}
    assert "No finished game" in text(await first.slash(people[0], "stats"))
    assert "(void)" in text(await first.slash(people[0], "history"))
    assert "in the past week" in text(await first.slash(people[0], "recap"))

    told = first.posts[-1]
    assert "Only a moderator" in text(await first.click(people[0], "Undo the void", told))
    await first.click(moderator, "Undo the void", told)
    assert "undid the void" in text(first.posts[-1])
    assert "done that already" in text(await first.click(moderator, "Undo the void", told))
    assert await exported(first, moderator) == await recount([first, second])
    assert "of 1" in text(await first.slash(people[0], "stats"))


async def test_a_channels_own_moderator_voids_only_its_games(club, people):
    local = club.member("Local")
    own = club.channel(overwrites={local: discord.PermissionOverwrite(manage_messages=True)})
    here, elsewhere = await play(club, people[:5], own), await play(club, people[:5])
    assert "Void this game" in labels(await debrief(here, local))
    other = await here.select(local, [f"{elsewhere.id:x}"], await here.slash(local, "history"))
    assert "Void this game" not in labels(other)
    assert "Manage" not in labels(await here.slash(local, "leaderboard"))


async def test_a_forget_reaches_everything_and_changes_nobody_elses_rating(club, people, admin, moderator):
    gone = club.member("Forgetmenot")
    ended = await play(club, [gone, *people[:4]])
    await ended.click(
        admin, "End the season", await ended.click(admin, "End the season", await manage(ended, admin))
    )
    tables = [await play(club, [gone, *people[n : n + 4]], winner=("good", "evil")[n % 2]) for n in range(4)]
    lobby = await club.lobby(people=[gone])
    await lobby.fill_in(
        gone, "Save this set-up", await lobby.setting("Named set-ups"), name="Ours", picks="5"
    )
    watched = await club.game(people=people[:5])
    await watched.fill_in(
        gone, "Guess who is who", await watched.click(gone, "More"), target="0", evil=["1", "2"]
    )
    await watched.more(gone, "Save me a seat in the next game")
    await ended.click(
        moderator, "Take off the leaderboard", await ended.slash(moderator, "stats", player=gone)
    )
    before = [await exported(ended, admin, season) for season in (1, 2)]
    without_first = await recount(tables[1:])
    await ended.click(gone, "Erase me", await ended.slash(gone, "forget"))

    with closing(sqlite3.connect("avalon.db")) as db:
        everything = "\n".join(db.iterdump())
    assert str(people[0].id) in everything
    assert str(gone.id) not in everything
    assert "Forgetmenot" not in everything
    del without_first["Forgetmenot"]
    assert [await exported(ended, admin, season) for season in (1, 2)] == before
    # Nor does a later recount treat them as a newcomer in each game.
    await tables[0].click(moderator, "Void this game", await debrief(tables[0], moderator))
    assert await exported(ended, admin) == without_first
    await tables[0].click(moderator, "Undo the void", tables[0].posts[-1])
    assert await exported(ended, admin) == before[1]


async def test_a_newcomer_is_listed_after_five_games_until_a_moderator_unlists_them(
    club, people, admin, moderator
):
    for games in range(1, 6):
        table = await play(club, people[:5])
        assert len(places(await table.slash(people[0], "leaderboard"))) == (5 if games == 5 else 0)
    assert labels(await manage(table, moderator)) == ["Export all games"]
    await table.select(moderator, [people[1].id], await manage(table, moderator), "unlist:0:1")
    assert "Mod, a moderator, took **Bob** off" in text(table.posts[-1])
    assert "Bob" not in dict(places(await table.slash(people[0], "leaderboard")))
    assert "Bob" not in await exported(table, admin)

    await table.click(
        admin, "End the season", await table.click(admin, "End the season", await manage(table, admin))
    )
    await play(club, people[:5])
    assert "took you off" in text(await table.slash(people[1], "leaderboard"))
    await table.select(moderator, [people[1].id], await manage(table, moderator), "unlist:0:0")
    assert "put **Bob** back" in text(table.posts[-1])
    assert "Bob" in await exported(table, admin)
    assert "**Spring**" in text(
        await table.fill_in(admin, "Name the season", await manage(table, admin), name="Spring")
    )
    assert [option["label"] for option in menu(await table.slash(admin, "leaderboard"))["options"]] == [
        "Spring",
        "Season 1",
    ]


async def test_a_lobby_says_whether_it_is_rated_and_stats_keep_computers_apart(club, people):
    casual = await play(club, people[:5], casual=True)
    assert "🏅" not in text(casual.live)
    assert "No rated game" in text(await casual.slash(people[0], "leaderboard"))
    table = await club.lobby(people=people[:4])
    assert "**Rated**" in text(table.live)
    await table.click(table.host, "Add computer")
    assert "**Unrated**, because computers play" in text(table.live)
    await table.start()
    await table.finish()
    await play(club, people[:5])
    among, with_computers = text(await table.slash(people[0], "stats")).split("### With computers")
    assert re.search(r"Among people\n\*\*All games\*\*: won \d of 2", among)
    assert re.search(r"All games\*\*: won \d of 1", with_computers)


async def test_stats_and_the_leaderboard_are_posted_without_their_controls(club, people):
    table = await play(club, people[:5])
    for command, options, shown in (
        ("stats", {}, "Stats for Ann"),
        ("leaderboard", {}, "Season 1"),
    ):
        await table.click(table.host, "Post to channel", await table.slash(table.host, command, **options))
        assert shown in text(table.posts[-1])
        assert text(table.posts[-1]).endswith("Posted by Ann")
        assert "Your rating" not in text(table.posts[-1])
        assert not labels(table.posts[-1])
    assert labels(await table.slash(table.host, "stats", player=people[1])) == []
    answers = [
        await table.click(table.host, "Post to channel", await table.slash(table.host, "stats"))
        for _ in range(5)
    ]
    assert ["half a minute" in text(answer) for answer in answers] == [False] * 4 + [True]


async def test_a_debrief_is_posted_only_to_those_who_could_see_its_game(club, people):
    allowed = dict.fromkeys((*people, club.env.bot.user), discord.PermissionOverwrite(view_channel=True))
    allowed[people[6]] = discord.PermissionOverwrite(view_channel=True, send_messages=False)
    hidden = club.channel(
        overwrites={club.guild.default_role: discord.PermissionOverwrite(view_channel=False), **allowed}
    )
    table, ann = await play(club, people[:5], hidden), people[0]
    assert "may not send" in text(
        await table.click(people[6], "Post to channel", await debrief(table, people[6]))
    )
    await table.click(ann, "Post to channel", await debrief(table, ann))
    assert "Who played what" in text(table.posts[-1])
    assert len(pictures(table.posts[-1])) == 2

    public = Party(club, club.channel(), people)
    shown = await public.select(ann, [f"{table.id:x}"], await public.slash(ann, "history"))
    assert "Post to channel" not in labels(shown)
    message = club.env.backend.get_message(public.channel.id, shown.id)
    forged = await _component_interaction(
        ann, message, {"custom_id": f"post:{table.id:x}:debrief:0", "component_type": 2}
    )
    assert "only where its game was played" in text(private_answer(forged))
    assert "in the past week" in text(await public.slash(ann, "recap"))
    assert public.posts == []


async def test_nothing_is_voided_where_it_cannot_be_told(club, people, moderator):
    table = await play(club, people[:5])
    mute = club.channel(overwrites={club.env.bot.user: discord.PermissionOverwrite(send_messages=False)})
    there = Party(club, mute, people)
    shown = await there.select(moderator, [f"{table.id:x}"], await there.slash(moderator, "history"))
    assert "**Send Messages**" in text(await there.click(moderator, "Void this game", shown))
    assert not (await table.stored()).voided
    club.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=503, times=None)
    assert "keep trying" in text(
        await table.click(moderator, "Void this game", await debrief(table, moderator))
    )
    await club.stop()
    club.env.backend.faults.clear()
    await club.restart()
    await club.env.advance_time(60)
    assert table.story.count("a moderator, voided the game") == 1


def put_ratings(club, rows):
    """Each is a member, a name and a skill. They have played five games of a season that is running."""
    with closing(sqlite3.connect("avalon.db")) as db, db:
        db.execute("INSERT INTO seasons VALUES (?, 1, 'Wnter', 0, NULL, 5, 0)", [club.guild.id])
        values = [(club.guild.id, n, member.id, name, mu) for n, (member, name, mu) in enumerate(rows)]
        columns = "guild_id, player, user_id, name, mu, season, sigma, games, wins"
        db.executemany(f"INSERT INTO ratings ({columns}) VALUES (?, ?, ?, ?, ?, 1, 5, 5, 5)", values)


async def test_the_list_shares_places_tells_names_apart_and_gives_everybody_theirs(club, admin):
    members = [club.member(f"New{n}") for n in range(22)]
    names = ["Wren", "wren", *(f"Old{n}" for n in range(2, 22))]
    put_ratings(club, zip(members, names, [40, 40.001, *range(39, 19, -1)], strict=True))
    table = Party(club, club.channel(), members)
    board = await table.slash(members[20], "leaderboard")
    assert re.findall(r"^(\d+)\.\u00a0", text(board), re.M)[:4] == ["1", "1", "3", "4"]
    assert all(f"#{str(member.id)[-4:]} {member.mention}" in text(board) for member in members[:2])
    assert "You are in place 21." in text(board)
    assert "**New2**" in text(await table.slash(members[2], "leaderboard"))

    files = (await table.click(members[20], "Export CSV", board)).attachments
    texts = [(await file.read()).decode("utf-8-sig").splitlines() for file in files]
    commas, semicolons = (list(csv.reader(t, delimiter=d)) for t, d in zip(texts, ",;", strict=True))
    assert commas == semicolons
    assert [row[0] for row in commas[:4]] == ["place", "1", "1", "3"]


async def test_a_season_warns_before_it_ends_with_nobody_and_can_be_renamed_afterwards(club, people, admin):
    table = await play(club, people[:5])
    question = await table.click(admin, "End the season", await manage(table, admin))
    assert "will list nobody" in text(question)
    await table.click(admin, "End the season", question)
    assert "Name the season" not in labels(await table.slash(people[0], "leaderboard"))
    await table.fill_in(admin, "Name the season", await table.slash(admin, "leaderboard"), name="Winter")
    assert "Leaderboard · Winter" in text(await table.slash(people[0], "leaderboard"))


async def test_a_moderator_exports_all_games_but_unrated_ones_in_hidden_channels(
    club, people, moderator, monkeypatch
):
    monkeypatch.setattr("bot.cogs.exports.GAMES_A_FILE", 2)
    hidden = club.channel(overwrites={moderator: discord.PermissionOverwrite(view_channel=False)})
    tables = [
        await play(club, people[:5], place, casual=casual) for place in (None, hidden) for casual in (0, 1)
    ]
    shown, lines = await manage(tables[0], moderator), []
    for label in ("Export all games", "Export older games"):
        shown = await tables[0].click(moderator, label, shown)
        lines += gzip.decompress(await shown.attachments[0].read()).decode().splitlines()
    assert labels(shown) == []
    for line, table in zip(lines, reversed(tables[:3]), strict=True):
        *_, end = play_record(read_record(line))
        stored, about = await table.stored(), json.loads(line)
        assert (end, about["id"], about["rated"]) == (stored.game, f"{table.id:x}", stored.rated)
        assert about["ended_at"].startswith(f"{club.env.now():%Y-%m}")
