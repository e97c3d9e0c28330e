"""Colgrevance knows every Evil player's character."""

from dataclasses import replace

from bot.engine.game import Game
from bot.engine.kinds import Secret, character_of_seat
from bot.engine.rule import Rule
from bot.engine.rules.briefing import EVIL_SIGHT, PLAIN_EVIL


class Colgrevance(Rule):
    def brief(self, game: Game, seat: int) -> None:
        if seat in game.playing("colgrevance"):
            allies = [other for other in game.on_side("evil") if other != seat]
            game.confide(seat, EVIL_SIGHT, allies)
            for ally in allies:
                character = game.deal.characters[ally]
                game.confide(seat, SEES_CHARACTER, [ally], [character])


RULE = Colgrevance(characters=(replace(PLAIN_EVIL, key="colgrevance", sees=(), table_sizes=(10,)),))
SEES_CHARACTER = RULE.declare(Secret("sees_character", character_of_seat, label=lambda words: words[0]))
