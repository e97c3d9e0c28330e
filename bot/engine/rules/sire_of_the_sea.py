"""The Sire of the Sea: as the Lady of the Lake, but the player who is picked checks the holder."""

from bot.engine.game import Game
from bot.engine.kinds import Announcement, MoveKind
from bot.engine.rule import Rule
from bot.engine.rules import loyalty
from bot.engine.rules.passing import PassingToken

RULE = Rule(options=("sire_of_the_sea",), terms=("loyalty",))
SHOW = RULE.declare(MoveKind("sire", shows_side=True))
PLACED = RULE.declare(Announcement("sire_placed"))
PASSED = RULE.declare(Announcement("sire_passed"))
_SIRE = PassingToken("sire_of_the_sea", "had_sire", SHOW, PLACED, PASSED)


@RULE.step("place_sire")
def place(game: Game) -> None:
    _SIRE.place(game)


@RULE.step("offer_sire")
def offer(game: Game) -> None:
    if game.quest >= 2:
        _SIRE.offer(game, used())


@RULE.step("sire_used")
def used(game: Game) -> None:
    holder, picked = _SIRE.pass_on(game)
    game.push(loyalty.check(picked, holder))
