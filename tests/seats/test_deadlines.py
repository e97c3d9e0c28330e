import re

import discord
import pytest

from bot.engine.view import unanswered
from tests.clock import DAY, HOUR, MINUTE, seconds_left, wait
from tests.club import labels, private_answer, text
from tests.scenario import Scenario, position


async def test_a_relaxed_table_has_no_deadline(club):
    table = await club.game()
    await club.env.advance_time(DAY)
    assert "Time runs out" not in text(table.live)
    assert (await table.state()).prompts == 1


async def test_one_reminder_then_a_computer_makes_that_one_move(club):
    table = await club.game(pace="timed")
    leader = await table.leader()
    assert seconds_left(club, table) == pytest.approx(4 * MINUTE, abs=2)
    await wait(club, 4 * MINUTE - 5)
    assert table.story.count(f"{leader.mention}: your move") == 1
    assert (await table.state()).team == ()
    await wait(club, 6)
    assert f"a computer made this move for {leader.mention}" in table.story
    assert len(unanswered(await table.state())) == 5
    assert "💬" not in table.story


async def test_a_deadline_belongs_to_one_prompt(club):
    table = await club.game(pace="timed")
    await wait(club, 4 * MINUTE - 5)
    await table.propose()
    await wait(club, 2 * MINUTE)
    assert len(unanswered(await table.state())) == 5


async def test_a_game_in_which_one_player_never_clicks_reaches_its_end(club):
    table = await club.game(pace="timed")
    absent = table.seats.index(table.host)
    while (state := await table.state()).prompt:
        if present := [seat for seat in unanswered(state) if seat != absent]:
            await table.move(present[0], *state.prompt.legal[present[0]][: state.prompt.question.count])
        else:
            await wait(club, 4 * MINUTE + 1)
    stored = await table.stored()
    assert stored.finished
    assert stored.seats[absent].taken_over
    assert not stored.seats[absent].host
    assert table.story.count("A computer now plays") == 1


async def test_a_game_in_which_nobody_clicks_frees_its_channel(club):
    table = await club.game(pace="timed")
    await wait(club, 30 * MINUTE)
    assert "No person was left" in table.story
    assert (await table.stored()).finished
    assert "lobby is open" in text(await table.slash(table.host, "new"))


@pytest.mark.parametrize("state", [Scenario().send(0, 3).do(0, "card", "success").state, position("redeem")])
async def test_a_secret_prompts_reminder_and_timeout_single_nobody_out(club, state):
    table = await club.game_at(state, pace="timed")
    before = {post.id for post in table.posts}
    await wait(club, 4 * MINUTE - 1 if not state.prompt.question.asked else 2 * MINUTE - 1)
    (reminder,) = [post for post in table.posts if post.id not in before]
    assert text(reminder).count("<@") == (len(state.prompt.question.asked) or state.setup.players)
    await wait(club, 2)
    assert "made this move for" not in table.story
    assert (await table.stored()).game.prompt != state.prompt


async def test_pause_resume_and_two_more_minutes_once(club):
    table = await club.game(pace="timed")
    bob = table.people[1]
    await wait(club, MINUTE)
    await table.more(bob, "Pause")
    await club.env.advance_time(HOUR)
    await club.restart()
    assert "Paused" in text(table.live)
    await table.more(table.people[2], "Resume")
    await table.more(bob, "Add 2 minutes")
    assert "already" in text(await table.more(bob, "Add 2 minutes"))
    assert seconds_left(club, table) == pytest.approx(5 * MINUTE, abs=2)


async def test_the_host_changes_the_pace_mid_game_and_turns_pings_off(club):
    table = await club.game_at(Scenario(leader=1).state)
    assert "Turn pings off" not in labels(await table.click(table.people[1], "More"))
    await table.select(table.host, ["slow"], await table.click(table.host, "More"))
    assert seconds_left(club, table) == pytest.approx(DAY, abs=2)
    await table.more(table.host, "Turn pings off")
    await table.propose()
    post = club.calls("POST", f"/channels/{table.channel.id}/messages")[-1].json
    assert post["flags"] == discord.MessageFlags(suppress_notifications=True).value
    assert len(post["allowed_mentions"]["users"]) == 5


async def test_a_slow_game_runs_by_dm_over_weeks_with_restarts(club):
    table = await club.game(pace="slow", preset="no_merlin")
    began = club.env.now()
    while (state := await table.state()).prompt:
        await wait(club, 20 * HOUR, step=10 * HOUR)
        await club.restart()
        if state.prompt.question.move == "propose":
            await table.propose()
            continue
        for seat in unanswered(state):
            person = table.seats[seat]
            dm, reminder = table.dms(person)[-2:]
            assert "Reminder" in text(reminder)
            if state.quest == 2 and state.prompt.question.move == "vote" and seat != state.leader:
                assert "Since you last acted" in text(dm)
                assert "Quest 1 succeeded" in text(dm)
            label = "Reject" if state.quest == 3 and state.rejections < 4 else labels(dm)[0]
            private_answer(await person.user.click(dm if seat % 2 else reminder, label=label))
    assert (club.env.now() - began).days >= 14
    assert "Good wins" in text(table.live)
    assert "Time ran out" not in table.story


@pytest.mark.parametrize(("started", "warning", "grace"), [(False, 5 * HOUR, HOUR), (True, 6 * DAY, DAY)])
async def test_an_idle_table_is_warned_and_then_closed(club, started, warning, grace):
    table = await (club.game() if started else club.lobby())
    await club.env.advance_time(warning + 1)
    await table.click(table.host, "Keep it open", table.posts[-1])
    await club.env.advance_time(warning + grace - 10)
    assert table.story.count("has been idle") == 2
    assert not (await table.stored()).over
    await club.env.advance_time(20)
    assert "idle for too long" in table.story
    assert "lobby is open" in text(await table.slash(table.host, "new"))


async def test_a_miss_at_a_secret_prompt_never_shows_in_a_hand_over(club):
    table = await club.game_at(Scenario(leader=4).send(2, 3).do(2, "card", "success").state, pace="timed")
    await wait(club, 2 * MINUTE + 1)
    await table.propose()
    for seat in (0, 1, 4):
        await table.move(seat, "reject")
    await wait(club, 4 * MINUTE + 1)
    assert f"this move for {table.seats[2].mention} and {table.seats[3].mention}" in table.story
    assert (await table.stored()).people == [0, 1, 2, 3, 4]


async def test_a_missed_move_is_a_computers_own_and_no_fixed_default(club):
    """Merlin can only play Success, and a third Fail wins Morgana the game."""
    game = Scenario().quest({3: "fail"}).quest({3: "fail"}).send(0, 3)
    table = await club.game_at(game.state, pace="timed")
    await wait(club, 2 * MINUTE + 1)
    assert (await table.state()).results == ("fail", "fail", "fail")


async def test_words_and_clocks_are_the_same_whatever_the_deal(club):
    stories = []
    for cast in ("merlin percival servant morgana assassin", "morgana servant percival merlin assassin"):
        table = await club.game_at(Scenario(cast).send(0, 2).state, pace="timed")
        left = round(seconds_left(club, table), -1)
        await wait(club, 2 * MINUTE - 1)
        stories.append((left, re.sub(r"<[@#t][^>]+>", "", table.story)))
    assert "still missing" in stories[0][1]
    assert stories[0] == stories[1]


async def test_a_catch_up_dm_tells_only_its_reader_that_their_card_was_played_for_them(club):
    table = await club.game_at(Scenario().send(0, 2).state, pace="slow")
    await table.move(0, "success")
    await wait(club, DAY + HOUR, step=6 * HOUR)
    await table.propose()
    told = ["".join(map(text, table.dms(person))) for person in table.seats]
    assert ["made one of your moves" in dms for dms in told] == [False, False, True, False, False]


async def test_a_reminder_has_no_countdown_that_would_run_on(club):
    table = await club.game(pace="timed")
    await wait(club, 3 * MINUTE + 5)
    assert re.search(r"your move. Deadline: <t:\d+:t>", text(table.posts[-1]))


async def test_a_new_pace_leaves_a_paused_clock_paused(club):
    table = await club.game(pace="timed")
    await table.more(table.host, "Pause")
    await table.select(table.host, ["slow"], await table.click(table.host, "More"), ":pace")
    await club.env.advance_time(2 * DAY)
    assert ("Paused" in text(table.live), (await table.state()).prompts) == (True, 1)
    await table.more(table.host, "Resume")
    assert seconds_left(club, table) > 3 * MINUTE
