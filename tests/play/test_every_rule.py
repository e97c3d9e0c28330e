import json
import re
from random import Random

import pytest

from bot.engine.record import play_record, read_record
from bot.engine.registry import AVALON
from bot.engine.view import unanswered
from tests.club import controls, labels, menu, parts, pictures, text
from tests.scenario import FIVE, MOVES, Scenario, position, random_move


@pytest.mark.parametrize("kind", MOVES)
async def test_every_kind_of_prompt_is_answered_after_a_restart(club, kind):
    state = position(kind)
    table = await club.game_at(state)
    await club.restart()
    for seat in unanswered(state):
        legal = state.prompt.legal[seat]
        await table.move(seat, *legal[: state.prompt.question.count])

    after = await table.stored()
    assert after.finished or after.game.prompts > state.prompts
    assert [post.id for post in table.posts if controls(post)] == [table.live.id]


async def test_ten_long_names_play_every_module_through_discord(club):
    table = await club.lobby(10, names=[str(n) + "*" * 31 for n in range(10)])
    await table.set("good", "merlin", "cleric", "good_lancelot", "good_rogue", "untrustworthy_servant")
    await table.set("evil", "evil_lancelot", "trickster", "revealer")
    await table.set("options", "lady", "excalibur", "trapper", "plots", "lancelot_2")
    await table.start()
    rng = Random(1)
    while (state := await table.state()).prompt:
        move = random_move(state, rng)
        await table.move(move.seat, *move.picks)
    assert " win" in text(table.live)
    assert "Record" in text(await table.click(table.host, "Record"))


async def test_a_pass_leaves_no_message_behind(club):
    state = position("king_returns")
    table = await club.game_at(state)
    window = table.live
    await table.move(unanswered(state)[0])
    assert window.id not in [post.id for post in table.posts]


async def test_the_ladys_checker_learns_at_once_and_may_say_either(club):
    table = await club.game_at(Scenario(FIVE, "lady").succeed(2).state)
    assert "Lady of the Lake: Ed" in pictures(table.live)[0]["description"]
    receipt = await table.move(4, 3)
    for told in (receipt, table.dms(table.seats[4])[-1], await table.click(table.seats[4], "My role")):
        assert re.search("Di showed you \\W*Evil", text(told))
        assert labels(told)[:2] == ["Say Good", "Say Evil"]
    assert "pick the team" in text(table.live)
    assert "showed you" not in table.story

    await table.click(table.seats[4], "Say Good", receipt)
    assert "said that already" in text(await table.click(table.seats[4], "Say Good", told))
    assert "Ed says that Di is **Good**" in text(table.live)
    assert "Ed says that Di is **Good**" in text(await table.click(table.host, "Record"))


async def test_the_clerics_news_chimes_on_every_phone_and_offers_no_claim(club):
    table = await club.game_at(Scenario("trickster cleric servant servant minion").state)
    assert "the Cleric is checking you" in text(table.live)
    await table.move(0, "good")
    news = [table.dms(person)[-1] for person in table.seats]
    assert all("Word from the table" in text(dm) for dm in news)
    assert ["showed you **Good**" in text(dm) for dm in news] == [False, True, False, False, False]
    assert "Say Good" not in labels(news[1]) + labels(await table.click(table.seats[1], "My role"))


async def test_a_switch_messages_everyone_and_my_role_shows_the_new_side(club):
    cards = ["no_change", "switch", "no_change", "no_change", "no_change"]
    game = Scenario("merlin good_lancelot servant evil_lancelot assassin", "lancelot_1", allegiance=cards)
    table = await club.game_at(game.send(0, 1).state)
    await table.move(0, "success")
    assert "changed sides" not in text(await table.move(1, "success"))
    assert all("Word from the table" in text(table.dms(person)[-1]) for person in table.seats)
    assert "Your side: 🗡️ **Evil**" in text(await table.click(table.seats[1], "My role"))
    assert "No Change: on quest 1. Switch: on quest 2" in pictures(table.live)[0]["description"]


async def test_redemption_pings_everyone_and_sends_arthur_no_dm(club):
    state = position("redeem")
    table = await club.game_at(state)
    pinged = club.calls("POST", f"/channels/{table.channel.id}/messages")[-1].json["allowed_mentions"][
        "users"
    ]
    assert len(pinged) == state.setup.players
    assert {len(table.dms(person)) for person in table.seats} == {1}


async def test_settings_offer_every_rule_and_the_channel_remembers_them(club):
    table = await club.lobby()
    settings = await table.set("options", "lady", "excalibur")
    offered = [option for name in ("good", "evil", "options") for option in menu(settings, name)["options"]]
    offered += menu(await table.setting("House rules"), ":house")["options"]
    chosen = [key for key, character in AVALON.characters.items() if not character.fills_seats]
    assert sorted(option["value"] for option in offered) == sorted([*chosen, *AVALON.options])
    assert all(option["description"] for option in offered)
    assert "Best with 7 or more players: Lady of the Lake" in text(table.live)

    await table.click(table.host, "End the game", await table.slash(table.host, "end"))
    await club.restart()
    await table.slash(table.people[1], "new")
    assert "Lady of the Lake, Excalibur" in text(table.live)


async def test_big_box_deals_what_the_lobby_showed(club):
    table = await club.lobby(8, preset="big_box")
    shown = [line for line in text(table.live).splitlines() if line.startswith(("🛡", "🗡", "📜"))]
    await table.start()
    assert len(shown) >= 2
    assert all(line in text(table.posts[0]) for line in shown)


async def test_export_gives_the_last_finished_game_and_never_a_running_one(club):
    table = await club.game()
    assert "No game has been played to its end" in text(await table.slash(table.host, "export"))
    await table.propose()
    for word in ("reject", "approve", "approve", "reject"):
        assert "Your vote" in text(await table.move(0, word))
    await table.vote("reject")
    await table.play_to("three_fails")
    finished = await table.state()
    await club.game(people=table.people, channel=table.channel)

    answer = await table.slash(table.host, "export")
    assert any(part["type"] == 13 for part in parts(answer))
    data = (await answer.attachments[0].read()).decode()
    *_, replayed = play_record(read_record(data))
    assert replayed == finished
    assert [move[1:] for move in json.loads(data)["moves"][1:6]] == [["vote", "reject"]] * 5
    assert sorted(json.loads(data)["names"]) == ["Ann", "Bob", "Cy", "Di", "Ed"]
    assert not any(str(person.id) in data for person in table.people)
