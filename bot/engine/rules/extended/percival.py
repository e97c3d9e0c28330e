"""Here Percival needs only somebody to see, Merlin or Morgana."""

from collections.abc import Iterator

from bot.engine.errors import IllegalSetup
from bot.engine.rule import Rule
from bot.engine.rules.percival import MORGANA, PERCIVAL
from bot.engine.state import Setup


class Percival(Rule):
    def refusals(self, setup: Setup) -> Iterator[IllegalSetup]:
        if setup.has("percival") and not setup.has("merlin", "morgana"):
            yield IllegalSetup("nobody_to_see", words=("percival",))


RULE = Percival(characters=(PERCIVAL, MORGANA))
