"""The plot deck, and the rule that all plot steps belong to."""

from collections import Counter

from bot.engine.game import Deck
from bot.engine.rule import Rule
from bot.engine.state import Setup

INSTANT = {"are_you_the_one": 2, "show_your_strength": 1, "show_your_true_nature": 1, "restore_your_honor": 1}
HELD = {"lead_to_victory": 2, "king_returns": 3, "we_found_you": 1, "ambush": 2, "charge": 2}
COPIES = Counter(INSTANT | HELD)
_SMALL_DECK = Counter(lead_to_victory=2, ambush=2, king_returns=1, charge=1, restore_your_honor=1)


def drawn_each_quest(setup: Setup) -> int:
    return 1 if setup.players < 7 else 2 if setup.players < 9 else 3


class Plots(Rule):
    def decks(self, setup: Setup) -> dict[str, Deck]:
        copies = _SMALL_DECK if setup.players < 7 else COPIES
        return {"plots": Deck(tuple(copies.elements()), dealt=copies.total())}

    def terms_at(self, setup: Setup) -> tuple[str, ...]:
        # No card of the small deck checks loyalty.
        return tuple(_SMALL_DECK) if setup.players < 7 else self.terms


RULE = Plots(options=("plots",), terms=(*COPIES, "loyalty"), family="plots", big_box=True)
