"""The Cleric checks the first Leader, and is never named."""

from bot.engine.game import Game
from bot.engine.rule import Character, Rule
from bot.engine.rules import loyalty

RULE = Rule(characters=(Character("cleric", "good"),), terms=("loyalty",), best_from=7, big_box=True)


@RULE.step("cleric_checks")
def check_first_leader(game: Game) -> None:
    (cleric,) = game.playing("cleric")
    game.push(loyalty.check(cleric, game.leader, loyalty.COVERTLY))
