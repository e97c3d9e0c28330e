"""Excalibur's bearer may turn over a teammate's card."""

from bot.engine.game import Game
from bot.engine.kinds import Announcement, MoveKind, Round
from bot.engine.rule import Rule
from bot.engine.rules.quests import face_down, look_at_card
from bot.engine.state import Event, Token


def _turned(played: Round, event: Event) -> Round:
    return played._replace(turned=event.seats[0], turned_by=event.actor)


RULE = Rule(options=("excalibur",), big_box=True)
GIVE = RULE.declare(MoveKind("give_excalibur"))
USE = RULE.declare(MoveKind("use_excalibur", optional=True))
GIVEN = RULE.declare(Announcement("excalibur_given"))
USED = RULE.declare(Announcement("excalibur_used", changes_round=_turned))


@RULE.step("give_excalibur")
def give(game: Game) -> None:
    game.ask(game.leader, GIVE, [seat for seat in game.team if seat != game.leader], given())


@RULE.step("excalibur_given")
def given(game: Game) -> None:
    game.place(Token("excalibur", game.picked_seats[0], fleeting=True))
    game.announce(GIVEN, game.leader, game.picked_seats)


@RULE.step("offer_excalibur")
def offer(game: Game) -> None:
    (bearer,) = game.holders("excalibur")
    if picks := [seat for seat in face_down(game) if seat != bearer]:
        game.ask(bearer, USE, picks, used())


@RULE.step("excalibur_used")
def used(game: Game) -> None:
    for seat in game.picked_seats:
        game.announce(USED, game.answerer, [seat])
        card = look_at_card(game, game.answerer, seat)
        game.cards = game.cards | {
            seat: "fail" if game.book.cards[card].counts_as == "success" else "success"
        }
