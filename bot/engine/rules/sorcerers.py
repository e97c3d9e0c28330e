"""The Sorcerers' Magic turns a quest's result over."""

from dataclasses import replace

from bot.engine.game import Card, Game
from bot.engine.kinds import Announcement
from bot.engine.rule import Character, Rule
from bot.engine.rules.briefing import PLAIN_EVIL
from bot.engine.rules.fitting import all_or_none, best_without_merlin
from bot.engine.state import Setup


def _turns(game: Game) -> bool:
    return list(game.cards.values()).count("magic") % 2 == 1


class Sorcerers(Rule):
    refusals = all_or_none
    advice = best_without_merlin

    def traits(self, setup: Setup, character: Character) -> Character:
        hidden = character.key == "evil_sorcerer" and setup.has("hidden_sorcerer")
        return replace(character, sees=(), seen_by=()) if hidden else character

    def succeeds(self, game: Game, fails: int, success: bool) -> bool:
        return success != _turns(game)


RULE = Sorcerers(
    characters=(
        Character("good_sorcerer", "good", extra_cards=("magic",)),
        replace(PLAIN_EVIL, key="evil_sorcerer", only_cards=("success", "magic")),
    ),
    options=("hidden_sorcerer",),
    cards=(Card("magic", counts_as=None),),
    family="sorcerers",
    big_box=True,
)
TURNED = RULE.declare(Announcement("magic_turned"))
CANCELLED = RULE.declare(Announcement("magic_cancelled"))


@RULE.step("tell_magic")
def tell(game: Game) -> None:
    if "magic" in game.cards.values():
        game.announce(TURNED if _turns(game) else CANCELLED)
