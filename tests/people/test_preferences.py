"""/avalon prefs."""

from tests.club import labels, menu, speak, text


def ticked(answer, suffix):
    return [option["value"] for option in menu(answer, suffix)["options"] if option["default"]]


async def test_a_chosen_language_wins_over_the_clients_until_it_is_taken_back(club):
    speak(club, "hu")
    table = await club.lobby()
    ann, bob, *_ = table.people
    prefs = await table.select(ann, ["en"], await table.slash(ann, "prefs"), ":language")
    assert "Your preferences" in text(prefs)
    await club.restart()
    speak(club, "hu")
    await table.start()
    assert "Your side" in text(table.dms(ann)[0])
    assert "Your side" in text(await table.slash(ann, "role"))
    assert "Your side" not in text(table.dms(bob)[0]) + text(await table.slash(bob, "role"))
    assert "A beállításaid" in text(await table.slash(ann, "prefs", language="default"))


async def test_each_choice_leaves_the_others_and_all_can_be_undone(club):
    table = await club.lobby(1)
    ann = table.host
    assert labels(await table.slash(ann, "prefs")) == ["Turn tips off"]
    await table.click(ann, "Turn tips off", await table.slash(ann, "prefs", dms="all"))
    prefs = await table.slash(ann, "prefs", language="hu")
    assert (ticked(prefs, "prefs:0"), ticked(prefs, ":language")) == (["all"], ["hu"])
    assert labels(prefs) == ["Tippek be", "Alaphelyzet"]
    prefs = await table.click(ann, "Alaphelyzet", prefs)
    assert ticked(prefs, "prefs:0") == ticked(prefs, ":language") == ["default"]
    await club.restart()
    assert labels(await table.slash(ann, "prefs")) == ["Turn tips off"]


async def test_forgetting_reaches_the_preferences_in_memory_and_on_disk(club):
    table = await club.lobby(2)
    bob = table.people[1]
    await table.slash(bob, "prefs", dms="role", language="hu", tips=False)
    assert "Töröltem" in text(await table.click(bob, "Adataim törlése", await table.slash(bob, "forget")))
    assert labels(await table.slash(bob, "prefs")) == ["Turn tips off"]
    await club.restart()
    assert labels(await table.slash(bob, "prefs")) == ["Turn tips off"]
