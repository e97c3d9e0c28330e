"""The Untrustworthy Servant looks Evil to Merlin, and can be recruited."""

from collections.abc import Iterator

from bot.engine.errors import IllegalSetup
from bot.engine.game import Game
from bot.engine.rule import Character, Rule
from bot.engine.rules.briefing import MERLIN_SIGHT
from bot.engine.state import Setup

KEY = "untrustworthy_servant"


class Untrustworthy(Rule):
    def refusals(self, setup: Setup) -> Iterator[IllegalSetup]:
        if not setup.has("merlin"):
            yield IllegalSetup("needs", words=(KEY,), needed=("merlin",))

    def brief(self, game: Game, seat: int) -> None:
        if seat in game.playing(KEY) and game.dagger is not None:
            game.confide(seat, "sees_dagger", [game.dagger], fact="dagger")


RULE = Untrustworthy(characters=(Character(KEY, "good", seen_by=(MERLIN_SIGHT,)),))


@RULE.step("recruit")
def recruit(game: Game) -> None:
    assert game.dagger is not None
    game.ask(game.dagger, "recruit", game.others(game.dagger), guessed())


@RULE.step("recruit_guessed")
def guessed(game: Game) -> None:
    (guess,) = game.picked_seats
    if guess in game.playing(KEY):
        game.announce("recruited", game.dagger, [guess])
        game.change_side(guess, "evil")
        game.confide(guess, "changed_side", words=["evil"])
        game.dagger = guess
    else:
        game.announce("not_recruited", game.dagger, [guess])
