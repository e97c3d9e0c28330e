"""Tristan and Iseult know each other, and are the dagger's other target."""

from collections.abc import Iterator

from bot.engine.errors import IllegalSetup
from bot.engine.kinds import Sight
from bot.engine.rule import Character, Rule, Target
from bot.engine.rules.fitting import all_or_none
from bot.engine.state import Setup

BOTH = ("tristan", "iseult")
_LOVER = Sight("sees_lover", label="lover")


class Lovers(Rule):
    def in_play(self, setup: Setup) -> bool:
        return True  # a deal without the Lovers is this rule's business too

    def refusals(self, setup: Setup) -> Iterator[IllegalSetup]:
        if setup.has(*BOTH):
            yield from all_or_none(self, setup)
        elif not setup.has("merlin"):
            yield IllegalSetup("no_target")


RULE = Lovers(
    characters=tuple(Character(key, "good", sees=(_LOVER,), seen_by=(_LOVER,)) for key in BOTH),
    target=Target("lovers", BOTH),
)
