"""The plot deck, and the rule that all plot steps belong to."""

from collections import Counter
from collections.abc import Iterator

from bot.engine.errors import IllegalSetup
from bot.engine.rule import Deck, Rule
from bot.engine.state import Setup

INSTANT = {"are_you_the_one": 2, "show_your_strength": 1, "show_your_true_nature": 1, "restore_your_honor": 1}
HELD = {"lead_to_victory": 2, "king_returns": 3, "we_found_you": 1, "ambush": 2, "charge": 2}
COPIES = Counter(INSTANT | HELD)


class Plots(Rule):
    def refusals(self, setup: Setup) -> Iterator[IllegalSetup]:
        if setup.players < 7:
            yield IllegalSetup("too_small", words=self.options, players=7)

    def decks(self, setup: Setup) -> dict[str, Deck]:
        return {"plots": Deck(tuple(COPIES.elements()), dealt=COPIES.total())}


RULE = Plots(options=("plots",), terms=(*COPIES, "loyalty"), big_box=True)
