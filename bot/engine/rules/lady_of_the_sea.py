"""The Lady of the Sea: as the Lady of the Lake, but she shows an Evil player's character."""

from collections.abc import Iterator

from bot.engine.clues import Clue, side_of_seats
from bot.engine.errors import IllegalSetup
from bot.engine.game import Game
from bot.engine.kinds import Announcement, Cast, Secret, character_of_seat
from bot.engine.rule import Rule
from bot.engine.rules import lady, loyalty
from bot.engine.rules.passing import PassingToken
from bot.engine.state import Event, Setup

KEY = "lady_of_the_sea"
# One Lady is enough. With any of the others, the side that is shown could disagree with the character.
_NOT_WITH = ("lady", "trickster", "troublemaker", "lancelot_1", "lancelot_2")


class LadyOfTheSea(Rule):
    def refusals(self, setup: Setup) -> Iterator[IllegalSetup]:
        for word in filter(setup.has, _NOT_WITH):
            yield IllegalSetup("only_one", words=(KEY, word))


def _shown(event: Event, book: Cast, _: str | None) -> Iterator[Clue]:
    return side_of_seats(event) if event.words == ("good",) else character_of_seat(event, book)


RULE = LadyOfTheSea(options=(KEY,), terms=("loyalty",), best_from=7)
PLACED = RULE.declare(Announcement("sea_placed"))
PASSED = RULE.declare(Announcement("sea_passed"))
# Its word is a character, or "good": the same lines for either side, so that their number shows nothing.
SHOWED = RULE.declare(
    Secret("sea_showed", _shown, label=lambda words: "" if words == ("good",) else words[0], on_receipt=True)
)
_LADY = PassingToken(KEY, "had_lady", RULE.declare(lady.CHECK), PLACED, PASSED)


@RULE.step("place_sea")
def place(game: Game) -> None:
    _LADY.place(game)


@RULE.step("offer_sea")
def offer(game: Game) -> None:
    if game.quest >= 2:
        _LADY.offer(game, used(), about=(KEY,))


@RULE.step("sea_used")
def used(game: Game) -> None:
    holder, checked = _LADY.pass_on(game)
    game.push(loyalty.check(holder, checked), show_character(holder, checked))


@RULE.step("sea_shows")
def show_character(game: Game, holder: int, checked: int) -> None:
    word = game.deal.characters[checked] if game.sides[checked] == "evil" else "good"
    game.confide(holder, SHOWED, [checked], [word])
