"""The Assassin holds the dagger."""

from collections.abc import Iterator
from dataclasses import replace

from bot.engine.errors import IllegalSetup
from bot.engine.rule import Rule
from bot.engine.rules import lovers, merlin, messengers
from bot.engine.rules.briefing import PLAIN_EVIL
from bot.engine.state import Setup


class Assassin(Rule):
    def refusals(self, setup: Setup) -> Iterator[IllegalSetup]:
        if not any(rule.in_play(setup) for rule in (merlin.RULE, messengers.RULE, lovers.RULE)):
            yield IllegalSetup("assassin_without_target")


RULE = Assassin(characters=(replace(PLAIN_EVIL, key="assassin"),))
