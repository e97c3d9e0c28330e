import json
import re
from datetime import timedelta
from functools import partial

import pytest

from bot.engine import Move
from bot.engine.view import unanswered
from bot.tables.play import playing, thinking
from tests.club import controls, labels, menu, text
from tests.play.test_computers import with_computers
from tests.scenario import FIVE, SEVEN, Scenario


async def say(table, person, topic, *values):
    return await table.select(person, values, await table.click(person, "Say…"), f":{topic}")


async def ask(table, person, seat, *question):
    menus = await table.select(person, [seat], await table.click(person, "Say…"), f"ask:{table.id:x}")
    return await table.select(person, [":".join(map(str, question))], menus)


async def debrief(table, part):
    return text(await table.click(table.host, f"{part} ▶", await table.click(table.host, "Debrief")))


async def test_talk_shows_in_the_live_message_and_posts_nothing(club):
    table = await club.game_at(Scenario().quest({0: "success", 3: "fail"}).state)
    ann, di, since = table.seats[0], table.seats[3], len(club.env.http_requests)
    assert "The table has heard you" in text(await say(table, ann, "evil", 3))
    await say(table, di, "card:1", "success")
    await say(table, di, "character", "percival")
    await say(table, ann, "team", 0, 1, 2)
    told = [
        "Di claims to have played **Success** on quest 1",
        "Di claims to be **Percival**",
        "Ann, Bob and Cy",
    ]
    assert all(words in text(table.live) for words in told)
    assert "Ann says that Di" not in text(table.live)
    assert not club.calls("POST", "^/channels/", since)
    record = text(await table.click(ann, "Record"))
    assert all(words in record for words in (*told, "Ann says that Di is **Evil**"))


async def test_the_debrief_marks_lies_and_the_export_has_the_talk(club):
    table = await club.game()
    await table.quest("fail")
    state = await table.state()
    failer = next(seat for seat in range(5) if "fail" in _cards(state, seat))
    await say(table, table.seats[failer], "card:1", "success")
    await say(table, await table.playing("merlin"), "character", "merlin")
    await table.play_to("five_rejections")
    marks = [line[0] for line in (await debrief(table, "Talk")).splitlines() if " claims to " in line]
    assert marks == ["🤥", "✅"]
    exported = await table.click(table.host, "Export", await table.click(table.host, "Debrief"))
    assert [failer, "say", "card", "success", "quest_1"] in json.loads(await exported.attachments[0].read())[
        "moves"
    ]


def _cards(state, seat):
    return [event.words[0] for event in state.events if (event.kind, event.audience) == ("played", seat)]


async def test_the_review_tells_the_turning_points_and_what_gave_merlin_away(club):
    game = Scenario()
    for seat, side in ((3, "evil"), (4, "evil")):
        game.do(0, "claim", seat, side)
    table = await club.game_at(game.succeed(2).quest({3: "fail", 4: "fail"}).succeed().state)
    await table.move(4, 0)
    review = await debrief(table, "Review")
    assert review.count(" went from ") == 3
    assert "**Quest 3 failed** with Di and Ed" in review
    assert all(f"· {name} ·" in review for name in ("Ann", "Bob", "Cy"))
    assert "Ann says that Ed is **Evil**" in review.partition("gave Merlin away")[2]


async def test_everybody_is_offered_the_same_and_a_spectator_nothing(club):
    table = await club.game_at(Scenario().state)
    panels = [await table.click(person, "Say…") for person in table.seats]
    assert len({str(menu(panel, ":character")["options"]) for panel in panels}) == 1
    assert {len(controls(panel)) for panel in panels} == {4}
    assert not controls(await table.click(club.member("Zed"), "Say…"))


async def test_talk_has_a_limit_and_a_repeat_is_refused(club):
    table = await club.game_at(Scenario(SEVEN).state)
    teams = [(first, second) for first in range(2) for second in range(first + 1, 7)]
    await say(table, table.host, "team", *teams[0])
    assert "said that already" in text(await say(table, table.host, "team", *teams[0]))
    for team in teams[1:]:
        await club.env.advance_time(5)
        answer = await say(table, table.host, "team", *team)
    assert "your 10 statements" in text(answer)
    assert text(await table.click(table.host, "Record")).count("asks for") == 10


@pytest.mark.parametrize("how", ["timed out", "removed"])
async def test_somebody_whom_the_server_silenced_cannot_speak_from_a_dm(club, how):
    table = await club.game_at(Scenario(FIVE, "lady", leader=1).succeed(2).state)
    await table.move(0, 3)
    offer = next(dm for dm in table.dms(table.host) if "Say Evil" in labels(dm))
    assert "You told the table" in text(await table.click(table.host.user, "Say Good", offer))
    member = await club.env.bot.get_guild(club.guild.id).fetch_member(table.host.id)
    await (member.timeout(timedelta(hours=1)) if how == "timed out" else member.kick())
    assert "cannot pass that on" in text(await table.click(table.host.user, "Say Evil", offer))
    assert "is **Evil**" not in table.story


async def test_a_computer_answers_and_defends_itself(club):
    table = await with_computers(club, Scenario().state, people=1)
    shown = text(await ask(table, table.host, 1, "ask_team", 1))
    assert re.search("Ann asks Sir Kay: .*\n💬 Sir Kay: ", shown)[0] in text(table.live)
    await say(table, table.host, "evil", 2)
    assert text(table.live).count("Sir Bors: *“") == 1


async def test_computers_think_again_until_the_last_person_has_voted_and_say_why(club):
    game = Scenario().propose(0, 2).do(2, "say", "team", 0, 2)
    table = await with_computers(club, game.state, people=1)
    assert (await table.state()).answers[2] == ("approve",)
    await say(table, table.host, "character", "morgana")
    state = await table.state()
    assert (state.answers[2], unanswered(state)) == (("reject",), [0])
    assert re.search("Sir Bors: .*Ann claims to be Morgana", text(await table.click(table.host, "Record")))


async def test_a_statement_made_while_computers_vote_reaches_them_all(club, monkeypatch):
    heard = {}

    async def interrupted(table, seat):
        if seat == 2 and seat not in heard:
            claim = partial(playing.play, move=Move(0, "claim", (1, "evil")), mover="person")
            await club.env.bot.hall.change(table.id, claim)
        heard[seat] = any(event.kind == "claimed" for event in table.game.events)
        return Move(seat, "vote", ("reject" if heard[seat] else "approve",))

    monkeypatch.setattr(thinking, "choose_move", interrupted)
    table = await with_computers(club, Scenario(leader=1).propose(1, 2).state, people=1)
    assert (await table.state()).answers == dict.fromkeys(range(1, 5), ("reject",))


async def test_a_reason_for_an_earlier_vote_says_so(club):
    game = Scenario().reject(1).propose(2, 3).do(0, "say", "ask_vote", 1)
    table = await with_computers(club, game.state, people=1)
    assert "As for the vote on Ann and Sir Kay:" in text(table.live)


async def test_a_computer_leader_waits_briefly_for_a_check_and_talk_cannot_stall_it(slow_club):
    async def after_a_check():
        return await with_computers(
            slow_club, Scenario(FIVE, "lady", leader=1).succeed(2).do(0, "lady", 2).state, 1
        )

    table = await after_a_check()
    for character in ("merlin", "percival", "servant"):
        await slow_club.env.advance_time(20)
        await say(table, table.host, "character", character)
    assert (await table.state()).team == ()
    await slow_club.env.advance_time(25)
    assert (await table.state()).team
    table = await after_a_check()
    await say(table, table.host, "good", 2)
    await slow_club.env.advance_time(15)
    assert (await table.state()).team


async def test_the_host_sets_the_level_and_the_channel_keeps_it(club):
    table = await club.lobby(1)
    await table.click(table.host, "Add computer")
    assert "Computers: expert" in text(table.live)
    await table.set("level", "casual")
    await table.slash(table.host, "end")
    await table.slash(table.host, "new")
    await table.click(table.host, "Add computer")
    assert "Computers: casual" in text(table.live)


async def test_an_old_panel_speaks_of_its_own_quest(club):
    table = await club.game_at(Scenario().succeed().send().state)
    panel = await table.click(table.host, "Say…")
    for seat in range(3):
        await table.move(seat, "success")
    assert "on quest 1" in text(await table.select(table.host, ["success"], panel, ":card:1"))


async def test_computers_never_push_a_persons_statement_off(club):
    game = Scenario(SEVEN).do(0, "say", "suspect", 6)
    for seat in range(1, 6):
        game.do(seat, "say", "trust", 0)
    shown = text((await with_computers(club, game.state, people=1)).live)
    assert "Ann **suspects**" in shown
    assert shown.count("💬") == 4


async def test_a_persons_receipt_replaces_their_last(club):
    table = await club.game_at(Scenario().propose().state)
    since = len(club.env.http_requests)
    await table.click(table.host, "I am against it", await table.click(table.host, "Say…"))
    for seat in (1, 2, 3):
        await say(table, table.host, "evil", f"suspect:{seat}")
    assert len(club.calls("DELETE", "/webhooks/", since)) == 3
    assert "Ann is **against** sending Ann and Bob" in text(await table.click(table.host, "Record"))
