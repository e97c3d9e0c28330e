import dataclasses
import re

import pytest
from msgspec.structs import replace

from bot.engine.registry import MOVES, RULESETS
from bot.ui.catalogue import LANGUAGES, LOCALES
from bot.ui.help import tips
from bot.ui.screen import MOST_TEXT, screen
from tests.scenario import Scenario, position, random_game
from tests.tables_for_tests import scene_of


def on_role(own):
    return tips.on_role(screen(), own, at_the_deal=False).blocks[-1]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_seat_has_a_short_tip_and_a_receipts_is_the_same_for_all(language):
    states = [state for seed in range(6) for state in random_game(seed) if state.prompt and not state.answers]
    assert len({state.prompt.question.move for state in states}) > 5
    for state in states[::3]:
        seats = [scene_of(state, seat, language) for seat in range(state.setup.players)]
        assert len({tips.on_receipt(screen(), own, own.view) for own in seats} - {screen()}) <= 1
        if 3 not in map(state.results.count, state.results):
            assert all(20 < len(on_role(own).splitlines()[0]) < 150 for own in seats)


@pytest.mark.parametrize("move", ["aim", "recruit", "redeem"])
def test_no_tip_speaks_of_teams_once_the_quests_are_over(move):
    state = position(move)
    for seat in range(state.setup.players):
        assert tips.on_role(screen(), scene_of(state, seat), at_the_deal=False) == screen()


def test_a_character_without_a_tip_or_on_a_new_side_gets_that_sides():
    own = scene_of(Scenario("servant merlin servant minion assassin").state, 1)
    assert "Nudge" in on_role(own)
    for changed, words in (
        ({"character": "seer"}, "Silence helps Evil"),
        ({"side": "evil"}, "Get onto teams"),
    ):
        assert words in on_role(dataclasses.replace(own, view=replace(own.view, **changed)))


def test_a_tip_is_left_out_where_there_is_no_room():
    full = screen("x" * (MOST_TEXT - 20))
    assert tips.on_role(full, scene_of(Scenario().state, 0), at_the_deal=True) == full


def test_every_tip_is_for_a_character_and_a_moment_that_exist():
    source = (LOCALES / "en" / "tips.ftl").read_text("utf-8")
    owners = {
        f"{character.side}-{character.key}{suffix}"
        for ruleset in RULESETS.values()
        for character in ruleset.characters.values()
        for suffix in ("", f"-{ruleset.key}")
    }
    assert {"good-merlin"} <= set(re.findall(r"^tip-((?:good|evil)-\S+)", source, re.M)) <= owners
    assert {"vote"} <= set(re.findall(r"^ +\.(\w+) =", source, re.M)) <= {*MOVES, "fifth"}


def test_a_tip_names_nobody_who_is_not_in_play():
    assert "Percival" in on_role(scene_of(Scenario("merlin percival servant morgana assassin").state, 3))
    without = Scenario("servant servant servant morgana mordred").state
    assert not any(re.search("Percival|Merlin", on_role(scene_of(without, seat))) for seat in range(5))
