"""Tips, and the warning at a fifth proposal."""

import sqlalchemy as sa

from tests.club import form_text, labels, text
from tests.scenario import Scenario

CAST = "merlin percival servant morgana assassin"


async def test_tips_come_in_private_for_the_character_and_the_moment_until_they_are_turned_off(club):
    table = await club.game_at(Scenario(CAST).state)
    merlin, *_, assassin = table.seats
    assert "Nudge, don’t announce" in text(table.dms(merlin)[0])
    assert "Nudge" not in table.dms(merlin)[0].content
    assert "most Leaders pick themselves" in form_text(await table.form(merlin))
    await table.move(0, 0, 1)
    assert "Perfect votes give you away" in text(await table.click(merlin, "My role"))
    receipts = [text(await table.move(seat, "approve")) for seat in (0, 4)]
    assert receipts[0] == receipts[1]
    assert "Rejecting is normal" in receipts[0]
    assert "💡" not in table.story
    await table.slash(assassin, "prefs", tips=False)
    assert "💡" not in text(await table.click(assassin, "My role")) + text(await table.move(4, "reject"))


async def test_tips_end_with_the_third_result_and_cost_no_query_on_a_click(club):
    people = [club.member(name) for name in "ABCDE"]
    last_vote = Scenario().reject(4).propose()
    for seat in range(4):
        last_vote.do(seat, "vote", "reject")
    for _ in range(3):
        table = await club.game_at(last_vote.state, people=people)
        assert "💡" in text(await table.click(people[0], "My role"))
        await table.move(4, "reject")
    newcomer = club.member("New")
    table = await club.game(people=[*people, newcomer])
    queries = []
    sa.event.listen(club.env.bot._database.sync_engine, "before_execute", lambda *call: queries.append(call))
    assert "💡" not in text(await table.click(people[0], "My role")) + text(table.dms(people[0])[-1])
    assert "💡" in text(await table.click(newcomer, "My role"))
    assert not queries
    await table.slash(newcomer, "stats")
    assert queries


async def test_a_stored_move_is_confirmed_even_if_results_cannot_be_counted(club):
    table = await club.game_at(Scenario(CAST).propose().state)
    await club.restart()

    def refuse(connection, statement, *_):
        if "seats_1.result" in str(statement):
            raise OSError

    sa.event.listen(club.env.bot._database.sync_engine, "before_execute", refuse)
    receipt = text(await table.move(0, "approve"))
    assert "Your vote" in receipt
    assert "💡" not in receipt


async def test_whoever_rejects_a_fifth_proposal_is_asked_first_in_the_same_words(club):
    table = await club.game_at(Scenario(CAST).reject(3).propose().state)
    assert "Your vote" in text(await table.click(table.seats[0], "Reject"))
    await table.vote("reject")
    await table.propose()
    before = await table.stored()
    good, evil = [await table.click(table.seats[seat], "Reject") for seat in (0, 4)]
    assert "Evil wins the game" in text(good)
    assert (text(good), labels(good)) == (text(evil), labels(evil))
    assert await table.stored() == before
    await table.click(table.seats[0], "Confirm", good)
    await table.click(table.seats[1], "Approve")
    assert (await table.state()).answers == {0: ("reject",), 1: ("approve",)}
