"""Loyalty checks: one player's side, shown to one other."""

from collections.abc import Iterator

from bot.engine.clues import Clue, ShowedSide
from bot.engine.game import Game
from bot.engine.kinds import Announcement, MoveKind, Secret
from bot.engine.rule import Rule
from bot.engine.state import Event, Pick

OPENLY, COVERTLY = 0, 1  # numbers, as a step's arguments are stored


def _showed(event: Event, *_: object) -> Iterator[Clue]:
    yield ShowedSide(event.seats[0], event.words[0])


def _label(words: tuple[str, ...]) -> str:
    return f"showed_{words[0]}"


def _why_not(game: Game, seat: int, _: Pick) -> str:
    return "character_shows" if game.character(seat).shows else "side_shows"


RULE = Rule()
SHOW = RULE.declare(MoveKind("show_loyalty", secret=True, why_not=_why_not))
CHECKED = RULE.declare(Announcement("checked"))
CHECKED_COVERTLY = RULE.declare(Announcement("checked_covertly"))
SAW_LOYALTY = RULE.declare(Secret("saw_loyalty", _showed, label=_label, on_receipt=True, invites_claim=True))
SAW_COVERTLY = RULE.declare(Secret("saw_loyalty_covertly", _showed, label=_label))


@RULE.step("check_loyalty")
def check(game: Game, checker: int, checked: int, covert: int = OPENLY) -> None:
    """A covert check does not show who made it."""
    may_show = game.character(checked).shows or (game.sides[checked],)
    # If anybody at the table could choose, everybody is asked, so that the wait gives nothing away.
    if any(len(character.shows) > 1 for character in game.book.characters.values()):
        then, named = passed(checker, covert), None if covert else checker
        game.ask_each({checked: may_show}, SHOW, ("good", "evil"), then, shown_to=named)
    else:
        _show(game, checker, checked, may_show[0], covert)


@RULE.step("loyalty_passed")
def passed(game: Game, checker: int, covert: int) -> None:
    _show(game, checker, game.answerer, game.picked_word, covert)


def _show(game: Game, checker: int, checked: int, side: str, covert: int) -> None:
    game.confide(checker, SAW_COVERTLY if covert else SAW_LOYALTY, [checked], [side])
    if covert:
        game.announce(CHECKED_COVERTLY, seats=[checked])
        game.send_decoys(checker)
    else:
        game.announce(CHECKED, checker, [checked])
