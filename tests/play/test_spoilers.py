"""A spoiler's width can be seen over a shoulder, so it must not depend on what is inside."""

import dataclasses
import re
from itertools import combinations

import pytest
from msgspec.structs import replace

from bot.delivery.scenes import scene
from bot.engine import Deal, Event, start
from bot.engine.kinds import Secret
from bot.engine.registry import KINDS
from bot.model.people import Seat
from bot.ui.catalogue import LANGUAGES, catalogue
from bot.ui.play import prompts, role
from tests.tables_for_tests import table_of

NAMES = ("Al", "Bartholomew the Unready", "a`b", "c||d", "*Eve*")
CAST = ("merlin", "good_sorcerer", "servant", "evil_sorcerer", "assassin")
ON_RECEIPTS = [kind for kind in KINDS if isinstance(kind, Secret) and kind.on_receipt]


@pytest.fixture(params=LANGUAGES)
def own(request):
    seats = tuple(Seat(number, name) for number, name in enumerate(NAMES))
    state = start(Deal("avalon", CAST, leader=0, dagger=4))
    return scene(table_of(state, seats), catalogue(request.param), 0)


@pytest.mark.parametrize("count", [1, 2])
def test_a_secret_pick_of_players_has_one_width(own, count):
    question = replace(own.view.question, secret=True, optional=True, count=count)
    receipts = [prompts.receipt(own, question, picks) for picks in [(), *combinations(range(5), count)]]
    hidden = [re.search(r"\|\|`([^`|]+)`\|\|", receipt)[1] for receipt in receipts]
    assert len(set(hidden)) == len(hidden)
    assert len(set(map(len, hidden))) == 1


@pytest.mark.parametrize("kind", ON_RECEIPTS, ids=lambda kind: kind.key)
@pytest.mark.parametrize("seat", range(len(NAMES)))
def test_what_was_just_seen_has_one_shape(own, kind, seat):
    def seen(word):
        events = (Event(kind.key, 0, 1, seats=(seat,), words=(word,)),)
        return role.just_seen(dataclasses.replace(own, view=replace(own.view, events=events)), 0)

    told = [seen(word) for word in ("good", "evil", "success", "fail", "magic", *CAST)]
    assert len(set(told)) == len(told)
    # Only code has letters of one width, and a space in it would let a line break at a telling place.
    shapes = {re.sub(r"\|\|`([^` ]+)`\|\|", lambda code: "#" * len(code[1]), line) for line in told}
    assert len(shapes) == 1
