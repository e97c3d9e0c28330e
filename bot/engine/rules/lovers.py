"""Tristan and Iseult know each other, and are a target of the dagger."""

from bot.engine.game import Target
from bot.engine.kinds import Sight
from bot.engine.rule import Character, Rule
from bot.engine.rules.fitting import all_or_none

BOTH = ("tristan", "iseult")
_LOVER = Sight("sees_lover", label="lover")


class Lovers(Rule):
    refusals = all_or_none


RULE = Lovers(
    characters=tuple(Character(key, "good", sees=(_LOVER,), seen_by=(_LOVER,)) for key in BOTH),
    family="lovers",
    target=Target("lovers", BOTH),
)
