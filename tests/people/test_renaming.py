import json

import pytest

from bot.ui.catalogue import LANGUAGES
from bot.ui.screen import length
from tests.club import controls, speak, text
from tests.scenario import Scenario, position


def rename(club, person, nick):
    """Discord tells a bot without the members intent nothing."""
    club.env.backend.get_member(club.guild.id, person.id).nick = nick


async def test_the_table_learns_a_new_name_from_a_click_or_a_message_in_one_commit(club):
    table = await club.game_at(Scenario().reject().state)
    ann, bob, cy, *_ = table.people
    version = (await table.stored()).version
    rename(club, bob, "Robert")
    for _ in range(2):
        await table.click(bob, "My role")
    assert (await table.stored()).version == version + 1
    rename(club, cy, "Cyrus")
    await cy.send(table.channel, "Call me Cyrus.")
    assert "Ann, Robert, Cyrus, Di" in text(await table.click(ann, "Record"))
    assert "Robert is **Evil**" in text(await table.slash(ann, "claim", player="robert", side="evil"))


@pytest.mark.parametrize("move", ["card", "redeem", "assassinate"])
async def test_a_new_name_does_not_show_who_clicked_in_secret(club, move):
    table = await club.game_at(position(move))
    state = await table.state()
    seat = min(state.prompt.legal) if move != "assassinate" else state.sides.index("good")
    rename(club, table.seats[seat], "Changed")
    if move == "card":
        await table.move(seat, "success")
    else:
        assert (await table.form(table.seats[seat], "Suggest" if move == "assassinate" else None)).modal
    assert "Changed" not in table.story + text(await table.click(table.host, "Record"))


async def test_a_seats_players_outlast_a_restart_and_go_into_the_export(club):
    table = await club.game_at(Scenario().quest({3: "fail"}).reject(4).state)
    di, zed = table.people[3], club.member("Zed")
    await table.more(di, "Leave the game")
    await table.more(zed, "Take the seat: Di")
    table.seats[3] = zed
    await club.restart()
    await table.propose()
    await table.vote("reject")
    assert "**Fail**: Di" in text(await table.click(zed, "Debrief"))
    export = await table.slash(zed, "export")
    assert json.loads(await export.attachments[0].read())["names"][3] == "Di → Zed"
    await table.click(di, "Erase me", await table.slash(di, "forget"))
    assert "**Fail**: Earlier player" in text(await table.click(zed, "Debrief"))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_labels_have_room_for_twins_of_the_widest_names(club, language):
    table = await club.game_at(Scenario().state, names=["🐉" * 32] * 5)
    await table.more(table.people[1], "Leave the game")
    await table.more(table.people[2], "Nudge who is late")
    await club.env.advance_time(61)
    speak(club, language)
    offered = controls(await table.click(club.member("Mod", manage_messages=True), "More"))
    labels = [part["label"] for control in offered for part in control.get("options", [control])]
    assert sum("🐉" in label for label in labels) >= 2
    assert len(set(labels)) == len(labels)
    assert max(map(length, labels)) <= 80
