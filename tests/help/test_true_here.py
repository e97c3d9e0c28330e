"""A general sentence gives way where a rule, or the moment, makes it false."""

import pytest

from bot.engine.registry import RULESETS
from bot.ui.catalogue import LANGUAGES, catalogue
from bot.ui.help import help as help_ui
from bot.ui.help import tips
from bot.ui.help.explaining import words_of
from bot.ui.pictures.board import board
from bot.ui.play.prompts import prompt_text
from bot.ui.play.role import role
from bot.ui.screen import screen
from tests.past.test_then_and_now import switched
from tests.scenario import Scenario, position
from tests.seats.test_holders import SAY, words
from tests.tables_for_tests import scene_of
from tests.ui.test_catalogue import patterns

MESSENGERS = "senior_messenger junior_messenger servant evil_messenger assassin"


def prompt(state, language="en"):
    return prompt_text(scene_of(state, None, language), state.prompt.question)


def found_out():
    game = Scenario()
    game.state = position("we_found_you")
    (holder,) = game.asked[1]
    return game.do(holder, "we_found_you", target := min(game.legal(holder))).state, target


def test_under_we_found_you_nobody_is_promised_a_secret():
    state, target = found_out()
    own = scene_of(state, target)
    assert f"Everybody will see the card of Player {target}." in prompt(state)
    assert "in secret" not in prompt(state)
    assert "with its player’s name" in words(tips.on_receipt(screen(), own, own.view))
    assert len({prompt(state, language) for language in LANGUAGES}) == len(LANGUAGES)


def test_everybody_is_told_what_messages_do_and_how_many_there_are():
    game, rule = Scenario(MESSENGERS), "Two Evil Messages add a Fail to quest 5"
    assert rule in words(role(scene_of(game.state, 2)))
    assert rule in words(help_ui.table_help(1, game.state.setup, SAY))
    game.quest({0: "good_message", 1: "good_message"}).quest({3: "evil_message"})
    assert f"Good 2, Evil 1. {rule}" in prompt(game.state)
    legend = {entry.words: entry.colour for entry in board(scene_of(game.state)).drawing.legend}
    assert legend["Good Message: 2"] != legend["Evil Message: 1"]


def test_evil_is_told_when_there_may_be_no_dagger_or_no_merlin():
    rogue = Scenario("merlin good_rogue servant minion assassin").state
    assert "ends without the dagger" in words(role(scene_of(rogue, 3)))
    assert "without the dagger" not in words(role(scene_of(Scenario().state, 3)))
    game = Scenario("merlin percival arthur morgana mordred", ruleset="extended").succeed(3)
    assert "may not have been dealt" in prompt(game.state)
    assert "may not have been dealt" in prompt(game.do(4, "aim", "merlin").state)


def test_after_a_switch_the_lancelot_is_not_called_an_ally():
    told = words(role(scene_of(switched().state, 4)))
    assert ("Evil with you" in told, "is **Good** now" in told) == (False, True)


def test_whoever_is_checked_is_told_that_the_checker_sees_it():
    assert "alone will see the side" in prompt(position("show_loyalty"))


def test_evil_is_not_told_to_buy_trust_on_the_last_quest():
    game = Scenario().succeed(2).quest({3: "fail"}).quest({3: "fail"}).send(3)
    assert "too late to buy trust" in words(
        tips.on_role(screen(), scene_of(game.state, 3), at_the_deal=False)
    )


def test_the_board_marks_a_result_that_was_turned_over_and_help_has_its_key():
    game = Scenario("good_sorcerer merlin servant evil_sorcerer assassin").succeed()
    assert "turned over" not in board(scene_of(game.state)).alt
    shown = board(scene_of(game.quest({0: "magic"}).state))
    assert "with 0 Fails: Player 0, Player 1, Player 2. Result turned over." in shown.alt
    assert shown.drawing.legend[0].words == "Result turned over"
    assert "gold arrow" in words(help_ui.table_help(1, game.state.setup, SAY, "board"))


def test_every_amendment_is_to_a_text_and_on_facts_that_exist():
    keys = {key.replace(".", "-") for key in patterns("en")} | {"under-prompt", "prompt-aim", "goal-evil"}
    known = {word for ruleset in RULESETS for word in words_of(ruleset)} | {"face_up"}
    facts = {
        *known,
        *(f"token_{word}" for word in known),
        "table",
        "sides_swapped",
        "twice_success",
        "twice_fail",
    }
    facts |= {f"quest_{number}" for number in range(1, 6)}
    amendments = {
        (key, each) for key in keys for how in ("with", "also") for each in SAY.amendments(key, how)
    }
    written = [key for key in patterns("en") if "-with-" in key or "-also-" in key]
    assert len(amendments) == len(written) > 20
    assert {part for _, each in amendments for part in each.split("-")} - {"and", "or", "not"} <= facts


@pytest.mark.parametrize(
    ("names", "last_by", "joined"),
    [
        (["Inés", "Irene"], "and", "Inés e Irene"),
        (["Inés", "**Hilda**"], "and", "Inés e **Hilda**"),
        (["Inés", "Hielo"], "and", "Inés y Hielo"),
        (["Ana", "Óscar"], "or", "Ana u Óscar"),
    ],
)
def test_spanish_lists(names, last_by, joined):
    assert catalogue("es").join(names, last_by) == joined


def test_spanish_gives_no_host_a_gender():
    say = catalogue("es")
    assert "anfitri" not in say("lobby-host", name="Inés") + say("notice-host_here", by="Inés")
