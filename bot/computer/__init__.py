"""Computer players. Each is handed its seat's view and nothing else."""

from collections.abc import Sequence
from random import Random

from bot.computer.acting import player, speech
from bot.computer.acting.mind import Mind
from bot.engine import Move, View
from bot.engine.levels import DEFAULT_LEVEL, Level
from bot.engine.state import Pick

__all__ = ["decide", "speak"]


def decide(view: View, rng: Random, level: Level = DEFAULT_LEVEL, suggested: Sequence[Pick] = ()) -> Move:
    """Answer the prompt that the view's seat is asked."""
    return player.move(Mind(view, rng, level), suggested)


def speak(view: View, rng: Random, level: Level = DEFAULT_LEVEL) -> Move | None:
    """Give the next thing that this seat says, or None if it has nothing to add."""
    if view.seat is None or view.question is None:
        return None
    mind = Mind(view, rng, level)
    remark = speech.next_remark(mind)
    return remark and remark.move(mind.seat, with_reason=True)
