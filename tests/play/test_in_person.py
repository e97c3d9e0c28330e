"""A table in one room."""

import json

from bot.engine.history import rounds
from bot.engine.record import play_record, read_record
from tests.clock import HOUR
from tests.club import NAMES, labels, private_answer, text
from tests.scenario import FIVE, Scenario


async def in_person(club, players=5, room="hands", state=None, **options):
    table = await club.lobby(players, **options)
    await table.set("room", room)
    return await table.start(state)


async def hands(table, *rejected, label="Enter the vote", by=0):
    return await table.fill_in(table.seats[by], label, table.live, picks=list(map(str, rejected)))


async def test_seven_play_ten_proposals_in_one_message_with_no_ping_dm_or_clock(club):
    table, clicks = await club.lobby(7, pace="timed"), []
    await table.set("room", "hands")
    table.after_click = lambda: _count(clicks)
    await table.start()
    assert [seat.name for seat in (await table.stored()).seats] == list(NAMES[:7])
    for result in ("fail", "success", "fail", "success", "success"):
        for rejected in ((1, 2, 3, 4), ()):
            await table.propose("good" if result == "success" else "evil")
            await hands(table, *rejected, by=len(clicks) % 7)
        state = await table.state()
        assert (await table.stored()).clock.due is None
        for seat in state.team:
            await table.move(seat, result if result in state.prompt.legal[seat] else "success")
    await table.move(state.dagger, state.deal.characters.index("merlin"))
    assert len(clicks) + 6 <= 45  # with those who joined
    (post,) = club.calls("POST", "^/channels/.*/messages")
    assert not post.json["allowed_mentions"].get("users")
    assert ("Coach me" in labels(table.live), (await table.stored()).rated) == (True, False)


async def _count(clicks):
    clicks.append(None)


async def test_a_wrong_entry_is_corrected_until_the_next_move_and_the_record_has_the_right_one(club):
    table = await in_person(club)
    await table.propose()
    await hands(table)
    stale = table.live
    await club.restart()
    await hands(table, 0, 1, 2, label="Correct the vote", by=3)
    state = await table.state()
    assert (state.rejections, state.prompts, table.live.id) == (1, 4, stale.id)
    await hands(table, 4, label="Correct the vote")
    form = await table.seats[0].click(table.live, label="Correct the vote")
    await table.move((await table.state()).team[0], "success")
    assert "stands" in text(private_answer(await table.seats[0].submit_modal(form, {"picks": []})))
    assert "Correct the vote" not in labels(table.live)
    await table.finish()
    record = read_record((await (await table.slash(table.host, "export")).attachments[0].read()).decode())
    assert [json.loads(move)[2] for move in map(bytes, record.moves[1:6])] == ["approve"] * 4 + ["reject"]
    assert list(play_record(record))[-1].outcome == (await table.state()).outcome
    assert "Your coach" in text(await table.click(table.host, "Coach me"))


async def test_a_vote_that_would_end_the_game_asks_first(club):
    table = await in_person(club, state=Scenario().reject(4).propose().state)
    question = await hands(table, 0, 1, 2)
    assert not (await table.stored()).over
    await table.click(table.seats[0], "Confirm", question)
    assert (await table.state()).outcome.reason == "five_rejections"


async def test_roles_and_news_stay_behind_a_tap(club):
    table = await club.lobby()
    await table.set("room", "ballots")
    assert "You are" not in text(await table.click(table.host, "Start"))
    assert "Everybody" in text(table.live)
    table = await in_person(club, room="ballots", state=Scenario(FIVE, "lady", leader=1).succeed(2).state)
    await table.move(0, 3)
    assert "**Ann:** there is news" in text(table.live)
    await table.propose()
    assert "Approve" in labels(table.live)


async def test_the_host_mends_the_order_and_an_old_message_is_posted_afresh(club):
    table = await club.lobby()
    await table.set("room", "hands")
    page, (ann, _, _, di, _) = await table.settings(having="Change the order"), table.people
    await table.fill_in(ann, "Change the order", page, moved=str(di.id), after=str(ann.id))
    assert "Ann (host) → Di → Bob" in text(table.live)
    first = (await table.start()).live
    await club.env.advance_time(HOUR)
    await table.propose()
    assert [post.id > first.id for post in table.posts] == [True]


async def test_a_correction_keeps_the_vote_of_somebody_who_has_left_since(club):
    table = await in_person(club)
    await table.propose()
    team = (await table.state()).team
    gone = next(seat for seat in range(1, 5) if seat not in team)
    await hands(table, gone)
    await table.more(table.seats[gone], "Leave the game")
    await hands(table, 0, label="Correct the vote")
    state = await table.state()
    assert (state.prompt.question.move, state.team) == ("card", team)
    assert set(rounds(state.events)[-1].ayes) == set(range(5)) - {0, gone}


async def test_a_nudge_mentions_nobody(club):
    table = await in_person(club)
    await table.more(table.seats[(await table.state()).leader - 1], "Nudge who is late")
    assert not any(post.mentions for post in table.posts)
