"""Refusals and advice that several rules give."""

from collections.abc import Iterator

from bot.engine.errors import Advice, IllegalSetup
from bot.engine.rule import Rule
from bot.engine.state import Setup


def all_or_none(rule: Rule, setup: Setup) -> Iterator[IllegalSetup]:
    """For characters who come together, and whose options mean nothing without them."""
    if missing := tuple(c.key for c in rule.characters if not setup.has(c.key)):
        yield IllegalSetup("needs", words=tuple(filter(setup.has, rule.words)), needed=missing)


def best_without_merlin(rule: Rule, setup: Setup) -> Iterator[Advice]:
    if setup.has("merlin"):
        yield Advice("best_without_merlin", words=tuple(c.key for c in rule.characters))
