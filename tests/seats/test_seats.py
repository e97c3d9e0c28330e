import pytest

from bot.engine.view import unanswered
from tests.club import controls, labels, parts, text
from tests.scenario import Scenario


@pytest.fixture
async def table(club):
    """At the first vote, waiting for Ann, who hosts and is Merlin."""
    game = Scenario(leader=1).propose()
    for seat in range(1, 5):
        game.do(seat, "vote", "reject")
    return await club.game_at(game.state)


def notice(table, words):
    return next(post for post in reversed(table.posts) if words in text(post))


async def test_a_majority_hands_on_a_seat_after_an_unanswered_nudge(club, table):
    ann, bob, cy, di, _ = table.people
    await table.more(bob, "Nudge who is late")
    assert f"{ann.mention}: the table is waiting" in table.story
    assert "Not so fast" in text(await table.more(cy, "Nudge who is late"))
    assert "Hand to a computer: Ann" not in labels(await table.click(bob, "More"))

    await club.env.advance_time(61)
    await table.more(bob, "Hand to a computer: Ann")
    await table.click(cy, "Agree", notice(table, "take over"))
    assert unanswered(await table.state()) == [0]
    await table.click(di, "Agree", notice(table, "take over"))
    assert (await table.state()).rejections == 1
    assert "Host: Bob" in text(await table.click(cy, "More"))

    await table.click(ann, "Take my seat back", notice(table, "now plays for"))
    assert (await table.stored()).people == [0, 1, 2, 3, 4]


async def test_a_moderator_needs_no_majority(club, table):
    moderator = club.member("Mod", manage_messages=True)
    await table.more(moderator, "Nudge who is late")
    await club.env.advance_time(61)
    await table.more(moderator, "Hand to a computer: Ann")
    assert "A computer now plays for" in table.story
    assert (await table.stored()).people == [1, 2, 3, 4]


async def test_a_stalled_secret_prompt_is_moved_on_without_a_name(club):
    table = await club.game_at(Scenario().send(1, 3).do(1, "card", "success").state)
    await table.more(table.host, "Nudge who is late")
    await club.env.advance_time(61)
    assert not [label for label in labels(await table.click(table.host, "More")) if "Di" in label]
    await table.more(table.host, "Let a computer make the missing moves")
    assert (await table.state()).quest == 2
    assert "🤖" not in table.story


async def test_a_spectator_takes_a_left_seat_with_a_catch_up_and_never_a_second(club, table):
    ann, bob, *_ = table.people
    zed = club.member("Zed")
    await table.more(ann, "Leave the game")
    assert "You are: Merlin" in text(await table.click(zed, "Take this seat", notice(table, "Ann left")))
    assert "You are: Merlin" in text(table.dms(zed)[0])
    assert "not playing" in text(await table.click(ann, "My role"))

    await table.more(bob, "Leave the game")
    await table.more(zed, "Leave the game")
    for person in (ann, zed):
        assert "can’t take" in text(await table.click(person, "Take this seat", notice(table, "Bob left")))
    assert "You are: Merlin" in text(await table.more(ann, "Take the seat: Zed"))


async def test_a_seat_that_was_not_given_up_takes_a_majority(club, table):
    moderator = club.member("Mod", manage_messages=True)
    await table.more(moderator, "Nudge who is late")
    await club.env.advance_time(61)
    await table.more(moderator, "Hand to a computer: Ann")
    await club.env.advance_time(601)
    assert "Merlin" not in text(
        await table.click(moderator, "Take this seat", notice(table, "now plays for"))
    )
    for voter in table.people[1:4]:
        assert (await table.stored()).seat_of(moderator.id) is None
        await table.click(voter, "Agree", notice(table, "asks for the seat"))
    assert "You are: Merlin" in text(await table.click(moderator, "My role"))


async def test_being_forgotten_is_no_way_to_a_second_seat(table):
    ann, bob, *_ = table.people
    await table.click(ann, "Erase me", await table.slash(ann, "forget"))
    await table.more(bob, "Leave the game")
    assert "can’t take" in text(await table.click(ann, "Take this seat", notice(table, "Bob left")))
    assert "seat is yours" in text(
        await table.click(table.club.member("Zed"), "Take this seat", notice(table, "Bob left"))
    )


async def test_the_vote_to_abandon_is_anonymous(table):
    ann, bob, cy, di, _ = table.people
    await table.more(bob, "Vote to abandon")
    story = table.story
    assert "Bob" not in text(notice(table, "abandon"))
    await table.more(bob, "Withdraw my vote to abandon")
    for person in (ann, cy):
        await table.click(person, "Vote to abandon", notice(table, "abandon"))
    assert table.story == story
    await table.more(di, "Vote to abandon")
    assert "voted to abandon it" in text(table.live)
    assert (await table.stored()).motions == {}


async def test_a_latecomer_is_seated_and_pinged_in_the_next_lobby(club, table):
    zed = club.member("Zed")
    await table.more(zed, "Save me a seat in the next game")
    await table.click(table.host, "End the game", await table.slash(table.host, "end"))
    assert "Waiting for the next game: Zed" in text(table.live)
    await table.click(table.host, "Rematch")
    assert zed.mention in text(table.live)
    pinged = club.calls("POST", f"/channels/{table.channel.id}/messages")[-1].json["allowed_mentions"][
        "users"
    ]
    assert zed.id in map(int, pinged)


async def test_a_buried_table_is_reposted_sparingly(club, table):
    async def chat():
        for _ in range(16):
            await table.host.send(table.channel, "blah")

    first = table.live.id
    await chat()
    assert table.live.id == first
    await club.env.advance_time(100)
    await chat()
    assert table.live.id > first
    assert sum(bool(controls(post)) for post in table.posts) == 1


async def test_a_deleted_channel_closes_its_game(club, table):
    await club.env.bot.get_channel(table.channel.id).delete()
    await club.env.settle()
    assert (await table.stored()).closed == "channel_gone"


async def test_the_bots_removal_closes_its_games(club, table):
    await club.env.bot.get_guild(club.guild.id).leave()
    await club.env.settle()
    assert (await table.stored()).closed == "bot_removed"


async def test_the_live_message_has_one_row_besides_the_prompts_own(table):
    rows = [[each["label"] for each in part["components"]] for part in parts(table.live) if part["type"] == 1]
    assert rows == [["Approve", "Reject", "Say…"], ["My role", "Record", "Help", "More"]]


async def test_dm_preferences(club):
    table = await club.lobby()
    await table.slash(table.people[0], "prefs", dms="role")
    await table.select(table.people[1], ["all"], await table.slash(table.people[1], "prefs"))
    await table.start(Scenario(leader=4).state)
    await table.move(4, 0, 2)
    await table.vote()
    assert [len(table.dms(person)) for person in table.people] == [1, 2, 2, 1, 1]


async def test_one_of_two_people_moves_a_secret_prompt_on_without_the_absent_host(club):
    table = await club.game_at(Scenario().send(0, 1).do(1, "card", "success").state)
    for person in table.people[2:]:
        await table.more(person, "Leave the game")
    await table.more(table.people[1], "Nudge who is late")
    await club.env.advance_time(61)
    await table.more(table.people[1], "Let a computer make the missing moves")
    assert (await table.state()).quest == 2


async def test_after_half_an_hour_of_silence_one_player_is_enough(club, table):
    await table.more(table.people[1], "Nudge who is late")
    await club.env.advance_time(29 * 60)
    await table.more(table.people[1], "Hand to a computer: Ann")
    assert 0 in (await table.stored()).people
    await club.env.advance_time(61)
    await table.more(table.people[1], "Hand to a computer: Ann")
    assert 0 not in (await table.stored()).people


async def test_the_ending_and_the_debrief_say_who_began_in_a_seat(club, table):
    await table.more(table.people[1], "Leave the game")
    await table.click(club.member("Zed"), "Take this seat", notice(table, "Bob left"))
    await table.click(table.host, "End the game", await table.slash(table.host, "end"))
    for message in (table.live, await table.click(table.host, "Debrief")):
        assert "One seat: Bob, then Zed." in text(message)
