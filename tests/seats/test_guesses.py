"""Spectators' sealed guesses."""

from bot.delivery import scenes
from tests.club import labels, text
from tests.scenario import Scenario

# Ann is Merlin, and Di and Ed are Evil.
GUESS = "Guess who is who"


async def guess(table, person, target, *evil):
    answers = {"target": str(target), "evil": [str(seat) for seat in evil]}
    return await table.fill_in(person, GUESS, await table.click(person, "More"), **answers)


async def test_a_guess_shows_nowhere_until_the_ending_scores_it(club):
    table = await club.game_at(Scenario().state)
    yan, zed = club.member("Yan"), club.member("Zed")
    story, public, calls = table.story, scenes.public(await table.stored()), len(club.env.http_requests)
    assert "both answers" in text(await guess(table, yan, 1, 1, 3))
    assert "Merlin: Bob" in text(await guess(table, yan, 1, 2, 3))
    assert (table.story, scenes.public(await table.stored())) == (story, public)
    assert not club.calls("POST", "^/channels", calls) + club.calls("PATCH", "^/channels", calls)
    assert GUESS not in labels(await table.click(yan, "More"))

    await table.quest()
    await guess(table, zed, 0, 3, 4)
    await club.restart()
    assert "Zed" not in table.story + text(await table.click(table.host, "Record"))
    await table.finish()
    best = "**Zed** guessed at quest 2: Merlin ✅ · Evil 2 of 2"
    assert f"{best}\n-# 🔮 **Yan** guessed at quest 1: Merlin ❌ · Evil 1 of 2" in text(table.live)


async def test_nobody_who_has_seen_a_seat_may_guess(club):
    table = await club.game_at(Scenario().state)
    bob, yan, zed = table.people[1], club.member("Yan"), club.member("Zed")
    assert GUESS not in labels(await table.click(bob, "More"))
    await guess(table, yan, 0, 3, 4)
    form = await table.form(zed, GUESS, await table.click(zed, "More"))
    await table.more(bob, "Leave the game")
    await table.more(yan, "Take the seat: Bob")
    await table.more(yan, "Leave the game")
    await table.more(zed, "Take the seat: Yan")
    late = await table._answered(zed.submit_modal(form, {"target": "0", "evil": ["3", "4"]}))
    assert "had a seat" in text(late)
    assert GUESS not in labels(await table.click(bob, "More"))
    await table.click(bob, "Erase me", await table.slash(bob, "forget"))
    assert GUESS not in labels(await table.click(bob, "More"))
    await table.finish()
    assert "🔮" not in text(table.live)


async def test_guesses_close_with_the_quests_and_need_no_merlin(club):
    zed = club.member("Zed")
    decided = await club.game_at(Scenario().succeed(3).state)
    assert GUESS not in labels(await decided.click(zed, "More"))
    table = await club.game(preset="no_merlin")
    evil = [str(seat) for seat, side in enumerate((await table.state()).sides) if side == "evil"]
    await table.fill_in(zed, GUESS, await table.click(zed, "More"), evil=evil)
    await table.finish()
    assert "guessed at quest 1: Evil 2 of 2" in text(table.live)
