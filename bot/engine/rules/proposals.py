"""The Leader proposes a team, and the table votes on it."""

from bot.engine.game import Game
from bot.engine.kinds import Announcement, MoveKind, Round
from bot.engine.rule import Rule
from bot.engine.state import PROPOSALS, Event

VOTES = ("approve", "reject")


def _voted(played: Round, event: Event) -> Round:
    return played._replace(ayes=event.seats, approved=event.words == ("approved",))


RULE = Rule()
PROPOSE = RULE.declare(MoveKind("propose", discussed=True))
VOTE = RULE.declare(MoveKind("vote", discussed=True))
PROPOSED = RULE.declare(Announcement("proposed"))
VOTED = RULE.declare(Announcement("voted", changes_round=_voted))


@RULE.step("propose")
def propose(game: Game) -> None:
    game.ask(game.leader, PROPOSE, game.seats, proposed(), count=game.team_sizes[game.quest - 1])


@RULE.step("proposed")
def proposed(game: Game) -> None:
    game.team = game.picked_seats
    game.announce(PROPOSED, game.leader, game.team)


@RULE.step("vote")
def vote(game: Game) -> None:
    game.ask_each({seat: VOTES for seat in game.seats if seat not in game.votes}, VOTE, VOTES, voted())


@RULE.step("voted")
def voted(game: Game) -> None:
    take_votes(game)
    ayes = [seat for seat in game.seats if game.votes[seat] == "approve"]
    approved = 2 * len(ayes) > len(game.seats)
    game.announce(VOTED, game.leader, ayes, ["approved" if approved else "rejected"])
    if not approved:
        reject(game)


def take_votes(game: Game) -> None:
    game.votes = game.votes | {seat: str(picks[0]) for seat, picks in game.answers.items()}


def reject(game: Game) -> None:
    game.rejections += 1
    if game.rejections == PROPOSALS:
        game.win("evil", "five_rejections")
    else:
        pass_the_lead(game)
        game.go_to("proposal")


def pass_the_lead(game: Game) -> None:
    game.leader = game.beside(game.leader, 1)
    game.team, game.votes, game.cards = (), {}, {}
    clear_fleeting_tokens(game)


def clear_fleeting_tokens(game: Game) -> None:
    game.tokens = tuple(token for token in game.tokens if not token.fleeting)
