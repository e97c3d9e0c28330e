"""The Trickster chooses which loyalty to show."""

from dataclasses import replace

from bot.engine.rule import Rule
from bot.engine.rules.briefing import PLAIN_EVIL

RULE = Rule(characters=(replace(PLAIN_EVIL, key="trickster", shows=("good", "evil")),), big_box=True)
