"""The two Lancelots: known to each other, or, with an option, switching sides by the Allegiance cards."""

from collections.abc import Iterator
from dataclasses import replace

from bot.engine.clues import (
    Clue,
    SidesSwapped,
)
from bot.engine.errors import IllegalSetup
from bot.engine.game import Deck, Game
from bot.engine.kinds import Announcement, Sight
from bot.engine.rule import Character, Rule
from bot.engine.rules.briefing import CHANGED_SIDE, EVIL_SIGHT, PLAIN_EVIL
from bot.engine.rules.fitting import all_or_none
from bot.engine.state import Event, Setup, Token

BOTH = ("good_lancelot", "evil_lancelot")
_NO_CHANGES = {"lancelot_1": 4, "lancelot_2": 5}
_EACH_OTHER = Sight("sees_lancelot", label="lancelot")
_BY_EVIL = Sight("sees_evil_lancelot", label="lancelot")


class Lancelots(Rule):
    def refusals(self, setup: Setup) -> Iterator[IllegalSetup]:
        yield from all_or_none(self, setup)
        if all(map(setup.has, self.options)):
            yield IllegalSetup("only_one", words=self.options)

    def decks(self, setup: Setup) -> dict[str, Deck]:
        for option, count in _NO_CHANGES.items():
            if setup.has(option):
                return {"allegiance": Deck(("no_change",) * count + ("switch",) * 2, dealt=5)}
        return {}

    def terms_at(self, setup: Setup) -> tuple[str, ...]:
        return self.terms if setup.has(*self.options) else ()

    def traits(self, setup: Setup, character: Character) -> Character:
        sees, seen_by = character.sees, character.seen_by
        if not setup.has(*self.options):
            if character.key in BOTH:
                return replace(character, sees=(*sees, _EACH_OTHER), seen_by=(*seen_by, _EACH_OTHER))
        elif character.key == "evil_lancelot":
            return replace(character, sees=(), seen_by=(*seen_by, _BY_EVIL))
        elif EVIL_SIGHT in sees:
            return replace(character, sees=(*sees, _BY_EVIL))
        return character

    def may_hold_dagger(self, setup: Setup, character: str) -> bool:
        return not (character in BOTH and setup.has(*self.options))

    def hand(self, game: Game, seat: int, cards: tuple[str, ...]) -> tuple[str, ...]:
        bound = game.setup.has("lancelot_2") and seat in game.playing(*BOTH) and game.sides[seat] == "evil"
        return ("fail",) if bound else cards


def _swapped(event: Event, *_: object) -> Iterator[Clue]:
    if event.words == ("switch",):
        yield SidesSwapped(BOTH)


RULE = Lancelots(
    characters=(Character("good_lancelot", "good"), replace(PLAIN_EVIL, key="evil_lancelot")),
    options=tuple(_NO_CHANGES),
    terms=("allegiance",),
    family="lancelots",
    why_not="lancelot",
    best_from=7,
    kinds=[_EACH_OTHER, _BY_EVIL],
    big_box=True,
)
LAID_OUT = RULE.declare(Announcement("allegiance_laid_out", listing="in_order"))
ALLEGIANCE = RULE.declare(Announcement("allegiance", _swapped))


@RULE.step("lay_out_allegiance")
def lay_out(game: Game) -> None:
    if game.setup.has("lancelot_2"):
        game.announce(LAID_OUT, words=game.deal.decks["allegiance"])
        for quest, card in enumerate(game.deal.decks["allegiance"], 1):
            game.place(Token(card, quest=quest))


@RULE.step("draw_allegiance")
def draw(game: Game) -> None:
    if "allegiance" not in game.book.decks:
        return
    card = game.deal.decks["allegiance"][game.quest - 1]
    game.announce(ALLEGIANCE, words=[card])
    if game.setup.has("lancelot_1"):
        game.place(Token(card, quest=game.quest))
    if card == "switch":
        for seat in game.playing(*BOTH):
            game.change_side(seat, "evil" if game.sides[seat] == "good" else "good")
            game.confide(seat, CHANGED_SIDE, words=[game.sides[seat]])
        game.send_decoys(*game.playing(*BOTH))
