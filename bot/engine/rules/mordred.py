"""Mordred is hidden from Merlin."""

from collections.abc import Iterator
from dataclasses import replace

from bot.engine.errors import Advice
from bot.engine.rule import Rule
from bot.engine.rules.briefing import EVIL_SIGHT, PLAIN_EVIL
from bot.engine.state import Setup


class Mordred(Rule):
    def advice(self, setup: Setup) -> Iterator[Advice]:
        if not setup.has("merlin"):
            yield Advice("plain_minion", words=("mordred",), without=("merlin",))


RULE = Mordred(characters=(replace(PLAIN_EVIL, key="mordred", seen_by=(EVIL_SIGHT,)),))
