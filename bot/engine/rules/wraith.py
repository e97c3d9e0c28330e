"""The Wraith sees nobody, and nobody sees them."""

from bot.engine.rule import Character, Rule

RULE = Rule(characters=(Character("wraith", "evil"),))
