"""The Revealer is shown to the table at the second failure."""

from dataclasses import replace

from bot.engine.clues import (
    actor_is_evil,
)
from bot.engine.game import Game
from bot.engine.kinds import Announcement
from bot.engine.rule import Rule
from bot.engine.rules.briefing import PLAIN_EVIL
from bot.engine.state import Token

RULE = Rule(characters=(replace(PLAIN_EVIL, key="revealer"),), best_from=7, big_box=True)
SHOWN = RULE.declare(Announcement("revealer_shown", actor_is_evil, reveals_actor=True))


@RULE.step("show_revealer")
def show(game: Game) -> None:
    if game.verdict == "fail" and game.results.count("fail") == 2:
        (seat,) = game.playing("revealer")
        game.place(Token("revealer", seat))
        game.announce(SHOWN, seat)
