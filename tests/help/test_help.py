"""Help and /avalon rules, through Discord."""

from tests.club import controls, labels, menu, speak, text


def offered(message):
    return {option["value"] for part in controls(message) for option in part.get("options", ())}


async def test_help_opens_on_how_to_play_and_leads_to_each_topic_and_back(club):
    table = await club.game()
    helped = await table.click(table.host, "Help")
    opening = text(helped)
    assert opening.startswith("### How to play this table")
    assert "`/avalon rules` explains" in opening
    assert {"merlin", "morgana", "servant", "fail", "dagger", "voting", "strategy"} <= offered(helped)
    assert not {"mordred", "minion", "magic", "loyalty"} & offered(helped)

    topic = await table.select(table.host, ["morgana"], helped)
    title, explanation = text(topic).split("\n", 1)
    assert title == "### Morgana"
    assert explanation in text(table.dms(await table.playing("morgana"))[0])
    assert text(await table.click(table.host, "Back to How to play", topic)) == opening
    assert text(await table.slash(table.host, "help")) == opening


async def test_a_lobby_is_explained_as_it_is_planned(club):
    table = await club.lobby(1, preset="no_merlin")
    assert "dagger" not in text(await table.slash(table.host, "help"))
    await table.set("options", "plots")
    helped = await table.slash(table.host, "help")
    assert {"plots", "ambush"} <= offered(helped)
    assert not {"we_found_you", "are_you_the_one", "loyalty"} & offered(helped)
    assert "from a deck of seven" in text(await table.slash(table.host, "rules", topic="plot"))


async def test_an_extended_game_is_explained_by_its_own_rules(club):
    table = await club.game(7, preset="extended")
    helped = await table.click(table.host, "Help")
    assert "Assassin" not in text(helped)
    assert {"oberon", "tristan", "arthur", "betrayal", "extended"} <= offered(helped)
    assert "colgrevance" not in offered(helped)
    oberon = text(await table.slash(table.host, "rules", topic="oberon"))
    assert "Knows the other Evil players" in oberon
    assert "on his own" not in oberon
    assert "Not in play" in text(await table.slash(table.host, "rules", topic="colgrevance"))
    # The value that menus of the first release send.
    assert text(await table.slash(table.host, "rules", topic="extended_oberon")) == oberon


async def test_rules_away_from_a_table(club):
    table = await club.lobby(1)
    table.channel = club.channel()
    helped = await table.slash(table.host, "help")
    assert "How to play Avalon" in text(helped)
    index = await table.click(table.host, "All rules", helped)
    assert "turn over" in text(await table.select(table.host, ["excalibur"], index, ":rules"))
    assert menu(await table.slash(table.host, "rules"), ":extended")

    choices = await table.host.autocomplete(table.channel, "avalon rules", "topic", "OBÉR")
    assert [choice["name"] for choice in choices] == ["Oberon"]
    both = await table.slash(table.host, "rules", topic=choices[0]["value"])
    usual, extended = text(both).split("In the extended ruleset")
    assert "on his own" in usual
    assert "Knows the other Evil players" in extended
    assert labels(both) == ["All rules"]
    for typed, offers in (
        ("dragon", []),
        ("witch", ["Allegiance cards", "The Watch"]),
        ("morgna", ["Morgana"]),
    ):
        unknown = await table.slash(table.host, "rules", topic=typed)
        assert f"no character, card or rule called “{typed}”" in text(unknown)
        assert labels(unknown) == [*offers, "All rules"]
    assert text(await table.click(table.host, "Morgana", unknown)).startswith("### Morgana")
    assert text(await table.slash(table.host, "rules", topic="sire")).startswith("### Sire of the Sea")

    speak(club, "hu")
    choices = await table.host.autocomplete(table.channel, "avalon rules", "topic", "kalap")
    assert choices[0]["name"] == "Az ötödik javaslat"
