import re
import unicodedata
from random import Random

import pytest

from bot.delivery import scenes
from bot.model.people import Seat
from bot.ui.catalogue import LANGUAGES, catalogue
from bot.ui.people.names import Names
from bot.ui.pictures.canvas import can_draw
from bot.ui.screen import length
from tests.scenario import Scenario
from tests.tables_for_tests import table_of


def names_of(*people, language="en"):
    return Names([Seat(n, name) for n, name in enumerate(people)], catalogue(language))


def labels(*people):
    return list(map(names_of(*people).label, range(len(people))))


def drawn(*people):
    return list(map(names_of(*people).drawable, range(len(people))))


def test_a_picture_drops_what_it_cannot_draw_and_transliterates_where_nothing_is_left():
    people = ("Őrs", "Гус", "Ann 🐉", "민수", "🦄", "𝓑𝓸𝓫", "李 2")
    assert drawn(*people) == ["Őrs", "Гус", "Ann", "MinSu", "unicorn", "Bob", "Li 2"]


def test_names_that_shorten_alike_keep_what_tells_them_apart():
    people = ("Kovács-Nagy Gergely", "Kovács-Nagy Gergő", "Ann", "Ann 🐉", "Bartholomew the Bold")
    assert labels(*people) == list(people)
    assert drawn(*people) == ["Kovács…Gergely", "Kovács-N…Gergő", "Ann", "Ann dragon", "Bartholomew t…"]


@pytest.mark.parametrize("twin", ["Bill", "bill", "BiII", "Вill", "Ｂｉｌｌ", "Bi\u200bll", "Bill\u3164"])
def test_only_twins_are_numbered_and_alike_in_text_and_pictures(twin):
    for told in (labels("Bill", "Bill 2", twin), drawn("Bill", "Bill 2", twin)):
        assert told[:2] == ["Bill (1)", "Bill 2"]
        assert told[2].endswith(" (3)")


def test_nobody_can_borrow_a_number():
    assert labels("Seat 2", "", "Cy") == ["Seat 2 (1)", "Seat 2 (2)", "Cy"]
    assert labels("Ann", "Ann", "Ann (2)") == ["Ann (1)", "Ann (2)", "Ann (2) (3)"]


@pytest.mark.parametrize(
    "blank", ["\u3164", "\u2800\u2800", "\uffa0 \u115f", "\ufe0f", "\u200d \u200d", "🤖"]
)
def test_a_name_that_looks_blank_is_its_seat(blank):
    assert labels("Ann", blank) == drawn("Ann", blank) == ["Ann", "Seat 2"]


def test_a_right_to_left_name_is_isolated_and_cannot_end_that():
    names = names_of("Ann", "שרה\u2069\u202e", "علي")
    assert names.listed(range(3)) == "Ann, \u2068שרה\u2069, \u2068علي\u2069"
    assert names.mentions([0, 1]) == "<@0> and \u2068<@1>\u2069"


def test_a_computer_is_marked_in_lists_only_and_a_person_cannot_pass_for_it():
    seats = (
        Seat(None, "Sir Kay"),
        Seat(1, "🤖\ufe0f Sir Kay"),
        Seat(None, "Sir Bors"),
        Seat(2, "Di"),
        Seat(3, "Ed"),
    )
    game = Scenario().propose(0, 2)
    story = scenes.story(table_of(game.state, seats), catalogue())
    assert "🤖" not in "".join(block for block in story.live().blocks if isinstance(block, str))
    ending = scenes.story(table_of(game.vote(()).reject(4).state, seats), catalogue()).live()
    told = "\n".join(block for block in ending.without_pictures().blocks if isinstance(block, str)).replace(
        "\\", ""
    )
    assert re.findall("🤖.(.*?) ·", told) == ["Sir Kay (1)", "Sir Bors"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_names_are_distinct_short_and_drawable(language):
    parts = [
        "Ann",
        "Аnn",
        " ",
        "🐉",
        "🐉" * 30,
        "민수",
        "שרה",
        "\u3164",
        "(2)",
        " (1)",
        "Seat 3",
        "e\u0301",
        "W" * 13,
    ]
    for seed in range(150):
        rng = Random(seed)
        people = ["".join(rng.choices(parts, k=rng.randint(1, 3)))[:32] for _ in range(10)]
        names = names_of(*people, language=language)
        for told in (names.label, names.drawable):
            assert len({unicodedata.normalize("NFKC", told(n)).casefold() for n in range(10)}) == 10
        for seat in range(10):
            assert 0 < len(names.drawable(seat)) <= 14
            assert can_draw(names.drawable(seat))
            assert length(names.label(seat)) <= 39


def test_a_name_in_another_script_has_its_seat_number_in_text_and_pictures():
    people = ("김민수 (AFK)", "李小龙 Jr", "田中さくら_x", "Ann")
    names = Names([Seat(n, name, first_user_id=n) for n, name in enumerate(people)], catalogue())
    assert [names.label(seat) for seat in range(4)] == [
        "김민수 (AFK) (1)",
        "李小龙 Jr (2)",
        "田中さくら_x (3)",
        "Ann",
    ]
    assert list(map(names.drawable, range(4))) == ["GimMinSu… (1)", "LiXiaoLon… (2)", "TianZhong… (3)", "Ann"]
