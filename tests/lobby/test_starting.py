"""What the lobby says of its mix, and what Start answers."""

from itertools import product

import pytest

from bot.delivery.scenes import public
from bot.engine.presets import CUSTOM, PRESETS, Choice
from bot.model.people import Seat
from bot.model.place import Place
from bot.model.table import Table
from bot.ui.catalogue import LANGUAGES, catalogue
from bot.ui.lobby.lobby import lobby
from bot.ui.lobby.settings import MENUS, characters, settings
from tests.club import labels, menu, text
from tests.ui.test_limits import assert_fits

FILL = "Fill with computers and start"


def ticked(answer, name):
    return {option["value"] for option in menu(answer, f":{name}")["options"] if option["default"]}


async def test_a_mix_that_cannot_start_says_first_all_that_is_wrong_and_how_to_mend_it(club):
    table = await club.lobby(4)
    offer = await table.click(table.host, "Start")
    assert labels(offer) == [FILL]
    await table.set("evil", "morgana", "mordred", "oberon")
    assert "As it is, it needs 7 players" in text(table.live)
    await table.set("good", "percival")
    answers = [await table.click(table.host, FILL, offer), await table.click(table.host, "Start")]
    for said in map(text, (table.live, *answers)):
        assert "but 3 characters. Drop 1." in said
        assert "without Merlin. Add what is missing, or drop Percival." in said
        assert "One more player is needed" in said
        assert "As it is" not in said
    assert [labels(answer) for answer in answers] == [["Settings"]] * 2
    await table.click(club.member("Ed"), "Join")
    assert text(table.live).splitlines()[1] == "⛔ **This mix cannot start.**"
    assert "Ready" not in text(table.live)
    await table.select(
        table.host, ["standard"], await table.click(table.host, "Settings", answers[1]), ":preset"
    )
    assert "Ready" in text(table.live)


async def test_settings_tick_whoever_is_in_play_and_say_who_holds_the_dagger(club):
    table = await club.lobby()
    shown = await table.settings(having=":evil")
    assert ticked(shown, "evil") == {"assassin", "morgana"}
    assert "**Dagger**: Assassin" in text(shown)
    assert "but 3 characters" in text(await table.set("evil", "assassin", "morgana", "mordred"))
    shown = await table.set("evil", "morgana", "mordred")
    assert ticked(shown, "evil") == {"morgana", "mordred"}
    assert all("**Dagger**: Mordred" in text(message) for message in (shown, table.live))
    await table.set("evil", "assassin", "oberon")
    shown = await table.set("good")
    assert ticked(shown, "evil") == {"oberon"}
    assert "Dagger" not in text(shown) + text(table.live)
    assert "Ready" in text(table.live)


async def test_big_box_says_when_it_has_drawn_anew(club):
    table = await club.lobby(4, preset="big_box")
    assert "drawn anew" not in text(await table.click(club.member("Ed"), "Join")) + text(table.live).lower()
    assert "Big Box has drawn anew for 6 players" in text(await table.click(table.host, "Add computer"))
    assert "Drawn anew" in text(table.live)
    assert "drawn anew for 5 players" in text(await table.click(table.people[1], "Leave"))
    await table.set("preset", "standard")
    assert "🎲" not in text(await table.click(table.host, "Add computer")) + text(table.live)


async def test_start_answers_in_one_line_and_offers_the_role_of_a_starter_who_has_a_seat(club):
    table = await club.lobby(2)
    answer = await table.click(table.host, FILL, await table.click(table.host, "Start"))
    stored = await table.stored()
    character = stored.game.deal.characters[stored.seat_of(table.host.id)]
    assert text(answer) == "-# The characters are dealt."
    assert f"You are: {catalogue().word(character)}" in text(await table.click(table.host, "My role", answer))
    assert "You are:" not in table.story

    table = await club.lobby()
    answer = await table.click(club.member("Mod", manage_messages=True), "Start")
    assert text(answer).endswith("The characters are dealt.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lobby_and_its_settings_fit_whatever_is_ticked(language):
    most = Choice(CUSTOM, (*MENUS["good"][1:], *MENUS["evil"]), tuple(MENUS["options"]))
    for choice, players in product((most, *map(Choice, PRESETS)), (1, 10)):
        seats = tuple(Seat(10**18 + n, "*" * 32, host=not n) for n in range(players))
        table = public(Table(id=2**56 - 1, place=Place(2, 3), opened_at=0, seats=seats, choice=choice))
        assert_fits(lobby(table, catalogue(language)))
        assert_fits(settings(table, [], catalogue(language)))


async def test_a_computers_title_is_translated_and_a_persons_is_not(club):
    table = await club.lobby(1, names=["Sir Robin"])
    for _ in range(4):
        await table.click(table.host, "Add computer")
    await table.slash(club.member("Admin", manage_guild=True), "settings", language="hu")
    assert "Sir Robin (házigazda)\n🤖 Kay lovag, Bors lovag, Enid úrnő, Gawain lovag" in text(table.live)
    assert "Dame Enid" in [seat.name for seat in (await table.stored()).seats]
    await table.click(table.host, "Indítás")
    assert "Enid úrnő" in table.story
    assert "Dame" not in table.story


async def test_outside_the_demo_a_table_that_is_not_moved_again_is_linked_to(club):
    table = await club.lobby(1)
    await table.slash(table.host, "status")
    assert f"/{table.channel.id}/{table.live.id})" in text(await table.slash(table.host, "status"))


async def test_anybody_can_read_how_to_play_from_the_lobby(club):
    table = await club.lobby(1, preset="no_merlin")
    said = text(await table.click(club.member("Zed"), "How to play"))
    assert "Leader" in said
    assert "Assassin" not in said


@pytest.mark.parametrize("name", ["good", "evil", "options"])
async def test_a_refusal_stands_by_the_menu_that_was_changed(club, name):
    table = await club.lobby()
    await table.set("evil", "morgana", "mordred", "oberon")
    blocks = characters(public(await table.stored()), catalogue(), name).blocks
    (at,) = (at for at, block in enumerate(blocks) if isinstance(block, str) and "⛔" in block)
    assert blocks[at - 1].id.endswith(f":{name}")
