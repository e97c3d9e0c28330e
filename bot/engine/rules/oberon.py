"""Oberon sees nobody, and only Merlin sees him."""

from bot.engine.rule import Character, Rule
from bot.engine.rules.briefing import MERLIN_SIGHT

RULE = Rule(characters=(Character("oberon", "evil", seen_by=(MERLIN_SIGHT,)),))
