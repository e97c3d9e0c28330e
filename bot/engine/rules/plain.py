"""The Servants and Minions who fill the spare seats."""

from dataclasses import replace

from bot.engine.rule import Character, Rule
from bot.engine.rules.briefing import PLAIN_EVIL

RULE = Rule(
    characters=(
        Character("servant", "good", fills_seats=True),
        replace(PLAIN_EVIL, key="minion", fills_seats=True),
    )
)
