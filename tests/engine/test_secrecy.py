"""Twin games that differ only in what a viewer cannot know must look the same to that viewer."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine import apply, start, view
from bot.engine.dealing import deal, set_up
from bot.engine.game import Game
from bot.engine.kinds import DECOY, Announcement, Secret
from bot.engine.registry import EVENTS, EXTENDED
from bot.engine.rules import quests
from bot.engine.rules.extended import arthur
from bot.engine.state import EVIL_SEATS
from bot.engine.view import unanswered
from bot.ui.catalogue import Catalogue
from tests.engine.twins import Leak, compare_twins
from tests.samples import VARIANTS, seed_of, setups_with
from tests.scenario import random_move, random_setup
from tests.tables_for_tests import story_of

# With a Trickster, a check waits for an answer. Only then does the Cleric's news come after the deal.
CASES = [*map(" ".join, VARIANTS), "cleric trickster", "lady trickster troublemaker"]
PAIRS = 6
# A card is seen in few games, and seldom one in which the twins differ.
MORE_PAIRS = {"plots": 30, "excalibur": 12, "trapper": 12}


def check(setup, pairs=PAIRS):
    compared = sum(compare_twins(setup, seed_of(setup, number)) for number in range(pairs))
    assert compared > 5 * pairs, "the twins parted too soon to show anything"


def check_case(words):
    """At the table nearest to seven, which has room for every rule and still plays quickly."""
    setup = min(setups_with(*words.split()), key=lambda setup: abs(setup.players - 7))
    check(setup, MORE_PAIRS.get(words, PAIRS))


@pytest.mark.parametrize("words", CASES)
def test_twins_part_only_for_those_whom_the_rules_tell(words):
    check_case(words)


@pytest.mark.parametrize("players", EVIL_SEATS)
def test_so_do_twins_with_a_secret_cast(players):
    check(set_up(EXTENDED.key, players))


@settings(max_examples=40)
@given(st.integers(0, 2**32))
def test_so_do_twins_under_any_mix_of_rules(seed):
    compare_twins(random_setup(Random(seed)), seed)


@settings(max_examples=40)
@given(st.integers(0, 2**32))
def test_an_answer_stays_hidden_while_its_prompt_is_open(seed):
    rng = Random(seed)
    state = start(deal(random_setup(rng), rng))
    while state.prompt:
        move = random_move(state, rng)
        after, _ = apply(state, move)
        if len(unanswered(state)) > 1:
            # Another answer; and where answers are secret, from another seat too.
            other = random_move(state, rng)
            if other != move and (state.prompt.question.secret or other.seat == move.seat):
                twin, _ = apply(state, other)
                for viewer in {None, *range(state.setup.players)} - {move.seat, other.seat}:
                    assert view(after, viewer) == view(twin, viewer)
                assert story_of(after).live() == story_of(twin).live()
        state = after


# Planted faults. The test above must catch each one alone, even with a declaration to match.


@pytest.fixture
def leak(monkeypatch):
    """Makes a rule pass on each secret of a kind, as a well-declared event of its own."""

    def plant(secret, kind):
        confide = Game.confide

        def leaking(game, seat, told, seats=(), words=()):
            confide(game, seat, told, seats, words)
            if told.key == secret and isinstance(kind, Announcement):
                game.announce(kind, seats[0], seats, words)
            elif told.key == secret:
                confide(game, game.beside(seat, 1), kind, seats, words)

        monkeypatch.setitem(EVENTS, kind.key, kind)
        monkeypatch.setattr(Game, "confide", leaking)
        # It borrows the secret's text.
        say, texts = Catalogue.__call__, {"event-planted": f"event-{secret}"}
        monkeypatch.setattr(Catalogue, "__call__", lambda self, k, /, **a: say(self, texts.get(k, k), **a))

    return plant


def assert_caught(words):
    assert words in CASES
    with pytest.raises(Leak):
        check_case(words)


def test_cards_shown_in_seat_order_are_caught(monkeypatch):
    announce = Game.announce

    def by_seat(game, kind, actor=None, seats=(), words=()):
        announce(game, kind, actor, seats, game.cards.values() if kind.key == "cards_shown" else words)

    monkeypatch.setattr(Game, "announce", by_seat)
    assert_caught("merlin")


@pytest.mark.parametrize("words", ["excalibur", "trapper", "plots"], ids=["excalibur", "trap", "ambush"])
@pytest.mark.parametrize(
    "kind",
    [Announcement("planted"), EVENTS["played_face_up"], Secret("planted")],
    ids=["announced", "as a face-up card", "told to a neighbour"],
)
def test_a_seen_card_that_goes_further_is_caught(leak, words, kind):
    leak("saw_card", kind)
    assert_caught(words)


@pytest.mark.parametrize(
    ("words", "secret"),
    [("lady", "saw_loyalty"), ("plots", "saw_loyalty"), ("cleric", "saw_loyalty_covertly")],
)
def test_a_loyalty_result_made_public_is_caught(leak, words, secret):
    leak(secret, Announcement("planted"))
    assert_caught(words)


@pytest.mark.parametrize(
    ("words", "secret", "more"),
    [
        ("trapper", "saw_card", lambda game, seats, words: (game.team, game.cards.values())),
        ("lady_of_the_sea", "sea_showed", lambda game, seats, words: (seats, [game.character(seats[0]).key])),
        ("tristan iseult", "sees_lover", lambda game, seats, words: ([*seats, game.dagger], words)),
    ],
    ids=["every card in the trap", "a Good character", "the dagger to a Lover"],
)
def test_a_secret_that_says_too_much_is_caught(monkeypatch, words, secret, more):
    confide = Game.confide

    def saying_more(game, seat, told, seats=(), words=()):
        confide(game, seat, told, *(more(game, seats, words) if told.key == secret else (seats, words)))

    monkeypatch.setattr(Game, "confide", saying_more)
    assert_caught(words)


@pytest.mark.parametrize("words", ["cleric trickster", "good_lancelot evil_lancelot lancelot_2"])
def test_decoys_left_out_are_caught(monkeypatch, words):
    monkeypatch.setattr(Game, "send_decoys", lambda game, *told: None)
    assert_caught(words)


def test_one_decoy_left_out_is_caught(monkeypatch):
    send = Game.send_decoys
    monkeypatch.setattr(Game, "send_decoys", lambda game, *told: send(game, *told, game.leader))
    assert_caught("cleric trickster")


def test_a_card_declared_open_is_caught(monkeypatch):
    monkeypatch.setattr(quests, "CARD", replace(quests.CARD, secret=False))
    assert_caught("merlin")


def test_arthur_asked_by_name_is_caught(monkeypatch):
    monkeypatch.setattr(arthur, "REDEEM", replace(arthur.REDEEM, anonymous=False))
    with pytest.raises(Leak):
        for players in EVIL_SEATS:
            check(set_up(EXTENDED.key, players))


def test_decoys_declared_silent_are_caught(monkeypatch):
    monkeypatch.setitem(EVENTS, DECOY.key, replace(DECOY, is_news=False))
    assert_caught("cleric trickster")
