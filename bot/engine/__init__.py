"""The rules of Avalon, with no I/O, clock or randomness of their own."""

from bot.engine.errors import IllegalMove, IllegalSetup, Refusal
from bot.engine.play import apply, start
from bot.engine.state import Deal, Event, Move
from bot.engine.view import View, view
from bot.engine.whole import State

__all__ = [
    "Deal",
    "Event",
    "IllegalMove",
    "IllegalSetup",
    "Move",
    "Refusal",
    "State",
    "View",
    "apply",
    "start",
    "view",
]
