"""Computer players. Each is handed its seat's view and nothing else."""

from random import Random

from bot.computer import player
from bot.computer.speech import speak
from bot.engine import Move, View
from bot.engine.levels import DEFAULT_LEVEL, Level

__all__ = ["decide", "speak"]


def decide(view: View, rng: Random, level: Level = DEFAULT_LEVEL) -> Move:
    """Answer the prompt that the view's seat is asked."""
    return player.decide(view, rng, level=level)
