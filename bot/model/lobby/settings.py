"""A server's named set-ups."""

import hashlib

from msgspec import Struct

from bot.engine.presets import Choice
from bot.model.seats.clock import Lengths, Pace

MOST_SETUPS = 15  # with the presets, they must fit one menu


class SavedSetup(Struct, frozen=True):
    """A lobby's settings, under the name that its choice has. It is stored as JSON."""

    choice: Choice
    pace: Pace
    lengths: Lengths
    for_rating: bool

    @property
    def key(self) -> str:
        return key_of(self.choice.name)


def key_of(name: str) -> str:
    """The same in any letter case, and short enough for a menu's value."""
    return hashlib.blake2s(name.casefold().encode(), digest_size=8).hexdigest()
