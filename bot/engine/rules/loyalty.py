"""Loyalty checks: one player's side, shown to one other."""

from bot.engine.game import Game
from bot.engine.rule import Rule

RULE = Rule()


@RULE.step("check_loyalty")
def check(game: Game, checker: int, checked: int, covert: int = 0) -> None:
    """A covert check does not show who made it."""
    may_show = game.character(checked).shows or (game.sides[checked],)
    # If anybody at the table could choose, everybody is asked, so that the wait gives nothing away.
    if any(len(character.shows) > 1 for character in game.book.characters.values()):
        then, named = passed(checker, covert), None if covert else checker
        game.ask_each(
            {checked: may_show}, "show_loyalty", ("good", "evil"), then, secret=True, shown_to=named
        )
    else:
        _show(game, checker, checked, may_show[0], covert)


@RULE.step("loyalty_passed")
def passed(game: Game, checker: int, covert: int) -> None:
    _show(game, checker, game.answerer, game.picked_word, covert)


def _show(game: Game, checker: int, checked: int, side: str, covert: int) -> None:
    kind = "saw_loyalty_covertly" if covert else "saw_loyalty"
    game.confide(checker, kind, [checked], [side], fact=f"showed_{side}")
    if covert:
        game.announce("checked_covertly", seats=[checked])
        game.cover(checker)
    else:
        game.announce("checked", checker, [checked])
