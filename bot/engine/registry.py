"""Every rule of every ruleset.

Menus list characters in this order, and the dagger goes to the first Evil character here that is in play.
"""

from functools import lru_cache

from bot.engine.order import ORDER
from bot.engine.rule import Ruleset
from bot.engine.rulebook import Rulebook
from bot.engine.rules import (
    assassin,
    assassination,
    briefing,
    merlin,
    mordred,
    oberon,
    percival,
    plain,
    proposals,
    quests,
)
from bot.engine.state import Setup

_EVERY_GAME = (briefing.RULE, proposals.RULE, quests.RULE, assassination.RULE)

AVALON = Ruleset(
    "avalon",
    (
        *_EVERY_GAME,
        merlin.RULE,
        assassin.RULE,
        mordred.RULE,
        percival.RULE,
        oberon.RULE,
        plain.RULE,
    ),
)

RULESETS = {ruleset.key: ruleset for ruleset in (AVALON,)}
STEPS = {step.key: step for ruleset in RULESETS.values() for rule in ruleset.rules for step in rule.steps}


@lru_cache(maxsize=1024)
def rulebook(setup: Setup) -> Rulebook:
    return Rulebook(setup, RULESETS[setup.ruleset], ORDER)
