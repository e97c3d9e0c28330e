"""The Trapper: teams are one larger, and the Leader sets one card aside."""

from bot.engine.game import Game
from bot.engine.kinds import Announcement, MoveKind, Round
from bot.engine.rule import Rule
from bot.engine.rules.quests import look_at_card
from bot.engine.state import Event


class Trapper(Rule):
    def team_size(self, size: int) -> int:
        return size + 1


def _set_aside(played: Round, event: Event) -> Round:
    return played._replace(counted=tuple(seat for seat in played.team if seat not in event.seats))


RULE = Trapper(options=("trapper",), best_from=8, big_box=True)
TRAP = RULE.declare(MoveKind("trap"))
TRAPPED = RULE.declare(Announcement("trapped", changes_round=_set_aside))


@RULE.step("trap")
def trap(game: Game) -> None:
    game.ask(game.leader, TRAP, game.team, trapped())


@RULE.step("trapped")
def trapped(game: Game) -> None:
    (caught,) = game.picked_seats
    game.announce(TRAPPED, game.leader, [caught])
    look_at_card(game, game.leader, caught)
    game.cards = {seat: card for seat, card in game.cards.items() if seat != caught}
