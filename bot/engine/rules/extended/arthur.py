"""Arthur knows Good's characters, and can redeem an early defeat."""

from collections.abc import Iterator

from bot.engine.clues import Clue, EvilAmong
from bot.engine.game import Game
from bot.engine.kinds import Announcement, MoveKind, Secret
from bot.engine.rule import Character, Rule
from bot.engine.state import Event


class Arthur(Rule):
    def brief(self, game: Game, seat: int) -> None:
        if seat in game.playing("arthur"):
            dealt = {game.deal.characters[other] for other in game.on_side("good") if other != seat}
            # In the cast's order: the order of the seats would tell him who is who.
            game.confide(seat, KNOWS_GOOD, words=[k for k in game.setup.cast if k in dealt])


def _named(event: Event, *_: object) -> Iterator[Clue]:
    yield EvilAmong.all_on("good", (event.actor or 0,))
    if REDEEMED.matches(event):
        yield EvilAmong.all_on("evil", event.seats)
    else:
        yield EvilAmong(event.seats, tuple(range(len(event.seats))))


RULE = Arthur(characters=(Character("arthur", "good"),), terms=("redemption",))
REDEEM = RULE.declare(
    MoveKind("redeem", optional=True, anonymous=True, confirmed="always", discussed=True, conferred=True)
)
KNOWS_GOOD = RULE.declare(Secret("knows_good", label="in_play"))
SILENT = RULE.declare(Announcement("arthur_silent", in_ending=True))
REDEEMED = RULE.declare(Announcement("redeemed", _named, in_ending=True))
NOT_REDEEMED = RULE.declare(Announcement("not_redeemed", _named, in_ending=True))


@RULE.step("offer_redemption")
def offer_redemption(game: Game) -> None:
    if game.quest < 5:
        for seat in game.playing("arthur"):
            count = game.setup.seats_for("evil")
            game.ask(seat, REDEEM, game.others(seat), answered(), count=count)


@RULE.step("redemption_answered")
def answered(game: Game) -> None:
    if not game.picked_seats:
        game.announce(SILENT)
    elif game.picked_seats == game.on_side("evil"):
        game.announce(REDEEMED, game.answerer, game.picked_seats)
        game.go_to("assassination")
    else:
        game.announce(NOT_REDEEMED, game.answerer, game.picked_seats)
