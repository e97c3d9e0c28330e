"""Colgrevance knows every Evil player's character."""

from dataclasses import replace

from bot.engine.game import Game
from bot.engine.rule import Rule
from bot.engine.rules.briefing import PLAIN_EVIL


class Colgrevance(Rule):
    def brief(self, game: Game, seat: int) -> None:
        if seat in game.playing("colgrevance"):
            allies = [other for other in game.on_side("evil") if other != seat]
            game.confide(seat, "sees_evil", allies, fact="evil")
            for ally in allies:
                character = game.deal.characters[ally]
                game.confide(seat, "sees_character", [ally], [character], fact=character)


RULE = Colgrevance(characters=(replace(PLAIN_EVIL, key="colgrevance", sees=(), table_sizes=(10,)),))
