import discord
import pytest

from tests.club import pictures, text
from tests.scenario import FIVE, Scenario
from tests.tables_for_tests import story_of

MESSENGERS = "senior_messenger junior_messenger servant evil_messenger assassin"


def in_words(game):
    blocks = story_of(game.state).live().without_pictures().blocks
    return "\n".join(block for block in blocks if isinstance(block, str))


def ridden(game):
    """A quest with Excalibur, up to its bearer's choice."""
    leader = game.propose().state.leader
    return game.do(leader, "give_excalibur", 1 - leader).vote().play()


async def test_the_text_leaves_the_state_of_play_to_the_board(club):
    table = await club.game(7, pace="timed")
    await table.propose()
    assert pictures(table.live)
    assert all(words in text(table.live) for words in (table.host.mention, "Time runs out"))
    assert not any(words in text(table.live) for words in ("Rejected", "leads", "⏳"))


async def test_without_pictures_it_has_the_track_the_rejections_and_the_next_leaders(club):
    no_files = {club.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    table = await club.game(7, channel=club.channel(overwrites=no_files))
    stored = await table.stored()
    order = [stored.seats[(stored.game.leader + step) % 7].name for step in range(5)]
    assert "⏳ 2  ⚪ 3  ⚪ 3  ⚪ 4 (2 Fails)  ⚪ 4" in text(table.live).replace("\u00a0", " ")
    assert f"{order[0]} leads; then {', '.join(order[1:])} (fifth)" in text(table.live)
    for _ in range(4):
        assert "Fifth proposal" not in text(table.live)
        await table.propose()
        await table.vote("reject")
    await table.propose()
    assert all(w in text(table.live) for w in ("Fifth proposal", "4 of 5", f"{order[4]} leads"))
    await table.vote()
    assert not any(words in text(table.live) for words in ("Fifth proposal", "Rejected"))
    assert "On the team" in text(table.live)


def test_the_assassination_shows_the_dagger_and_no_next_turn():
    told = in_words(Scenario().succeed(3))
    assert "holds the dagger" in told
    assert not any(words in told for words in ("Rejected", "leads", "team"))


def test_excalibur_is_gone_after_its_quest():
    game = ridden(ridden(Scenario(options="excalibur lady")).do(1, "use_excalibur"))
    assert "Excalibur: " in in_words(game)
    game.do(*game.asked[1], "use_excalibur")
    assert game.asked[0] == "lady"
    assert "Excalibur" not in in_words(game)


@pytest.mark.parametrize(
    ("cast", "words"),
    [(MESSENGERS, "Success and Good Message become Fail"), (FIVE, "Success becomes Fail")],
)
def test_excalibur_s_prompt_names_every_card_that_becomes_a_fail(cast, words):
    assert words in in_words(ridden(Scenario(cast, "excalibur")))


def test_a_prompt_names_no_character_who_is_absent():
    game = Scenario("merlin servant servant trickster assassin", "lady").succeed(2).do(4, "lady", 3)
    assert "Only the Trickster may lie" in in_words(game)
    assert "Troublemaker" not in in_words(game)
