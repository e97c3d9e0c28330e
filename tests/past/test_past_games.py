import sqlite3
from contextlib import closing
from pathlib import Path

import discord

from tests.club import labels, menu, pictures, text
from tests.scenario import FIVE, Scenario


async def finished(club, people=None, **options):
    table = await club.game(people=people, **options)
    await table.play_to("assassin_hit")
    return table


async def test_the_debrief_tells_what_really_happened(club):
    game = Scenario(FIVE, "lady").succeed().quest({3: "fail"}).do(4, "lady", 2)
    game.do(4, "claim", 2, "evil").do(1, "claim", 3, "good").do(0, "claim", 4, "evil").reject(5)
    table = await club.game_at(game.state)
    first = await table.click(club.member("Zed"), "Debrief")
    assert len(pictures(first)) == 2
    assert all(picture["description"] for picture in pictures(first))
    assert "**Quest 2 failed**\n> Success: Ann, Bob\n> **Fail**: Di" in text(first)
    claims = await table.click(table.host, "Talk ▶", await table.click(table.host, "Debrief"))
    for line in ("Lies\n🤥 Ed says that Cy is **Evil**", "Di is **Good**. An honest mistake", "✅ Ann says"):
        assert line in text(claims)
    secrets = await table.click(table.host, "Secrets ▶", claims)
    assert "**Ann** · Merlin\n> You see as Evil: **Di and Ed**" in text(secrets)
    record = await table.click(table.host, "Record", await table.click(table.host, "◀ Quests", secrets))
    assert "**Evil won by five rejections**\n-# 🎉 Di and Ed" in text(record)
    assert "Who played what" in text(await table.click(table.host, "Debrief", record))


async def test_stats_and_the_leaderboard_count_for_whoever_began_in_the_seat(club):
    table = await club.game()
    merlin, assassin, servant = [await table.playing(key) for key in ("merlin", "assassin", "servant")]
    names = (await table.stored()).names_of_players()
    for _ in range(3):
        await table.quest()
    await table.more(servant, "Leave the game")
    zed = club.member("Zed")
    await table.more(zed, f"Take the seat: {names[servant.id]}")
    await table.move(table.seats.index(assassin), table.seats.index(merlin))

    own = text(await table.slash(assassin, "stats"))
    assert all(words in own for words in ("**Evil**: won 1 of 1", "Assassin: won 1 of 1", "dagger: 1 of 1"))
    assert "as Merlin: 0 of 1" in text(await table.slash(zed, "stats", player=merlin))
    assert "won 0 of 1" in text(await table.slash(servant, "stats"))
    assert "No finished game" in text(await table.slash(zed, "stats"))
    assert "**1049**" in text(await table.slash(assassin, "leaderboard"))
    assert "**967**" in text(await table.slash(servant, "leaderboard"))
    assert f"{names[servant.id]}\u00a0**967**\u00a0(−33)" in text(table.live)
    assert "Your rating" not in text(await table.slash(zed, "leaderboard"))


async def test_a_game_with_a_computer_is_not_rated(club):
    table = await club.lobby(4)
    await table.click(table.host, "Fill with computers and start", await table.click(table.host, "Start"))
    assert not (await table.stored()).rated
    assert (await (await club.game()).stored()).rated


async def test_history_is_paged_and_shows_only_what_the_asker_played_or_can_see(club):
    open_table = await finished(club)
    for _ in range(3):
        await finished(club, open_table.people, channel=open_table.channel)
    insiders = [club.member(name) for name in "VWXYZ"]
    visible = dict.fromkeys((*insiders, club.env.bot.user), discord.PermissionOverwrite(view_channel=True))
    hidden = club.channel(
        overwrites={club.guild.default_role: discord.PermissionOverwrite(view_channel=False), **visible}
    )
    await club.env.advance_time(60)
    secret = await finished(club, insiders, channel=hidden)

    outsiders = await open_table.slash(open_table.host, "history")
    assert hidden.mention not in text(outsiders)
    assert labels(outsiders) == []
    theirs = await open_table.slash(insiders[0], "history")
    assert menu(theirs)["options"][0]["value"] == f"{secret.id:x}"
    assert "5. **Evil won" in text(await open_table.click(insiders[0], "◀ Older games", theirs))
    debrief = await open_table.select(
        insiders[0], [f"{secret.id:x}"], await open_table.slash(insiders[0], "history")
    )
    assert (await open_table.click(insiders[0], "Export", debrief)).attachments[0].filename.endswith(".json")


async def test_forget_erases_a_person_everywhere_and_keeps_games_whole(club):
    gone = club.member("Forgetmenot")
    others = [club.member(name) for name in "WXYZ"]
    past = await finished(club, [gone, *others])
    running, lobby = await club.game(people=[gone, *others]), await club.lobby(people=[gone, others[0]])
    await past.slash(gone, "prefs", dms="all")
    await past.click(gone, "Erase me", await past.slash(gone, "forget"))

    assert not [name for name in ("avalon.db", "avalon.db-wal") if b"Forgetmenot" in Path(name).read_bytes()]
    with closing(sqlite3.connect("avalon.db")) as db:
        everything = "\n".join(db.iterdump())
    assert str(others[0].id) in everything
    assert str(gone.id) not in everything
    assert "Forgetmenot" not in everything
    assert len((await running.stored()).people) == 4
    assert "W (host)" in text(lobby.live)
    assert "of 1" in text(await past.slash(others[0], "stats"))
    assert "Who played what" in text(await past.click(others[0], "Debrief"))
