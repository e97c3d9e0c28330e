"""The Revealer is shown to the table at the second failure."""

from dataclasses import replace

from bot.engine.game import Game
from bot.engine.rule import Rule
from bot.engine.rules.briefing import PLAIN_EVIL
from bot.engine.state import Token

RULE = Rule(characters=(replace(PLAIN_EVIL, key="revealer"),), best_from=7)


@RULE.step("show_revealer")
def show(game: Game) -> None:
    if game.verdict == "fail" and game.results.count("fail") == 2:
        (seat,) = game.playing("revealer")
        game.place(Token("revealer", seat))
        game.announce("revealer_shown", seat, fact="revealed")
