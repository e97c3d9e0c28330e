"""Nobody can hold a table hostage, dodge a result, or act unseen."""

import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from bot.engine.view import unanswered
from bot.model.table import Change
from bot.tables.notices import CHANGES_SECONDS, MOST_CHANGES
from tests.club import labels, text
from tests.scenario import Scenario

MINUTE = 60


@pytest.fixture
async def table(club):
    """At the first vote, waiting for Ann, who hosts."""
    return await club.game_at(waiting_for(0))


@pytest.fixture
def moderator(club):
    return club.member("Mod", manage_messages=True)


def waiting_for(*late):
    game = Scenario(leader=1).propose()
    for seat in set(range(5)) - set(late):
        game.do(seat, "vote", "reject")
    return game.state


async def rated_game(club, state):
    table = await club.game_at(state)
    stored = await table.stored()
    await club.env.bot.hall.games.save(
        [Change(stored, replace(stored, rated=True, version=stored.version + 1))]
    )
    await club.restart()
    return table


def notice(table, words):
    return next(post for post in reversed(table.posts) if words in text(post))


def pinged(club, table, words):
    posts = club.calls("POST", f"/channels/{table.channel.id}/messages")
    call = next(call for call in reversed(posts) if words in str(call.json))
    return set(map(int, call.json["allowed_mentions"].get("users", ())))


async def nudge(table, person):
    await table.more(person, "Nudge who is late")
    await table.club.env.advance_time(MINUTE + 1)


async def hand_over(table, by, *names):
    await nudge(table, by)
    for name in names:
        await table.more(by, f"Hand to a computer: {name}")


async def pick(table, person, button, menu, value):
    opening = table.settings(person, f":{menu}") if button == "Settings" else table.click(person, button)
    return await table.select(person, [value], await opening, f":{menu}")


async def slow_computers(club, monkeypatch):
    monkeypatch.setenv("COMPUTER_PAUSE", "10")
    await club.restart()


# Hosting


async def test_hosting_is_taken_from_a_silent_host(club):
    table = await club.lobby()
    ann, bob, cy, *_ = table.people
    await table.click(bob, "Ask if the host is there", await table.click(bob, "Start"))
    assert pinged(club, table, "Bob asks whether") == {ann.id}
    asked = notice(table, "Bob asks whether")
    assert "has been asked" in text(await table.click(cy, "Take over as host", asked))
    await club.env.advance_time(2 * MINUTE + 1)
    await club.restart()
    assert "no seat" in text(await table.click(club.member("Zed"), "Take over as host", asked))
    await table.click(cy, "Take over as host", asked)
    assert f"Cy hosts now, because {ann.mention} did not answer" in table.story
    assert "Only the host" in text(await table.click(ann, "Start"))
    assert "dealt" in text(await table.click(cy, "Start"))


@pytest.mark.parametrize("answer", ["I’m still hosting", "Add computer"])
async def test_a_host_who_answers_stays(club, answer):
    table = await club.lobby(2)
    ann, bob = table.people
    await table.click(bob, "Ask if the host is there", await table.slash(bob, "end"))
    asked = notice(table, "Bob asks whether")
    assert "Only the host" in text(await table.click(bob, "I’m still hosting", asked))
    await table.click(ann, answer, asked if answer in labels(asked) else None)
    await club.env.advance_time(3 * MINUTE)
    assert "is asked" in text(await table.click(bob, "Take over as host", asked))
    assert "Ann (host)" in text(table.live)


async def test_hosting_is_given_in_a_lobby_and_in_a_game(club):
    table = await club.lobby()
    ann, bob, cy, *_ = table.people
    stale = await table.settings(ann, ":host")
    await pick(table, ann, "Settings", "host", bob.id)
    assert f"Ann made {bob.mention} the host" in table.story
    assert "Only the host" in text(await table.select(ann, [cy.id], stale, ":host"))
    await table.click(bob, "Start")
    await pick(table, bob, "More", "host", cy.id)
    assert f"Bob made {cy.mention} the host" in table.story
    assert "Host: Cy" in text(await table.click(ann, "More"))


async def test_a_moderator_does_what_a_host_can_and_is_named(club, moderator):
    table = await club.lobby(4)
    await table.click(moderator, "Add computer")
    await pick(table, moderator, "Settings", "preset", "beginner")
    await pick(table, moderator, "Settings", "remove", table.people[3].id)
    await table.click(moderator, "Fill with computers and start", await table.click(moderator, "Start"))
    await pick(table, moderator, "More", "pace", "timed")
    await table.more(moderator, "Pause")
    for words in (
        "is changing this lobby",
        "Mod removed",
        "Mod, a moderator, started",
        "Mod set",
        "Mod paused",
    ):
        assert table.story.count(words) == 1


async def test_somebody_removed_is_told_and_stays_out_until_let_back_in(club):
    table = await club.lobby(2)
    bob = table.people[1]
    await table.set("remove", bob.id)
    assert pinged(club, table, "Ann removed") == {bob.id}
    await club.restart()
    assert "were removed" in text(await table.click(bob, "Join"))
    await table.set("readmit", bob.id)
    assert "have a seat" in text(await table.click(bob, "Join"))


async def test_somebody_removed_cannot_take_a_seat_that_was_left(club):
    table = await club.lobby(6)
    await table.set("remove", table.people[5].id)
    await table.start()
    await table.more(table.people[1], "Leave the game")
    answer = await table.click(table.people[5], "Take this seat", notice(table, "Bob left"))
    assert "were removed" in text(answer)


# Nudges and hand-overs


@pytest.mark.parametrize("how", ["handed over", "left"])
async def test_the_daggers_holder_cannot_stall_by_coming_back(club, monkeypatch, how):
    await slow_computers(club, monkeypatch)
    table = await club.game_at(Scenario().succeed(3).state)
    ed = table.people[4]
    await (table.more(ed, "Leave the game") if how == "left" else hand_over(table, table.host, "Ed"))
    await club.env.advance_time(220)
    await table.more(ed, "Take my seat back")
    await club.env.advance_time(25)
    assert (await table.stored()).finished


async def test_nothing_that_a_late_host_does_undoes_a_nudge_or_its_votes(club):
    table = await club.game_at(waiting_for(0), pace="timed")
    ann, bob, cy, di, ed = table.people
    await hand_over(table, bob, "Ann")
    await pick(table, ann, "More", "pace", "slow")
    await table.more(ann, "Pause")
    await table.more(ed, "Leave the game")
    await table.more(ed, "Take my seat back")
    for voter in (cy, di):
        await table.click(voter, "Agree", notice(table, "take over"))
    assert (await table.state()).rejections == 1
    assert "A majority handed a seat over" in table.story


async def test_leaving_and_returning_wipes_no_missed_deadline(club):
    table = await club.game_at(Scenario(leader=1).state, pace="timed")
    bob = table.people[1]
    await club.env.advance_time(4 * MINUTE + 1)
    await table.more(bob, "Leave the game")
    await table.more(bob, "Take my seat back")
    assert (await table.stored()).misses[1] == 1


async def test_a_newcomer_has_their_own_minute_and_voids_nobody_elses_nudge(club, monkeypatch):
    await slow_computers(club, monkeypatch)
    table = await club.game_at(waiting_for(1, 2))
    await nudge(table, table.host)
    await table.more(table.people[1], "Leave the game")
    await table.click(club.member("Zed"), "Take this seat", notice(table, "Bob left"))
    await club.env.advance_time(30)
    assert unanswered(await table.state()) == [1, 2]
    offered = labels(await table.click(table.host, "More"))
    assert [label for label in offered if "Hand to" in label] == ["Hand to a computer: Cy"]
    await club.env.advance_time(31)
    assert "Hand to a computer: Zed" in labels(await table.click(table.host, "More"))


async def test_moving_a_secret_prompt_on_says_who_did_it_and_cannot_be_paused_away(club, monkeypatch):
    await slow_computers(club, monkeypatch)
    table = await club.game_at(Scenario().send(1, 3).do(1, "card", "success").state)
    await nudge(table, table.host)
    await table.more(table.host, "Let a computer make the missing moves")
    await pick(table, table.host, "More", "pace", "slow")
    await table.more(table.people[3], "Pause")
    await club.env.advance_time(11)
    assert (await table.state()).quest == 2
    assert "Ann chose to move on" in table.story
    assert "Time ran out" not in table.story


# Ending early


async def test_a_rated_game_is_ended_by_no_player_alone(club, moderator):
    table = await club.game(people=[*map(club.member, ("Ann", "Bob", "Cy", "Di")), moderator])
    answer = await table.slash(table.host, "end")
    assert labels(answer) == ["Vote to abandon"]
    assert "is rated" in text(await table.slash(moderator, "end"))
    await table.more(moderator, "Leave the game")
    await table.click(club.member("Zed"), "Take this seat", notice(table, "Mod left"))
    assert "is rated" in text(await table.slash(moderator, "end"))

    outsider = club.member("Olga", manage_messages=True)
    question = await table.slash(outsider, "end")
    assert not (await table.stored()).over
    await table.click(outsider, "End the game", question)
    assert all(words in text(table.live) for words in ("Olga, a moderator, ended it", "for nobody"))
    assert "lobby is open" in text(await table.slash(table.host, "new"))


async def test_an_end_button_from_the_lobby_does_not_end_the_rated_game(club):
    table = await club.lobby()
    question = await table.slash(table.host, "end")
    await table.start()
    assert "is rated" in text(await table.click(table.host, "End the game", question))


async def test_the_host_ends_an_unrated_game_and_is_named(table):
    assert "Only the host" in text(await table.slash(table.people[1], "end"))
    await table.click(table.host, "End the game", await table.slash(table.host, "end"))
    assert "Ann, the host, ended it" in text(table.live)


@pytest.mark.parametrize("last_goes_by", ["leaving", "being forgotten"])
async def test_a_rated_game_that_everybody_leaves_is_played_out_and_counts(club, last_goes_by):
    table = await rated_game(club, waiting_for(0))
    ann, *others = table.people
    for person in others:
        await table.more(person, "Leave the game")
    if last_goes_by == "leaving":
        question = await table.more(ann, "Leave the game")
        assert "result counts" in text(question)
        await table.click(ann, "Leave the game", question)
    else:
        await table.click(ann, "Erase me", await table.slash(ann, "forget"))
    assert (await table.stored()).finished
    assert "Your rating is" in text(await table.slash(table.people[1], "leaderboard"))


async def test_handing_the_others_over_makes_no_majority_to_abandon_a_rated_game(club):
    table = await rated_game(club, waiting_for(0, 1, 2, 3, 4))
    await hand_over(table, table.host, "Bob", "Cy", "Di", "Ed")
    await table.more(table.host, "Vote to abandon")
    assert not (await table.stored()).closed


# Majorities that arise when the voters change


async def test_a_majority_to_abandon_arises_when_others_leave_and_the_last_is_asked_first(table):
    ann, bob, _, di, ed = table.people
    for person in (ann, bob):
        await table.more(person, "Vote to abandon")
    await table.more(di, "Leave the game")
    question = await table.more(ed, "Leave the game")
    assert "the game ends here" in text(question)
    assert len((await table.stored()).people) == 4
    await table.click(ed, "Leave the game", question)
    assert "A majority of the players voted to abandon it" in text(table.live)


async def test_a_majority_to_hand_over_arises_when_a_voter_is_forgotten(table):
    _, bob, cy, di, _ = table.people
    await hand_over(table, bob, "Ann")
    await table.click(cy, "Agree", notice(table, "take over"))
    await table.click(di, "Erase me", await table.slash(di, "forget"))
    assert (await table.stored()).seats[0].taken_over


async def test_a_majority_to_abandon_arises_at_a_deadline(club):
    table = await club.game_at(waiting_for(2), pace="timed")
    await table.more(table.people[4], "Leave the game")
    for person in table.people[:2]:
        await table.more(person, "Vote to abandon")
    for _ in range(2):
        assert not (await table.stored()).over
        await club.env.advance_time(4 * MINUTE + 1)
    assert (await table.stored()).closed == "abandoned"


async def test_two_requests_for_a_seat_both_stand_and_everybody_hears_the_outcome(club, table, moderator):
    ann, bob, cy, di, ed = table.people
    zed, yan = club.member("Zed"), club.member("Yan")
    await hand_over(table, moderator, "Ann")
    await club.env.advance_time(10 * MINUTE + 1)
    await table.click(zed, "Take this seat", notice(table, "now plays for"))
    await table.click(bob, "Agree", notice(table, "Zed asks"))
    await table.propose()
    await table.click(yan, "Take this seat", notice(table, "now plays for"))
    await table.click(di, "Agree", notice(table, "Yan asks"))
    await table.click(cy, "Agree", notice(table, "Zed asks"))
    assert (await table.stored()).seats[0].user_id == ann.id
    await table.more(ed, "Leave the game")
    assert (await table.stored()).seats[0].user_id == ann.id
    await table.more(di, "Leave the game")
    assert (await table.stored()).seats[0].user_id == zed.id
    assert pinged(club, table, "A majority gave Ann’s seat to Zed") == {ann.id, zed.id}
    assert pinged(club, table, "no longer free") == {yan.id}


# Telling the table


async def test_coming_and_going_is_all_told_and_cannot_flood(club, table):
    bob, before = table.people[1], len(table.posts)
    for _ in range(MOST_CHANGES + 1):
        await table.more(bob, "Leave the game")
        answer = await table.more(bob, "Take my seat back")
    assert "Try again" in text(answer)
    told = ["Bob left" in text(post) for post in table.posts[before:]]
    assert told == [True, False] * MOST_CHANGES + [True]
    await club.env.advance_time(CHANGES_SECONDS)
    assert "yours again" in text(await table.more(bob, "Take my seat back"))


async def test_being_forgotten_is_no_way_round_the_limit(club, table):
    bob = table.people[1]
    await table.more(bob, "Leave the game")
    for _ in range(MOST_CHANGES + 1):
        await table.click(bob, "Erase me", await table.slash(bob, "forget"))
        answer = await table.click(bob, "Take this seat", notice(table, "Bob left"))
    assert "Try again" in text(answer)


async def test_each_taker_of_a_seat_is_named_however_late_the_notice_is_posted(club, table):
    bob, zed, yan = table.people[1], club.member("Zed"), club.member("Yan")
    club.env.inject_error(
        "POST", f"/channels/{table.channel.id}/messages", status=403, code=50013, times=None
    )
    for leaver, name, taker in ((bob, "Bob", zed), (zed, "Zed", yan)):
        await table.more(leaver, "Leave the game")
        await table.more(taker, f"Take the seat: {name}")
    assert "Bob left" not in table.story
    club.env.backend.faults.clear()
    await club.restart()
    assert [text(post).split(".")[0] for post in table.posts[-4:]] == [
        "🚪 Bob left the game",
        f"🪑 Zed has taken over the seat that {bob.mention} left",
        "🚪 Zed left the game",
        f"🪑 Yan has taken over the seat that {zed.mention} left",
    ]


async def test_changes_of_clock_and_host_name_their_people(club):
    table = await club.game_at(Scenario().state, pace="timed")
    ann, bob, cy, *_ = table.people
    await table.more(bob, "Pause")
    await table.more(cy, "Resume")
    await table.more(cy, "Add 2 minutes")
    await table.more(ann, "Turn pings off")
    await club.env.advance_time(6 * MINUTE + 1)
    for seat in range(1, 5):
        await table.move(seat, "reject")
    await club.env.advance_time(4 * MINUTE + 1)
    for words in ("Bob paused", "Cy started the clock", "Cy added", "Ann turned", f"{bob.mention} hosts now"):
        assert words in table.story


async def test_forget_reaches_those_whom_notices_name(club, moderator):
    table = await club.lobby(3)
    bob = table.people[1]
    await pick(table, moderator, "Settings", "remove", bob.id)
    await table.click(moderator, "End the game", await table.slash(moderator, "end"))
    for person in (moderator, bob):
        with closing(sqlite3.connect("avalon.db")) as db:
            assert str(person.id) in "".join(db.iterdump())
            await table.click(person, "Erase me", await table.slash(person, "forget"))
            assert str(person.id) not in "".join(db.iterdump())


# Playing alone


async def test_a_lone_player_is_waited_for_and_asked_before_leaving(club):
    table = await club.lobby(1, pace="timed")
    await table.click(table.host, "Fill with computers and start", await table.click(table.host, "Start"))
    for _ in range(4):
        await club.env.advance_time(5 * MINUTE)
    assert "Time r" not in table.story
    question = await table.more(table.host, "Leave the game")
    assert not (await table.stored()).over
    assert "No person was left" in text(await table.click(table.host, "Leave the game", question))


async def test_the_deadline_goes_with_the_last_company_and_comes_back_with_it(club):
    table = await club.game_at(waiting_for(0), pace="timed")
    for person in table.people[1:]:
        await table.more(person, "Leave the game")
    await club.env.advance_time(10 * MINUTE)
    await table.more(table.people[1], "Take my seat back")
    await club.env.advance_time(4 * MINUTE - 5)
    assert unanswered(await table.state()) == [0]
    await club.env.advance_time(10)
    assert "Time ran out" in table.story


@pytest.mark.parametrize("pace", ["relaxed", "slow"])
async def test_a_late_host_gains_no_time_by_changing_the_pace(club, pace):
    table = await club.game_at(waiting_for(0), pace="timed")
    await club.env.advance_time(100)
    await pick(table, table.host, "More", "pace", pace)
    await table.more(table.people[1], "Nudge who is late")
    await club.env.advance_time(61)
    assert "Hand to a computer: Ann" in labels(await table.click(table.people[1], "More"))
    await club.env.advance_time(80)
    assert "Time ran out" in table.story


async def test_a_rated_slow_game_cannot_be_sped_up_while_the_others_sleep(club):
    table = await club.game()
    await pick(table, table.host, "More", "pace", "slow")
    assert "keeps the slow pace" in text(await pick(table, table.host, "More", "pace", "timed"))
    assert (await table.stored()).pace == "slow"


async def test_a_playing_moderator_does_not_become_an_outsider_by_being_erased(club, moderator):
    table = await club.game(people=[moderator, *map(club.member, "WXYZ")])
    await table.click(moderator, "Erase me", await table.slash(moderator, "forget"))
    assert "is rated" in text(await table.slash(moderator, "end"))
    outsider = club.member("Olga", manage_messages=True)
    await table.click(outsider, "End the game", await table.slash(outsider, "end"))
    assert (await table.stored()).closed == "ended_by_moderator"
