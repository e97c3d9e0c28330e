"""The Lady of the Lake: a loyalty check that passes from player to player."""

from bot.engine.game import Game
from bot.engine.kinds import Announcement, MoveKind
from bot.engine.rule import Rule
from bot.engine.rules import loyalty
from bot.engine.rules.passing import PassingToken

RULE = Rule(options=("lady",), terms=("loyalty",), best_from=7, big_box=True)
CHECK = RULE.declare(MoveKind("lady"))
PLACED = RULE.declare(Announcement("lady_placed"))
PASSED = RULE.declare(Announcement("lady_passed"))
_LADY = PassingToken("lady", "had_lady", CHECK, PLACED, PASSED)


@RULE.step("place_lady")
def place(game: Game) -> None:
    _LADY.place(game)


@RULE.step("offer_lady")
def offer(game: Game) -> None:
    if game.quest >= 2:
        _LADY.offer(game, used())


@RULE.step("lady_used")
def used(game: Game) -> None:
    game.push(loyalty.check(*_LADY.pass_on(game)))
