"""The Lady of the Lake: a loyalty check that passes from player to player."""

from bot.engine.game import Game
from bot.engine.kinds import Announcement, MoveKind
from bot.engine.rule import Rule
from bot.engine.rules import loyalty
from bot.engine.state import Token

RULE = Rule(options=("lady",), terms=("loyalty",), best_from=7, big_box=True)
CHECK = RULE.declare(MoveKind("lady"))
PLACED = RULE.declare(Announcement("lady_placed"))
PASSED = RULE.declare(Announcement("lady_passed"))


@RULE.step("place_lady")
def place(game: Game) -> None:
    seat = game.beside(game.leader, -1)
    game.place(Token("lady", seat))
    game.announce(PLACED, seat)


@RULE.step("offer_lady")
def offer(game: Game) -> None:
    if game.quest >= 2:
        (holder,) = game.holders("lady")
        picks = [seat for seat in game.others(holder) if seat not in game.holders("had_lady")]
        game.ask(holder, CHECK, picks, used())


@RULE.step("lady_used")
def used(game: Game) -> None:
    holder, (checked,) = game.answerer, game.picked_seats
    game.take("lady", holder)
    game.place(Token("had_lady", holder))
    game.place(Token("lady", checked))
    game.announce(PASSED, holder, [checked])
    game.push(loyalty.check(holder, checked))
