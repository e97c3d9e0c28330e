import re
from random import Random

import pytest

from bot.engine.view import unanswered
from tests.club import controls, form_text, labels, pictures, text
from tests.scenario import FIVE, Scenario, random_move


async def play_out(table):
    """The people at the table move at random."""
    rng = Random(0)
    while (state := await table.state()).prompt:
        move = random_move(state, rng)
        await table.move(move.seat, *move.picks)


async def with_computers(club, state, people):
    """The first seats are people's."""
    table = await club.lobby(people)
    for _ in range(state.setup.players - people):
        await table.click(table.host, "Add computer")
    return await table.start(state)


@pytest.mark.parametrize("preset", ["standard", "extended", "big_box"])
async def test_one_person_fills_the_table_and_plays_to_the_end(club, preset):
    table = await club.lobby(1, preset=preset)
    await table.click(table.host, "Fill with computers and start", await table.click(table.host, "Start"))
    table.seats = [table.host if seat.user_id else None for seat in (await table.stored()).seats]
    await play_out(table)
    assert "Sir Kay: " in pictures(table.live)[0]["description"]
    await table.click(table.host, "Rematch")
    assert [line.count(",") + 1 for line in text(table.live).splitlines() if "🤖" in line] == [4]


async def test_a_person_takes_a_computers_seat_and_a_game_needs_a_person(club):
    table = await club.lobby(1)
    for _ in range(9):
        await table.click(table.host, "Add computer")
    assert "full" in text(await table.click(table.host, "Add computer"))
    bob = club.member("🤖 Bob")
    await table.click(bob, "Join")
    assert "Only the host" in text(await table.click(bob, "Remove computer"))
    await table.click(table.host, "Remove computer")
    await table.click(table.host, "Leave")
    assert [line.count(",") + 1 for line in text(table.live).splitlines() if "🤖" in line] == [7]
    assert "Bob (host)" in text(table.live)
    await table.click(bob, "Leave")
    assert not controls(table.live)


async def test_a_computer_pauses_carries_on_after_a_restart(slow_club):
    table = await with_computers(slow_club, Scenario(leader=4).state, people=1)
    await slow_club.env.advance_time(9)
    await slow_club.restart()
    assert (await table.state()).team == ()
    await slow_club.env.advance_time(10)
    assert (await table.state()).team
    await slow_club.env.advance_time(10)
    await slow_club.env.advance_time(10)
    assert unanswered(await table.state()) == [0]


async def test_a_computer_that_raises_is_logged_and_still_moves(club, errors, monkeypatch):
    monkeypatch.setattr("bot.computer.Mind", None)
    table = await with_computers(club, Scenario(leader=4).state, people=1)
    assert unanswered(await table.state()) == [0]
    assert len(errors) >= 5
    errors.clear()


async def test_a_computer_claims_after_an_open_check_but_never_as_the_cleric(club):
    table = await with_computers(club, Scenario("servant servant minion minion cleric").state, people=1)
    assert "says that" not in table.story
    table = await with_computers(club, Scenario(FIVE, "lady").succeed(2).state, people=1)
    assert table.story.count("Sir Gawain says that") == 1


async def test_people_can_claim_about_computers_at_a_limited_rate(club):
    table = await with_computers(club, Scenario().state, people=1)
    (choice,) = await table.host.autocomplete(table.channel, "avalon claim", "player", "bors")
    await table.slash(table.host, "claim", player=choice["value"], side="evil")
    assert "Ann says that Sir Bors is **Evil**" in text(table.live)
    assert "which player" in text(await table.slash(table.host, "claim", player="Sir", side="evil"))
    assert "one other player" in text(await table.slash(table.host, "claim", player="ann", side="good"))
    for side in ("good", "evil", "good", "evil"):
        await table.slash(table.host, "claim", player="kay", side=side)
    assert "5 claims" in text(await table.slash(table.host, "claim", player="enid", side="good"))


async def test_only_known_evil_suggestions_reach_the_dagger_and_nothing_shows_whose(club):
    table = await club.game_at(
        Scenario("merlin servant servant servant morgana oberon assassin").succeed(3).state
    )
    since, public = len(club.env.http_requests), table.story
    seen = set()
    for seat, pick in ((1, 2), (4, 0), (5, 3)):
        form = await table.form(table.seats[seat], "Suggest")
        seen.add((str(form.modal), text(await table.submit(table.seats[seat], form, [pick]))))
    assert len(seen) == 1
    assert table.story == public
    assert not club.calls("POST", "^/channels/", since)
    holder = table.seats[6]
    for heard in (table.dms(holder)[-1], await table.click(holder, "Suggest")):
        assert re.findall(".*suggests.*", text(heard)) == ["💭 Ed suggests **Ann**."]
    assert re.findall(".*suggests.*", form_text(await table.form(holder))) == ["💭 Ed suggests **Ann**."]


async def test_a_computers_suggestion_reaches_a_person_with_the_dagger(club):
    table = await with_computers(
        club, Scenario("assassin merlin servant servant minion", dagger=0).succeed(3).state, 1
    )
    assert text(await table.click(table.host, "Suggest")).count("suggests") == 1
    assert "Suggest" in labels(table.live)


async def test_a_computer_with_the_dagger_shows_its_wait_and_never_strikes_behind_a_form(slow_club):
    table = await with_computers(
        slow_club, Scenario("minion merlin servant servant assassin").succeed(3).state, 1
    )

    def due():
        return int(re.search(r"<t:(\d+):R>", text(table.live))[1]) - slow_club.env.now().timestamp()

    await slow_club.env.advance_time(11)
    assert due() == pytest.approx(230, abs=15)
    await slow_club.env.advance_time(210)
    form = await table.form(table.host, "Suggest")
    await slow_club.env.advance_time(100)
    assert due() == pytest.approx(140, abs=15)
    await table.submit(table.host, form, [2])
    await slow_club.env.advance_time(11)
    assert "named **Sir Bors**" in table.story


async def test_opening_the_form_again_and_again_holds_up_no_dagger(slow_club):
    table = await with_computers(slow_club, Scenario().succeed(3).state, 1)
    for _ in range(5):
        await table.form(table.host, "Suggest")
        await slow_club.env.advance_time(200)
    assert (await table.stored()).over
