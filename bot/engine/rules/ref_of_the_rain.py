"""The Ref of the Rain: a passing loyalty check after each failed quest."""

from bot.engine.game import Game
from bot.engine.kinds import Announcement, MoveKind
from bot.engine.rule import Rule
from bot.engine.rules import loyalty
from bot.engine.rules.passing import PassingToken

RULE = Rule(options=("ref_of_the_rain",), terms=("loyalty",))
CHECK = RULE.declare(MoveKind("ref"))
PLACED = RULE.declare(Announcement("ref_placed"))
PASSED = RULE.declare(Announcement("ref_passed"))
_REF = PassingToken("ref_of_the_rain", "had_ref", CHECK, PLACED, PASSED)


@RULE.step("place_ref")
def place(game: Game) -> None:
    _REF.place(game)


@RULE.step("offer_ref")
def offer(game: Game) -> None:
    if game.verdict == "fail":
        _REF.offer(game, used())


@RULE.step("ref_used")
def used(game: Game) -> None:
    game.push(loyalty.check(*_REF.pass_on(game)))
