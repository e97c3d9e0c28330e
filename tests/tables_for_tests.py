"""Tables, scenes and stories around a bare engine state."""

from bot.delivery import scenes
from bot.engine.presets import Choice
from bot.model.people import Seat
from bot.model.place import Place
from bot.model.table import Table
from bot.ui.catalogue import catalogue


def table_of(state, seats=None):
    seats = seats or tuple(Seat(100 + seat, f"Player {seat}") for seat in range(state.setup.players))
    return Table(id=2**56 - 1, place=Place(2, 3), opened_at=0, seats=seats, choice=Choice(), game=state)


def scene_of(state, seat=None, language="en"):
    """What a renderer is handed for this seat, or for a spectator."""
    return scenes.scene(table_of(state), catalogue(language), seat)


def story_of(state, language="en"):
    return scenes.story(table_of(state), catalogue(language))


def debrief_of(table, page=0, language="en"):
    return scenes.debrief(table, catalogue(language), page)
