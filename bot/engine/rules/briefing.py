"""What each player learns at the deal."""

from bot.engine.game import Game
from bot.engine.kinds import Secret, Sight
from bot.engine.rule import Character, Rule

EVIL_SIGHT = Sight("sees_evil", label="evil")
MERLIN_SIGHT = Sight("sees_merlin", label="evil")
PERCIVAL_SIGHT = Sight("sees_percival", label="merlin_or_morgana")

# Other Evil characters are this one with some traits replaced.
PLAIN_EVIL = Character("", "evil", sees=(EVIL_SIGHT,), seen_by=(EVIL_SIGHT, MERLIN_SIGHT))

RULE = Rule()
CHANGED_SIDE = RULE.declare(Secret("changed_side"))


@RULE.step("brief_players")
def brief_players(game: Game) -> None:
    for seat in game.seats:
        for sight in game.character(seat).sees:
            seen = [other for other in game.others(seat) if sight in game.character(other).seen_by]
            game.confide(seat, sight, seen)
        for rule in game.book.rules:
            rule.brief(game, seat)
