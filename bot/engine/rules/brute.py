"""The Brute can fail only the first three quests."""

from dataclasses import replace

from bot.engine.game import Game
from bot.engine.rule import Rule
from bot.engine.rules.briefing import PLAIN_EVIL


class Brute(Rule):
    def hand(self, game: Game, seat: int, cards: tuple[str, ...]) -> tuple[str, ...]:
        return ("success",) if game.quest > 3 and seat in game.playing("brute") else cards


RULE = Brute(characters=(replace(PLAIN_EVIL, key="brute"),), why_not="brute", best_from=7, big_box=True)
