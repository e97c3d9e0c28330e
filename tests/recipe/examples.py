"""The page's examples in play. test_page.py runs these in its copy of the project, which has them."""

from random import Random

import pytest
from msgspec.structs import replace

from bot.computer import decide
from bot.engine import view
from bot.engine.game import Game
from tests.club import text
from tests.engine.test_secrecy import assert_caught
from tests.play.test_computers import with_computers
from tests.scenario import Scenario, random_move

CAST = "merlin seer servant coward assassin"
SEER = 1


def test_the_coward_can_fail_only_the_last_quest():
    game = Scenario(CAST.replace("seer", "servant"))
    for card in ("success", "fail", "success", "fail"):
        assert game.send(4, 3).legal(3) == {"success"}
        game.play({4: card})
    assert game.send(3).legal(3) == {"success", "fail"}


async def test_both_are_chosen_in_the_lobby_and_played_through_discord(club):
    table = await club.lobby()
    await table.set("good", "merlin", "seer")
    await table.set("evil", "coward")
    await table.start()
    characters = (await table.state()).deal.characters
    seer, coward = characters.index("seer"), characters.index("coward")
    role = text(table.dms(table.seats[coward])[0])
    assert all(told in role for told in ("must play Success", "Merlin sees", "Knows the other Evil players"))
    await table.quest()

    assert "The Seer, whoever that is" in text(table.live)
    assert all("The Seer, whoever that is" in text(table.dms(person)[-1]) for person in table.seats)
    await table.pick(table.seats[coward], [seer])
    assert (await table.state()).prompt.question.move == "peek"

    name = (await table.stored()).seats[coward].name
    assert name in text(await table.move(seer, coward))
    news = [text(table.dms(person)[-1]) for person in table.seats]
    assert all("Word from the table" in dm for dm in news)
    assert [seat for seat, dm in enumerate(news) if f"{name} is **Evil**" in dm] == [seer]
    assert "The Seer has learned" in table.story
    assert "Your vision" not in table.story

    rng = Random(0)
    while (state := await table.state()).prompt:
        move = random_move(state, rng)
        await table.move(move.seat, *move.picks)
    assert " win" in text(table.live)


async def test_a_computer_seer_peeks_at_a_real_table(club):
    table = await with_computers(club, Scenario(CAST).succeed().state, people=1)
    assert "The Seer has learned" in table.story
    assert [event.audience for event in (await table.state()).events if event.kind == "seer_saw"] == [SEER]


@pytest.mark.parametrize("seen", [3, 4])
def test_a_computer_seer_leaves_out_the_evil_player_whom_it_saw(seen):
    def picked(own):
        return {seat for seed in range(40) for seat in decide(own, Random(seed)).picks}

    own = view(Scenario(CAST).quest({seen: "success", SEER: "success"}).do(SEER, "peek", seen).state, SEER)
    unseeing = replace(own, events=tuple(event for event in own.events if event.kind != "seer_saw"))
    assert seen in picked(unseeing)
    assert seen not in picked(own)


def test_a_seer_without_decoys_is_caught(monkeypatch):
    monkeypatch.setattr(Game, "send_decoys", lambda game, *told: None)
    assert_caught("seer")
