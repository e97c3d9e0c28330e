"""The Untrustworthy Servant looks Evil to Merlin, and can be recruited."""

from collections.abc import Iterator

from bot.engine.clues import (
    Clue,
    EvilAmong,
    TurnedEvil,
)
from bot.engine.errors import IllegalSetup
from bot.engine.game import Game
from bot.engine.kinds import Announcement, MoveKind, Secret
from bot.engine.rule import Character, Rule
from bot.engine.rules.briefing import CHANGED_SIDE, MERLIN_SIGHT
from bot.engine.state import Event, Setup

KEY = "untrustworthy_servant"


class Untrustworthy(Rule):
    def refusals(self, setup: Setup) -> Iterator[IllegalSetup]:
        if not setup.has("merlin"):
            yield IllegalSetup("needs", words=(KEY,), needed=("merlin",))

    def brief(self, game: Game, seat: int) -> None:
        if seat in game.playing(KEY) and game.dagger is not None:
            game.confide(seat, SEES_DAGGER, [game.dagger])


def _holder(event: Event, *_: object) -> Iterator[Clue]:
    yield EvilAmong.all_on("evil", event.seats, at_the_deal=True)


def _recruited(event: Event, *_: object) -> Iterator[Clue]:
    yield EvilAmong.all_on("good", event.seats)
    yield TurnedEvil(event.seats[0])


RULE = Untrustworthy(characters=(Character(KEY, "good", seen_by=(MERLIN_SIGHT,)),), big_box=True)
RECRUIT = RULE.declare(
    MoveKind(
        "recruit",
        discussed=True,
        conferred=True,
        takes_suggestions=True,
        asks_only="evil",
        by_dagger=True,
    )
)
SEES_DAGGER = RULE.declare(Secret("sees_dagger", _holder, label="dagger"))
RECRUITED = RULE.declare(Announcement("recruited", _recruited, in_ending=True))
NOT_RECRUITED = RULE.declare(Announcement("not_recruited"))


@RULE.step("recruit")
def recruit(game: Game) -> None:
    assert game.dagger is not None
    game.ask(game.dagger, RECRUIT, game.others(game.dagger), guessed())


@RULE.step("recruit_guessed")
def guessed(game: Game) -> None:
    (guess,) = game.picked_seats
    if guess in game.playing(KEY):
        game.announce(RECRUITED, game.dagger, [guess])
        game.change_side(guess, "evil")
        game.confide(guess, CHANGED_SIDE, words=["evil"])
        game.dagger = guess
    else:
        game.announce(NOT_RECRUITED, game.dagger, [guess])
