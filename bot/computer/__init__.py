"""Computer players. Each is handed its seat's view and nothing else."""

from collections.abc import Sequence
from random import Random

from bot.computer import player
from bot.computer.mind import Mind
from bot.computer.speech import speak
from bot.engine import Move, View
from bot.engine.levels import DEFAULT_LEVEL, Level
from bot.engine.registry import move_of
from bot.engine.state import Pick

__all__ = ["decide", "speak"]


def decide(view: View, rng: Random, level: Level = DEFAULT_LEVEL, suggested: Sequence[Pick] = ()) -> Move:
    """Answer the prompt that the view's seat is asked."""
    assert view.question
    mind, move = Mind(view, rng, level), move_of(view.question)
    return Move(mind.seat, move.key, player.pick(mind, move, suggested))
