"""Hitberon sees nobody. Merlin sees him, and so do the Evil players who see each other, by name."""

from dataclasses import replace

from bot.engine.kinds import Sight
from bot.engine.rule import Character, Rule
from bot.engine.rules.briefing import EVIL_SIGHT, PLAIN_EVIL
from bot.engine.state import Setup

_BY_EVIL = Sight("sees_hitberon", label="hitberon")


class Hitberon(Rule):
    def traits(self, setup: Setup, character: Character) -> Character:
        sees = character.sees
        return replace(character, sees=(*sees, _BY_EVIL)) if EVIL_SIGHT in sees else character


RULE = Hitberon(characters=(Character("hitberon", "evil", seen_by=(*PLAIN_EVIL.seen_by, _BY_EVIL)),))
