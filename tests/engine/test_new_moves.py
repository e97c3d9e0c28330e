"""Shapes of move that no rule has yet, and that a new one may declare."""

from random import Random

import pytest
from msgspec.structs import asdict

from bot.computer import decide
from bot.computer.acting import player
from bot.engine import view
from bot.engine.game import Game
from bot.engine.kinds import MoveKind
from bot.engine.registry import MOVES, rulebook
from bot.engine.rules.proposals import proposed
from tests.scenario import Scenario


def asking(monkeypatch, move, picks, count=1):
    monkeypatch.setitem(MOVES, move.key, move)
    state = Scenario().state
    game = Game(**asdict(state), book=rulebook(state.setup))
    monkeypatch.setitem(game.book.moves, move.key, move)
    game.ask(0, move, picks, proposed(), count=count)
    return game


def test_an_anonymous_choice_of_words_offers_those_words(monkeypatch):
    game = asking(monkeypatch, MoveKind("new", anonymous=True), ["play"])
    assert view(game).question.offered == ("play",)


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_computer_answers_and_suggests_for_any_move_that_takes_suggestions(monkeypatch, count):
    game = asking(monkeypatch, MoveKind("new", takes_suggestions=True), range(1, 5), count)
    for picks in (decide(view(game, 0), Random(0)).picks, player.suggest(view(game, 3), Random(0))):
        assert len(set(picks) & {1, 2, 3, 4}) == count
