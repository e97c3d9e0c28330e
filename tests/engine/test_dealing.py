from random import Random

import pytest

from bot.engine.dealing import advice, deal, refusals, set_up
from bot.engine.presets import PRESETS, Choice


def avalon(players, characters="", options=""):
    return set_up("avalon", players, characters.split(), options.split())


def dagger_holder(setup):
    dealt = deal(setup, Random(1))
    return None if dealt.dagger is None else dealt.characters[dealt.dagger]


def test_spare_seats_take_the_assassin_then_servants_and_minions():
    assert sorted(avalon(7, "merlin").cast) == ["assassin", "merlin", *["minion"] * 2, *["servant"] * 3]


@pytest.mark.parametrize(
    ("characters", "holder"),
    [
        ("", None),
        ("merlin morgana", "assassin"),
        ("merlin morgana mordred", "mordred"),
        ("merlin oberon morgana", "morgana"),
    ],
)
def test_who_gets_the_dagger(characters, holder):
    assert dagger_holder(avalon(5, characters)) == holder


@pytest.mark.parametrize(
    ("characters", "key"),
    [
        ("merlin morgana mordred oberon", "too_many"),
        ("merlin merlin", "twice"),
        ("percival", "needs"),
        ("assassin", "assassin_without_target"),
    ],
)
def test_senseless_set_ups_are_refused(characters, key):
    assert [refusal.key for refusal in refusals(avalon(5, characters))] == [key]


@pytest.mark.parametrize(
    ("characters", "key"),
    [
        ("merlin morgana", "plain_minion"),
        ("mordred", "plain_minion"),
        ("merlin percival", "percival_unopposed"),
    ],
)
def test_doubtful_set_ups_get_advice(characters, key):
    setup = avalon(5, characters)
    assert ([word.key for word in advice(setup)], refusals(setup)) == ([key], [])


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("players", range(5, 11))
def test_every_preset_is_sound_at_every_size(preset, players):
    for seed in range(25):
        setup = Choice(preset).setup(players, seed)
        assert refusals(setup) == advice(setup) == []
