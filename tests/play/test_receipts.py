from tests.clock import MINUTE
from tests.club import text
from tests.scenario import Scenario


def private(table):
    """All the private answers that anybody still sees."""
    places = [(person, place) for person in table.people for place in (table.channel, person.user.dm_channel)]
    shown = (message for person, place in places for message in place.history(viewer=person))
    return [text(message) for message in shown if message.flags.ephemeral]


def receipts(table, words):
    return sum(words in told for told in private(table))


async def test_receipts_go_when_their_prompt_closes_and_the_last_one_can_be_read(club):
    table = await club.game_at(Scenario().do(0, "propose", 0, 1).state)
    await table.move(0, "reject")
    for seat in range(4):
        await table.move(seat, "approve")
    assert receipts(table, "Your vote") == 4

    await table.move(4, "approve")
    assert receipts(table, "Your vote") == 1
    await table.seats[0].user.click(table.dms(table.seats[0])[-1], label="Success")
    assert (receipts(table, "Your vote"), receipts(table, "Your card")) == (0, 1)

    await table.slash(table.seats[0], "role")
    await table.move(1, "success")
    await table.propose()
    assert (receipts(table, "Your card"), receipts(table, "You are:")) == (0, 1)


async def test_no_call_is_made_with_a_dead_token_and_a_refused_one_stops_nothing(club):
    table = await club.game_at(Scenario().do(0, "propose", 0, 1).state)
    await table.move(0, "approve")
    await club.env.advance_time(15 * MINUTE)
    club.env.inject_error("DELETE", "/webhooks/*", status=404, code=10008)
    await table.vote()
    assert len(club.calls("DELETE", "/webhooks/")) == 3
    assert receipts(table, "Your vote") == 3


async def test_a_receipt_that_shows_a_secret_stays(club):
    table = await club.game_at(Scenario(options="trapper").quest().state)
    await table.move(0, (await table.state()).team[0])
    await table.propose()
    assert receipts(table, "the card of") == 1


async def test_a_confirmed_move_s_receipt_goes_too(club):
    plots = [
        "king_returns",
        "ambush",
        "ambush",
        "charge",
        "lead_to_victory",
        "lead_to_victory",
        "restore_your_honor",
    ]
    game = Scenario(options="plots", plots=plots).do(0, "give_plot", 1).send()
    table = await club.game_at(game.state)
    await table.move(1, "play")
    assert receipts(table, "You chose") == 1
    await table.propose()
    assert receipts(table, "You chose") == 0
