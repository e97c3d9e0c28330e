"""The plot cards that act as soon as they are received."""

from bot.engine.game import Game
from bot.engine.kinds import Announcement, MoveKind
from bot.engine.rules import loyalty
from bot.engine.rules.plots.deck import HELD, RULE
from bot.engine.state import Token

CHECK_NEIGHBOUR = RULE.declare(MoveKind("check_neighbour"))
SHOW_TO = RULE.declare(MoveKind("show_to", shows_side=True))
RESTORE_FROM = RULE.declare(MoveKind("restore_from"))
RESTORE_CARD = RULE.declare(MoveKind("restore_card"))
NOTHING_TO_RESTORE = RULE.declare(Announcement("nothing_to_restore"))
TAKEN = RULE.declare(Announcement("plot_taken"))


@RULE.step("are_you_the_one")
def are_you_the_one(game: Game, receiver: int) -> None:
    neighbours = sorted(game.beside(receiver, steps) for steps in (-1, 1))
    game.ask(receiver, CHECK_NEIGHBOUR, neighbours, neighbour_picked())


@RULE.step("neighbour_picked")
def neighbour_picked(game: Game) -> None:
    game.push(loyalty.check(game.answerer, game.picked_seats[0]))


@RULE.step("show_your_strength")
def show_your_strength(game: Game, receiver: int) -> None:
    game.push(loyalty.check(receiver, game.leader))


@RULE.step("show_your_true_nature")
def show_your_true_nature(game: Game, receiver: int) -> None:
    game.ask(receiver, SHOW_TO, game.others(receiver), viewer_picked())


@RULE.step("viewer_picked")
def viewer_picked(game: Game) -> None:
    game.push(loyalty.check(game.picked_seats[0], game.answerer))


@RULE.step("restore_your_honor")
def restore_your_honor(game: Game, receiver: int) -> None:
    if holders := [seat for seat in game.others(receiver) if _held_by(game, seat)]:
        game.ask(receiver, RESTORE_FROM, holders, holder_picked())
    else:
        game.announce(NOTHING_TO_RESTORE, receiver)


@RULE.step("holder_picked")
def holder_picked(game: Game) -> None:
    (holder,) = game.picked_seats
    cards = _held_by(game, holder)
    if len(cards) == 1:
        _restore(game, holder, cards[0])
    else:
        game.ask(game.answerer, RESTORE_CARD, cards, card_picked(holder))


@RULE.step("restore_card_picked")
def card_picked(game: Game, holder: int) -> None:
    _restore(game, holder, game.picked_word)


def _held_by(game: Game, seat: int) -> list[str]:
    return [card for card in HELD if seat in game.holders(card)]


def _restore(game: Game, holder: int, card: str) -> None:
    game.take(card, holder)
    game.place(Token(card, game.answerer))
    game.announce(TAKEN, game.answerer, [holder], [card])


EFFECTS = {
    step.key: step
    for step in (are_you_the_one, show_your_strength, show_your_true_nature, restore_your_honor)
}
