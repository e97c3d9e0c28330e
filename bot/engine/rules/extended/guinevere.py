"""Guinevere sees Arthur and Evil Lancelot, and cannot tell them apart."""

from collections.abc import Iterator
from dataclasses import replace

from bot.engine.errors import IllegalSetup
from bot.engine.kinds import Sight
from bot.engine.rule import Character, Rule
from bot.engine.state import Setup

SEEN = ("arthur", "evil_lancelot")
_SIGHT = Sight("sees_guinevere", label="arthur_or_lancelot")


class Guinevere(Rule):
    def refusals(self, setup: Setup) -> Iterator[IllegalSetup]:
        if not setup.has(*SEEN):
            yield IllegalSetup("nobody_to_see", words=self.words)

    def traits(self, setup: Setup, character: Character) -> Character:
        return (
            replace(character, seen_by=(*character.seen_by, _SIGHT)) if character.key in SEEN else character
        )


RULE = Guinevere(characters=(Character("guinevere", "good", sees=(_SIGHT,)),))
