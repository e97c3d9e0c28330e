"""Ready-made choices of characters, and a host's own."""

from functools import lru_cache
from random import Random

from msgspec import Struct

from bot.engine.dealing import advice, refusals, set_up
from bot.engine.registry import AVALON, EXTENDED
from bot.engine.state import Setup

CUSTOM = "custom"
DEFAULT = "standard"
# The Assassin is not listed: he joins whenever the dagger is in play and an Evil seat is spare.
_FIXED = {"standard": ("merlin", "percival", "morgana"), "beginner": ("merlin",), "no_merlin": ()}
PRESETS = (*_FIXED, "big_box", "extended")

_BIG_BOX_RULES = [rule for rule in AVALON.rules if rule.big_box]
_BASES = (*_FIXED.values(), _FIXED["standard"], ("merlin", "percival", "morgana", "mordred"))


class Choice(Struct, frozen=True):
    """A preset, or `CUSTOM` with its characters and options."""

    preset: str = DEFAULT
    characters: tuple[str, ...] = ()
    options: tuple[str, ...] = ()

    def spelled_out(self, players: int, seed: int) -> "Choice":
        """The same as a custom choice, for a host to go on from. The seed fixes the `big_box` mix."""
        if self.preset == CUSTOM:
            return self
        if self.preset == "big_box":
            return _mix(players, seed)
        return Choice(CUSTOM, _FIXED.get(self.preset, _FIXED[DEFAULT]))

    def setup(self, players: int, seed: int) -> Setup:
        if self.preset == "extended":
            return set_up(EXTENDED.key, players)
        choice = self.spelled_out(players, seed)
        return set_up(AVALON.key, players, choice.characters, choice.options)


@lru_cache(maxsize=1024)
def _mix(players: int, seed: int) -> Choice:
    """A classic base and a few Big Box rules, drawn until the lobby has nothing to say against them."""
    rng = Random(seed * 100 + players)
    while True:
        rules = rng.sample(_BIG_BOX_RULES, rng.randint(1, 2) if players < 7 else rng.randint(2, 3))
        characters = (*rng.choice(_BASES), *(c.key for rule in rules for c in rule.characters))
        options = [o for rule in rules for o in rule.options if not rule.characters or rng.random() < 0.4]
        setup = set_up(AVALON.key, players, characters, options)
        # Without Merlin, Good needs some power of its own.
        good_has_help = setup.has("merlin", "good_rogue", "good_sorcerer", "senior_messenger")
        if good_has_help and not refusals(setup) and not advice(setup):
            return Choice(CUSTOM, characters, setup.options)
