"""The plot cards that are held until their moment comes.

A window asks the holders one at a time, clockwise from the Leader; `turn` counts seats from there.
"""

from collections.abc import Iterator

from bot.engine.clues import Clue, PlayedCard
from bot.engine.game import Game
from bot.engine.kinds import Announcement, MoveKind, Round
from bot.engine.rules import proposals
from bot.engine.rules.plots.deck import RULE
from bot.engine.rules.quests import face_down, look_at_card
from bot.engine.state import Event, Token


def _overturned(played: Round, _: Event) -> Round:
    return played._replace(approved=False)


def _face_up(event: Event, *_: object) -> Iterator[Clue]:
    yield PlayedCard(event.actor or 0, event.words[0], openly=True)


LEAD_TO_VICTORY = RULE.declare(MoveKind("lead_to_victory", optional=True))
KING_RETURNS = RULE.declare(MoveKind("king_returns", optional=True, confirmed="unless_passing"))
WE_FOUND_YOU = RULE.declare(MoveKind("we_found_you", optional=True))
AMBUSH = RULE.declare(MoveKind("ambush", optional=True))
LEAD_SEIZED = RULE.declare(Announcement("lead_seized"))
VOTED_OPENLY = RULE.declare(Announcement("voted_openly"))
OVERTURNED = RULE.declare(Announcement("overturned", changes_round=_overturned))
FOUND = RULE.declare(Announcement("found"))
PLAYED_FACE_UP = RULE.declare(Announcement("played_face_up", _face_up))
AMBUSHED = RULE.declare(Announcement("ambushed"))


def _next_holder(game: Game, card: str, turn: int) -> tuple[int, int] | None:
    """The next seat to ask, and the turn after theirs."""
    holders = game.holders(card)
    order = ((game.beside(game.leader, at), at + 1) for at in range(turn, game.setup.players))
    return next((found for found in order if found[0] in holders), None)


def _played(game: Game, card: str) -> bool:
    if not game.answers[game.answerer]:
        return False
    game.take(card, game.answerer)
    return True


@RULE.step("lead_to_victory")
def lead_to_victory(game: Game, turn: int = 1) -> None:
    if found := _next_holder(game, "lead_to_victory", turn):
        game.ask(found[0], LEAD_TO_VICTORY, ["play"], lead_answered(found[1]))


@RULE.step("lead_answered")
def lead_answered(game: Game, turn: int) -> None:
    if _played(game, "lead_to_victory"):
        game.announce(LEAD_SEIZED, game.answerer, [game.leader])
        game.leader = game.answerer
    else:
        game.push(lead_to_victory(turn))


@RULE.step("charge")
def charge(game: Game) -> None:
    if holders := game.holders("charge"):
        game.ask_each(
            dict.fromkeys(holders, proposals.VOTES),
            proposals.VOTE,
            proposals.VOTES,
            charged(),
            about=["charge"],
        )


@RULE.step("charged")
def charged(game: Game) -> None:
    proposals.take_votes(game)
    for seat, vote in sorted(game.votes.items()):
        game.announce(VOTED_OPENLY, seat, words=[vote])


@RULE.step("king_returns")
def king_returns(game: Game, turn: int = 0) -> None:
    if found := _next_holder(game, "king_returns", turn):
        game.ask(found[0], KING_RETURNS, ["play"], king_answered(found[1]))


@RULE.step("king_answered")
def king_answered(game: Game, turn: int) -> None:
    if _played(game, "king_returns"):
        game.announce(OVERTURNED, game.answerer)
        proposals.reject(game)
    else:
        game.push(king_returns(turn))


@RULE.step("we_found_you")
def we_found_you(game: Game) -> None:
    for holder in game.holders("we_found_you"):
        game.ask(holder, WE_FOUND_YOU, [s for s in game.team if s != holder], found())


@RULE.step("found")
def found(game: Game) -> None:
    if _played(game, "we_found_you"):
        game.place(Token("face_up", game.picked_seats[0], fleeting=True))
        game.announce(FOUND, game.answerer, game.picked_seats)


@RULE.step("show_face_up")
def show_face_up(game: Game) -> None:
    for seat in game.holders("face_up"):
        game.announce(PLAYED_FACE_UP, seat, words=[game.cards[seat]])


@RULE.step("ambush")
def ambush(game: Game, turn: int = 0) -> None:
    if found := _next_holder(game, "ambush", turn):
        holder, after = found
        if picks := [s for s in face_down(game) if s != holder and s not in game.holders("ambushed")]:
            game.ask(holder, AMBUSH, picks, ambush_answered(after))
        else:
            game.push(ambush(after))


@RULE.step("ambush_answered")
def ambush_answered(game: Game, turn: int) -> None:
    if _played(game, "ambush"):
        (seat,) = game.picked_seats
        game.place(Token("ambushed", seat, fleeting=True))
        game.announce(AMBUSHED, game.answerer, [seat])
        look_at_card(game, game.answerer, seat)
    game.push(ambush(turn))
