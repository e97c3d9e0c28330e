"""The Trapper: teams are one larger, and the Leader sets one card aside."""

from bot.engine.game import Game
from bot.engine.rule import Rule
from bot.engine.rules.quests import look_at_card


class Trapper(Rule):
    def team_size(self, size: int) -> int:
        return size + 1


RULE = Trapper(options=("trapper",), best_from=8)


@RULE.step("trap")
def trap(game: Game) -> None:
    game.ask(game.leader, "trap", game.team, trapped())


@RULE.step("trapped")
def trapped(game: Game) -> None:
    (caught,) = game.picked_seats
    game.announce("trapped", game.leader, [caught])
    look_at_card(game, game.leader, caught)
    game.cards = {seat: card for seat, card in game.cards.items() if seat != caught}
