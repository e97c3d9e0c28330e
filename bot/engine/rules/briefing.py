"""What each player learns at the deal."""

from bot.engine.game import Game
from bot.engine.rule import Character, Rule, Sight

EVIL_SIGHT = Sight("evil", fact="evil")
MERLIN_SIGHT = Sight("merlin", fact="evil")
PERCIVAL_SIGHT = Sight("percival", fact="merlin_or_morgana")

# Other Evil characters are this one with some traits replaced.
PLAIN_EVIL = Character("", "evil", sees=(EVIL_SIGHT,), seen_by=(EVIL_SIGHT, MERLIN_SIGHT))

RULE = Rule()


@RULE.step("brief_players")
def brief_players(game: Game) -> None:
    for seat in game.seats:
        for sight in game.character(seat).sees:
            seen = [other for other in game.others(seat) if sight in game.character(other).seen_by]
            game.confide(seat, f"sees_{sight.key}", seen, fact=sight.fact)
        for rule in game.book.rules:
            rule.brief(game, seat)
