"""Evil's last chance: the dagger's holder names a target."""

from bot.engine.game import Game
from bot.engine.kinds import Announcement, MoveKind, Secret
from bot.engine.rule import Rule


class Assassination(Rule):
    def brief(self, game: Game, seat: int) -> None:
        # Where the cast is secret, knowing who holds the dagger would tell which characters are absent.
        if seat == game.dagger and not game.book.secret_cast:
            game.confide(seat, HOLDS_DAGGER)


RULE = Assassination()
AIM = RULE.declare(
    MoveKind(
        "aim",
        confirmed="always",
        discussed=True,
        conferred=True,
        takes_suggestions=True,
        asks_only="evil",
        by_dagger=True,
    )
)
ASSASSINATE = RULE.declare(
    MoveKind(
        "assassinate",
        discussed=True,
        conferred=True,
        takes_suggestions=True,
        asks_only="evil",
        by_dagger=True,
    )
)
HOLDS_DAGGER = RULE.declare(Secret("holds_dagger"))
STRUCK = RULE.declare(Announcement("struck"))


@RULE.step("aim")
def aim(game: Game) -> None:
    targets = list(game.book.targets)
    if game.dagger is None:
        game.win("good", "three_successes")
    elif len(targets) == 1:
        game.push(assassinate(targets[0]))
    else:
        game.ask(game.dagger, AIM, targets, aimed())


@RULE.step("aimed")
def aimed(game: Game) -> None:
    game.push(assassinate(game.picked_word))


@RULE.step("assassinate")
def assassinate(game: Game, target: str) -> None:
    assert game.dagger is not None
    count = len(game.book.targets[target].characters)
    game.ask(game.dagger, ASSASSINATE, game.others(game.dagger), struck(target), count=count, about=[target])


@RULE.step("struck")
def struck(game: Game, target: str) -> None:
    game.announce(STRUCK, game.dagger, game.picked_seats, [target])
    if game.picked_seats == game.playing(*game.book.targets[target].characters):
        game.win("evil", "assassin_hit")
    else:
        game.win("good", "assassin_missed")
