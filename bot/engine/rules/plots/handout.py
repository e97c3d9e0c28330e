"""Once a quest, the Leader hands out plot cards."""

from bot.engine.game import Game
from bot.engine.kinds import Announcement, MoveKind
from bot.engine.rules.plots.deck import COPIES, RULE, drawn_each_quest
from bot.engine.rules.plots.instant import EFFECTS
from bot.engine.state import Token

NEXT_PLOT = RULE.declare(MoveKind("next_plot"))
GIVE_PLOT = RULE.declare(MoveKind("give_plot"))
DRAWN = RULE.declare(Announcement("plots_drawn", listing="in_order"))
GIVEN = RULE.declare(Announcement("plot_given"))


@RULE.step("draw_plots")
def draw(game: Game) -> None:
    if game.rejections:
        return
    count = drawn_each_quest(game.setup)
    cards = game.deal.decks["plots"][count * (game.quest - 1) :][:count]
    game.announce(DRAWN, game.leader, words=cards)
    for card in cards:
        game.place(Token(card))
    game.push(*(choose() for _ in cards))


@RULE.step("choose_plot")
def choose(game: Game) -> None:
    left = list(dict.fromkeys(t.kind for t in game.tokens if t.kind in COPIES and t.seat is None))
    if len(left) == 1:
        _give(game, left[0])
    else:
        game.ask(game.leader, NEXT_PLOT, left, chosen())


@RULE.step("plot_chosen")
def chosen(game: Game) -> None:
    _give(game, game.picked_word)


def _give(game: Game, card: str) -> None:
    game.ask(game.leader, GIVE_PLOT, game.others(game.leader), given(card), about=[card])


@RULE.step("plot_given")
def given(game: Game, card: str) -> None:
    (receiver,) = game.picked_seats
    game.take(card, None)
    game.announce(GIVEN, game.leader, [receiver], [card])
    if card in EFFECTS:
        game.push(EFFECTS[card](receiver))
    else:
        game.place(Token(card, receiver))
