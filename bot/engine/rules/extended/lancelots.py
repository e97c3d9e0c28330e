"""At most one Lancelot is dealt, and may play Reversal."""

from collections.abc import Iterator
from dataclasses import replace

from bot.engine.errors import IllegalSetup
from bot.engine.game import Card, Game
from bot.engine.kinds import Announcement
from bot.engine.rule import Character, Rule
from bot.engine.rules.briefing import MERLIN_SIGHT, PLAIN_EVIL
from bot.engine.state import Setup


def _turns(game: Game, fails: int) -> bool:
    return "reversal" in game.cards.values() and (fails > 0 or game.fails_needed[game.quest - 1] == 1)


class Lancelots(Rule):
    def refusals(self, setup: Setup) -> Iterator[IllegalSetup]:
        if all(map(setup.has, self.words)):
            yield IllegalSetup("only_one", words=self.words)

    def succeeds(self, game: Game, fails: int, success: bool) -> bool:
        return success != _turns(game, fails)


RULE = Lancelots(
    characters=(
        Character("good_lancelot", "good", seen_by=(MERLIN_SIGHT,), extra_cards=("reversal",)),
        replace(PLAIN_EVIL, key="evil_lancelot", extra_cards=("reversal",)),
    ),
    cards=(Card("reversal", counts_as=None),),
    family="lancelots",
)
REVERSED = RULE.declare(Announcement("reversed"))
IDLE = RULE.declare(Announcement("reversal_idle"))


@RULE.step("tell_reversal")
def tell(game: Game) -> None:
    if "reversal" in game.cards.values():
        game.announce(REVERSED if _turns(game, game.fails) else IDLE)
