"""The rules of Avalon, with no I/O, clock or randomness of their own."""

from bot.engine.errors import IllegalMove, IllegalSetup, Refusal
from bot.engine.play import apply, start
from bot.engine.state import Deal, Event, Move, State
from bot.engine.view import View, view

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
