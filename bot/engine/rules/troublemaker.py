"""The Troublemaker is Good, and always shows Evil."""

from bot.engine.rule import Character, Rule

RULE = Rule(characters=(Character("troublemaker", "good", shows=("evil",)),), big_box=True)
