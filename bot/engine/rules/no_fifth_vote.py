"""A house rule: after four rejections the Leader's team rides without a vote."""

from bot.engine.game import Game
from bot.engine.kinds import Announcement, Round
from bot.engine.rule import Rule
from bot.engine.state import Event


class NoFifthVote(Rule):
    def voted_proposals(self, count: int) -> int:
        return count - 1


def _sent(played: Round, _: Event) -> Round:
    return played._replace(approved=True)


RULE = NoFifthVote(options=("no_fifth_vote",), house_rule=True)
SENT_UNVOTED = RULE.declare(Announcement("sent_unvoted", changes_round=_sent))


@RULE.step("send_unvoted")
def send(game: Game) -> None:
    if game.rejections == game.book.voted_proposals:
        game.announce(SENT_UNVOTED, seats=game.team)
        game.go_to("ride")
