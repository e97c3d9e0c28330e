"""The Troublemaker is Good, and always shows Evil."""

from bot.engine.rule import Character, Rule
from bot.engine.rules.fitting import best_with_checks


class Troublemaker(Rule):
    advice = best_with_checks


RULE = Troublemaker(characters=(Character("troublemaker", "good", shows=("evil",)),), big_box=True)
