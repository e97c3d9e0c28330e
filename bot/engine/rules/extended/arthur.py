"""Arthur knows Good's characters, and can redeem an early defeat."""

from bot.engine.game import Game
from bot.engine.rule import Character, Rule


class Arthur(Rule):
    def brief(self, game: Game, seat: int) -> None:
        if seat in game.playing("arthur"):
            dealt = {game.deal.characters[other] for other in game.on_side("good") if other != seat}
            # In the cast's order: the order of the seats would tell him who is who.
            game.confide(seat, "knows_good", words=[k for k in game.setup.cast if k in dealt], fact="in_play")


RULE = Arthur(characters=(Character("arthur", "good"),), terms=("redemption",))


@RULE.step("offer_redemption")
def offer_redemption(game: Game) -> None:
    if game.quest < 5:
        for seat in game.playing("arthur"):
            count = game.setup.seats_for("evil")
            legal = {seat: game.others(seat)}
            game.ask_each(legal, "redeem", game.seats, answered(), count=count, optional=True, anonymous=True)


@RULE.step("redemption_answered")
def answered(game: Game) -> None:
    if not game.picked_seats:
        game.announce("arthur_silent")
    elif game.picked_seats == game.on_side("evil"):
        game.announce("redeemed", game.answerer, game.picked_seats)
        game.go_to("assassination")
    else:
        game.announce("not_redeemed", game.answerer, game.picked_seats)
