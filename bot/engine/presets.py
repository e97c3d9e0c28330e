"""Ready-made choices of characters, and a host's own."""

from msgspec import Struct

from bot.engine.dealing import set_up
from bot.engine.state import Setup

CUSTOM = "custom"
DEFAULT = "standard"
# The Assassin is not listed: he joins whenever the dagger is in play and an Evil seat is spare.
_FIXED = {"standard": ("merlin", "percival", "morgana"), "beginner": ("merlin",), "no_merlin": ()}
PRESETS = (*_FIXED,)


class Choice(Struct, frozen=True):
    """A preset, or `CUSTOM` with its characters and options."""

    preset: str = DEFAULT
    characters: tuple[str, ...] = ()
    options: tuple[str, ...] = ()

    def spelled_out(self, players: int, seed: int) -> "Choice":
        """The same as a custom choice, for a host to go on from."""
        if self.preset in _FIXED:
            return Choice(CUSTOM, _FIXED[self.preset])
        return self

    def setup(self, players: int, seed: int) -> Setup:
        choice = self.spelled_out(players, seed)
        return set_up("avalon", players, choice.characters, choice.options)
