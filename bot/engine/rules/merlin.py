"""Merlin sees Evil, and loses the game for Good if the dagger finds him."""

from bot.engine.game import Target
from bot.engine.rule import Character, Rule
from bot.engine.rules.briefing import MERLIN_SIGHT, PERCIVAL_SIGHT

RULE = Rule(
    characters=(Character("merlin", "good", sees=(MERLIN_SIGHT,), seen_by=(PERCIVAL_SIGHT,)),),
    target=Target("merlin", ("merlin",)),
)
