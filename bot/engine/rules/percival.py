"""Percival sees Merlin and Morgana, and cannot tell them apart."""

from collections.abc import Iterator
from dataclasses import replace

from bot.engine.errors import Advice, IllegalSetup
from bot.engine.rule import Character, Rule
from bot.engine.rules.briefing import PERCIVAL_SIGHT, PLAIN_EVIL
from bot.engine.state import Setup

PERCIVAL = Character("percival", "good", sees=(PERCIVAL_SIGHT,))
MORGANA = replace(PLAIN_EVIL, key="morgana", seen_by=(*PLAIN_EVIL.seen_by, PERCIVAL_SIGHT))


class Percival(Rule):
    def refusals(self, setup: Setup) -> Iterator[IllegalSetup]:
        if setup.has("percival") and not setup.has("merlin"):
            yield IllegalSetup("needs", words=("percival",), needed=("merlin",))

    def advice(self, setup: Setup) -> Iterator[Advice]:
        if not setup.has("percival"):
            yield Advice("plain_minion", words=("morgana",), without=("percival",))
        elif setup.players == 5 and not setup.has("morgana", "mordred"):
            yield Advice("percival_unopposed")


RULE = Percival(characters=(PERCIVAL, MORGANA))
