from collections import Counter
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
        ("merlin brute lunatic", "lunatic"),
        ("merlin revealer trickster", "trickster"),
        ("merlin evil_rogue oberon", "oberon"),
        ("merlin good_lancelot evil_lancelot evil_rogue", "evil_rogue"),
        ("senior_messenger junior_messenger evil_messenger", "assassin"),
        ("senior_messenger junior_messenger evil_messenger oberon", "evil_messenger"),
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
        ("untrustworthy_servant", "needs"),
        ("good_lancelot", "needs"),
        ("evil_sorcerer", "needs"),
        ("senior_messenger junior_messenger", "needs"),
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


@pytest.mark.parametrize(
    ("players", "characters", "options", "key"),
    [
        (7, "good_lancelot evil_lancelot", "lancelot_1 lancelot_2", "only_one"),
        (7, "", "lancelot_1", "needs"),
        (7, "", "hidden_sorcerer", "needs"),
        (7, "", "senior_knows_junior", "needs"),
    ],
)
def test_senseless_options_are_refused(players, characters, options, key):
    assert [refusal.key for refusal in refusals(avalon(players, characters, options))] == [key]


@pytest.mark.parametrize(
    ("players", "characters", "options", "key"),
    [
        (7, "trickster", "", "nothing_checks"),
        (7, "troublemaker", "excalibur", "nothing_checks"),
        (6, "", "lady", "small_table"),
        *((6, key, "", "small_table") for key in ("lunatic", "brute", "revealer", "cleric")),
        (7, "", "trapper", "small_table"),
        (7, "merlin good_rogue", "", "best_without_merlin"),
        (7, "merlin good_sorcerer evil_sorcerer", "", "best_without_merlin"),
    ],
)
def test_big_box_advice(players, characters, options, key):
    assert [word.key for word in advice(avalon(players, characters, options))] == [key]


def test_the_big_box_mix_varies():
    assert len({Choice("big_box").setup(8, seed) for seed in range(30)}) > 20


def test_every_legal_extended_deal_occurs_about_equally_often():
    rng = Random(0)
    casts = Counter(frozenset(deal(set_up("extended", 5), rng).characters) for _ in range(2000))
    # Casts with the Lovers, and casts with Merlin alone.
    assert len(casts) == 11 + 10
    assert max(casts.values()) < 2 * min(casts.values())


@pytest.mark.parametrize(
    ("players", "evil"),
    [(6, ""), (7, "agravaine oberon"), (9, "agravaine"), (10, "agravaine oberon colgrevance")],
)
def test_the_extended_cast_grows_with_the_table(players, evil):
    assert {"agravaine", "oberon", "colgrevance"} & set(set_up("extended", players).cast) == set(evil.split())
