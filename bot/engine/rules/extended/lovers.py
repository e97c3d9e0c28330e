"""Here every deal holds the Lovers or Merlin, so that the dagger has a target."""

from collections.abc import Iterator

from bot.engine.errors import IllegalSetup
from bot.engine.rule import Rule
from bot.engine.rules import lovers
from bot.engine.rules.fitting import all_or_none
from bot.engine.state import Setup


class Lovers(Rule):
    def in_play(self, setup: Setup) -> bool:
        return True  # a deal without the Lovers is this rule's business too

    def refusals(self, setup: Setup) -> Iterator[IllegalSetup]:
        if setup.has(*lovers.BOTH):
            yield from all_or_none(self, setup)
        elif not setup.has("merlin"):
            yield IllegalSetup("no_target")


RULE = Lovers(characters=lovers.RULE.characters, family=lovers.RULE.family, target=lovers.RULE.target)
