import re

from tests.club import controls, form_picks, labels, parts, private_answer, text
from tests.scenario import Scenario


async def test_the_role_dm_and_my_role_say_the_same(club):
    table = await club.game_at(Scenario(leader=1).state)  # a Leader's tip is about the team
    merlin = await table.playing("merlin")
    stored = await table.stored()
    (dm,) = table.dms(merlin)
    heading, role = text(dm).split("## You are: Merlin")

    assert heading.startswith(f"{table.channel.mention} · Quest 1")
    assert len(heading) > 180
    assert not re.search("Merlin|Good|Evil", heading)
    seen = next(line for line in role.splitlines() if line.startswith("You see as Evil"))
    assert [seat.name in seen for seat in stored.seats] == [side == "evil" for side in stored.game.sides]
    assert all(words in role for words in ("**Good**", "Your goal", "never show"))
    assert any(part.get("url", "").endswith(f"/{table.channel.id}") for part in parts(dm))
    for again in (await table.click(merlin, "My role"), await table.slash(merlin, "role")):
        assert text(again).replace("-# ", "").endswith(role.replace("\n\n", "\n"))


async def test_a_vote_can_be_changed_and_shows_who_is_missing(club):
    table = await club.game()
    await table.propose()
    assert "Reject" in text(await table.move(0, "reject"))
    assert [person.mention in text(table.live) for person in table.seats] == [False] + [True] * 4
    await table.move(0, "approve")
    await table.vote()
    assert "approved 5–0" in table.story


async def test_everyone_sees_the_same_cards_and_good_is_told_why_not(club):
    table = await club.game()
    await table.propose("good")
    await table.vote()
    first, second = (table.seats[seat] for seat in (await table.state()).team)
    assert labels(table.live)[:2] == labels(table.dms(first)[-1])[:2] == ["Success", "Fail"]
    assert "You are Good, so you must play Success" in text(await table.click(first, "Fail"))
    assert "0 of 2 in" in text(table.live)

    private_answer(await first.user.click(table.dms(first)[-1], label="Success"))
    assert "1 of 2 in" in text(table.live)
    await table.click(second, "Success")
    assert "2 Success" in table.story
    assert not controls(table.dms(first)[-1])


async def test_card_receipts_hide_the_card_behind_spoilers_of_even_length(club):
    table = await club.game()
    await table.propose("evil")
    await table.vote()
    seat = (await table.state()).team[0]
    fail, success = [text(await table.move(seat, card)).splitlines()[0] for card in ("fail", "success")]
    assert re.search(r"\|\|.*Fail.*\|\|", fail)
    assert len(fail) == len(success)


async def test_clicks_by_spectators_and_out_of_turn_change_nothing(club):
    table = await club.game()
    before = await table.stored()
    zed = club.member("Zed")
    follower = table.seats[(before.game.leader + 1) % 5]
    assert "not playing" in text(await table.pick(zed, [0, 1]))
    assert "not playing" in text(await table.click(zed, "My role"))
    assert "not yours" in text(await table.pick(follower, [0, 1]))
    assert await table.stored() == before


async def test_a_late_click_never_counts_toward_a_later_prompt(club):
    table = await club.game()
    leader = await table.leader()
    forgotten = await table.form(leader)
    for _ in range(4):
        await table.propose()
        await table.vote("reject")
    await table.quest()
    assert await table.leader() is leader
    before = await table.stored()
    assert "did not count" in text(await table.submit(leader, forgotten, [0, 1]))
    assert await table.stored() == before


async def test_the_record_shows_every_team_and_vote_by_name(club):
    table = await club.game()
    assert "No team" in text(await table.click(table.host, "Record"))
    names = [seat.name for seat in (await table.stored()).seats]
    await table.move((await table.state()).leader, 0, 1)
    for seat in range(5):
        await table.move(seat, "approve" if seat == 3 else "reject")
    await table.quest("fail")
    record = text(await table.click(club.member("Zed"), "Record"))
    assert (
        f"proposed {names[0]} and {names[1]}: **rejected 1–4**\n-# ✅ {names[3]}\n-# ❌ {names[0]}, "
        in record
    )
    assert "Quest 1 failed" in record
    await table.propose()
    assert text(await table.click(table.host, "Record")).count(" proposed ") == 3


async def test_evil_confers_and_good_keeps_quiet_before_the_dagger(club):
    table = await club.game()
    for _ in range(3):
        await table.quest()
    assert "Evil, confer now. Good, keep quiet." in text(table.live)
    assert (await table.playing("assassin")).mention in text(table.live)


async def test_help_fits_one_screen(club):
    answer = private_answer(await club.member("Ann").slash(club.channel(), "avalon help"))
    assert "Merlin" in text(answer)
    assert len(text(answer)) < 1200


async def test_names_cannot_ping_format_or_break_a_message(club):
    table = await club.game(names=["@everyone", "**x**", "<@1>", "🦄" * 32, "[a](https://b.c)\u202e"])
    await table.play_to("five_rejections")
    everything = table.story + text(await table.click(table.host, "Record"))
    assert not re.search(r"@everyone|\*\*x|<@1>|\]\(|https:|\u202e", everything)
    assert all(name in everything for name in ("@\u200beveryone", r"\*\*x\*\*", "🦄" * 15))
    for call in club.env.http_requests:
        if call.json and "components" in call.json:
            assert call.json["allowed_mentions"]["parse"] == []


async def test_namesakes_can_be_told_apart(club):
    table = await club.game(names=["Sam", "Sam", "sam", "Sam 2", "\u200b"])
    options = form_picks(await table.form(await table.leader()))["options"]
    assert len({option["label"].casefold() for option in options}) == 5
