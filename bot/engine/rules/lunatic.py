"""The Lunatic must fail every quest."""

from dataclasses import replace

from bot.engine.rule import Rule
from bot.engine.rules.briefing import PLAIN_EVIL

RULE = Rule(characters=(replace(PLAIN_EVIL, key="lunatic", only_cards=("fail",)),), best_from=7, big_box=True)
