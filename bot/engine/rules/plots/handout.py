"""Once a quest, the Leader hands out plot cards."""

from bot.engine.game import Game
from bot.engine.rules.plots.deck import COPIES, RULE
from bot.engine.rules.plots.instant import EFFECTS
from bot.engine.state import Token


@RULE.step("draw_plots")
def draw(game: Game) -> None:
    if game.rejections:
        return
    count = 2 if game.setup.players < 9 else 3
    cards = game.deal.decks["plots"][count * (game.quest - 1) :][:count]
    game.announce("plots_drawn", game.leader, words=cards)
    for card in cards:
        game.place(Token(card))
    game.push(*[choose()] * count)


@RULE.step("choose_plot")
def choose(game: Game) -> None:
    left = list(dict.fromkeys(t.kind for t in game.tokens if t.kind in COPIES and t.seat is None))
    if len(left) == 1:
        _give(game, left[0])
    else:
        game.ask(game.leader, "next_plot", left, chosen())


@RULE.step("plot_chosen")
def chosen(game: Game) -> None:
    _give(game, game.picked_word)


def _give(game: Game, card: str) -> None:
    game.ask(game.leader, "give_plot", game.others(game.leader), given(card), about=[card])


@RULE.step("plot_given")
def given(game: Game, card: str) -> None:
    (receiver,) = game.picked_seats
    game.take(card, None)
    game.announce("plot_given", game.leader, [receiver], [card])
    if card in EFFECTS:
        game.push(EFFECTS[card](receiver))
    else:
        game.place(Token(card, receiver))
