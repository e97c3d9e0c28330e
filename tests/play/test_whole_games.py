import pytest

from tests.club import controls, pictures, text

ENDINGS = {
    "three_successes": ("Good wins", "Three quests succeeded"),
    "assassin_missed": ("Good wins", "The dagger missed"),
    "assassin_hit": ("Evil wins", "The dagger found its mark"),
    "three_fails": ("Evil wins", "Three quests failed"),
    "five_rejections": ("Evil wins", "Five teams in a row"),
}


@pytest.mark.parametrize(("players", "reason"), list(zip((7, 5, 7, 10, 5), ENDINGS, strict=True)))
async def test_every_ending_is_told_once_and_frees_the_channel(club, players, reason):
    table = await club.game(players, preset="no_merlin" if reason == "three_successes" else "standard")
    await table.play_to(reason)

    stored, ending = await table.stored(), text(table.live)
    assert stored.game.outcome.reason == reason
    assert all(words in ending for words in ENDINGS[reason])
    winners = next(line for line in ending.splitlines() if "Winners" in line)
    for number, seat in enumerate(stored.seats):
        assert (
            f"{seat.name}: {stored.game.deal.characters[number].title()}"
            in pictures(table.live)[0]["description"]
        )
        assert (seat.name in winners) == (number in stored.game.outcome.winners)
    assert table.story.count(" wins") == 1
    for quest, result in enumerate(stored.game.results, 1):
        assert table.story.count(f"Quest {quest} {'failed' if result == 'fail' else 'succeeded'}") == 1
    assert [post.id for post in table.posts if controls(post)] == [table.live.id]
    assert "lobby is open" in text(await table.slash(table.host, "new"))


async def test_a_restart_after_every_click_loses_nothing(club):
    table = await club.lobby(1)
    table.after_click = club.restart
    for name in ("Bob", "Cy", "Di", "Ed"):
        table.people.append(club.member(name))
        await table.click(table.people[-1], "Join")
    await table.start()
    await table.play_to("assassin_hit")

    assert "Evil wins" in text(table.live)
    assert len(table.posts) == 1 + 3 * 3 + 2
    assert all(sum("You are:" in text(dm) for dm in table.dms(person)) == 1 for person in table.people)


async def test_closed_dms_hold_nothing_up_and_are_mentioned_once(club):
    table = await club.lobby()
    for person in table.people:
        club.close_dms(person)
    await table.start()
    (notice,) = [post for post in table.posts if "can’t send you DMs" in text(post)]
    assert all(person.mention in text(notice) for person in table.people)
    assert "You are: Merlin" in text(await table.click(await table.playing("merlin"), "My role", notice))

    await club.restart()
    await table.play_to("assassin_missed")
    assert "Good wins" in text(table.live)
    assert table.story.count("can’t send you DMs") == 1
    assert not any(table.dms(person) for person in table.people)


async def test_two_games_share_a_player(club):
    first = await club.game()
    second = await club.game(people=[first.host, *(club.member(name) for name in "WXYZ")])
    for _ in range(3):
        await first.quest("fail")
        await second.quest("success")

    assert "Evil wins" in text(first.live)
    assert "assassination" in text(second.live)
    roles = [text(dm) for dm in first.dms(first.host) if "You are:" in text(dm)]
    assert [role.split()[0] for role in roles] == [first.channel.mention, second.channel.mention]


async def test_a_round_posts_three_messages_and_pings_only_who_must_act(club):
    table = await club.game()
    since = len(club.env.http_requests)
    await table.propose()
    team = (await table.state()).team
    await table.vote()
    for seat in team:
        await table.move(seat, "success")

    posts = club.calls("POST", f"/channels/{table.channel.id}/messages", since)
    pinged = [{int(user) for user in post.json["allowed_mentions"]["users"]} for post in posts]
    expected = [table.seats, [table.seats[seat] for seat in team], [await table.leader()]]
    assert pinged == [{person.id for person in people} for people in expected]


async def test_buttons_work_days_later(club):
    table = await club.game()
    await table.propose()
    await table.move(0, "approve")
    await club.env.advance_time(3 * 24 * 3600)
    await table.vote()
    assert "approved 5–0" in table.story
